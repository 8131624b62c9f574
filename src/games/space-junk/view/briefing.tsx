import type { JSX } from 'preact';
import { type Device, device } from '../../../platform/input/device.ts';
import { PromptText } from '../../../ui/prompt.tsx';
import { Legend, type LegendItem } from '../../../ui/sprite-icon.tsx';
import type { Briefing } from '../../view-contract.ts';
import { isGoal, KIND_NAMES, Kind, type KindName } from '../model/kinds.ts';
import { type Level, startingCount } from '../model/level.ts';
import { beltSprite, pathSprite } from './art/emblems.ts';
import { LOOKS } from './art/looks.ts';

import './briefing.css';

/** More would push the Start button off a small phone. The least important are left out. */
const MOST_ITEMS = 6;

/** In order of importance. */
function advice(level: Level): Partial<Record<KindName, [name: string, text: string]>> {
  return {
    unobtainium: ['Unobtainium', 'Fly into it to collect it'],
    shyUnobtainium: ['Shy unobtainium', 'It runs away, so rush it'],
    chargedUnobtainium: ['Charged unobtainium', 'Each one makes the rest push you away'],
    junk: ['Junk', level.junk.isGoal ? 'Hit it with your exhaust' : 'Keep away: it explodes'],
    spawner: ['Spawners', 'Hit them with your exhaust before they multiply'],
    shooter: ['Shooter', 'Lead its own missile into it'],
    missile: ['Missiles', 'They chase you'],
    propellant: ['Exhaust', 'Your own exhaust hurts too'],
    health: ['Health pack', 'It repairs your ship'],
    shyHealth: ['Shy health pack', 'It repairs you, if you catch it'],
    chargedHealth: ['Charged health pack', 'It repairs you, but leaves you charged'],
    planet: ['Planets', 'Bumping one hurts'],
    sun: ['Suns', 'Touch one and it spits fire'],
  };
}

function legendOf(level: Level): LegendItem[] {
  const holds = (kind: number): boolean => startingCount(level, (each) => each === kind) > 0;
  const matters = (kind: number): boolean =>
    holds(kind) || kind === Kind.propellant || (kind === Kind.missile && holds(Kind.shooter));
  const items = Object.entries(advice(level))
    .map(([name, [title, text]]) => ({ kind: KIND_NAMES.indexOf(name as KindName), name: title, text }))
    .filter(({ kind }) => matters(kind))
    .sort((a, b) => Number(isGoal(level, b.kind)) - Number(isGoal(level, a.kind)))
    .map(({ kind, name, text }) => ({ sprite: LOOKS[kind].sprite, name, text }));
  const { outer, seconds, points } = level.belt;
  if (outer > 0) {
    const [name, text] =
      seconds > 0
        ? ['The ring', `Stay inside for ${seconds} seconds`]
        : ['The belt', `Each second inside scores ${points}`];
    items.unshift({ sprite: beltSprite, name, text });
  }
  return [...items, { sprite: pathSprite, name: 'Blue line', text: 'Where you will go' }].slice(
    0,
    MOST_ITEMS,
  );
}

const CONTROLS: Record<Device, string[]> = {
  keyboard: [
    '{up}{left}{down}{right} or click to fly that way',
    '{aim} just aim',
    '{faster} faster',
    '{slower} slower',
    '{zoom-in}{zoom-out} zoom',
    '{overview} see everything',
  ],
  gamepad: [
    'Push the stick to fly that way',
    '{faster} faster',
    '{slower} slower',
    '{zoom-in}{zoom-out} zoom',
  ],
  touch: ['{burn} to fly that way', '{zoom-out} to zoom'],
};

function Body({ level }: { level: Level }): JSX.Element {
  return (
    <div class="junk-briefing">
      <Legend items={legendOf(level)} />
      <p class="junk-controls">
        {CONTROLS[device.value].map((text) => (
          <PromptText key={text} text={text} />
        ))}
      </p>
      <p>Space is silent: you hear only your own ship.</p>
    </div>
  );
}

export function briefing(level: Level): Briefing {
  return { title: level.name, body: <Body level={level} /> };
}
