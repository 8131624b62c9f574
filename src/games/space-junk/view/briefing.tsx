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
    unobtainium: ['Collect', 'Fly into it'],
    shyUnobtainium: ['Catch', 'Shy: it runs away'],
    chargedUnobtainium: ['Charged', 'Collect; it repels'],
    junk: level.junk.isGoal ? ['Junk', 'Hit it with your exhaust'] : ['Avoid junk', 'It shatters'],
    spawner: ['Spawners', 'Hit them with exhaust'],
    shooter: ['Shooter', 'Lure its missile into it'],
    missile: ['Dodge missiles', 'They home in'],
    propellant: ['Avoid exhaust', `Even yours: −${level.propellant.damage}`],
    health: ['Health', 'Mends you'],
    shyHealth: ['Shy health', 'Mends; runs'],
    chargedHealth: ['Charged health', 'Mends; repels'],
    planet: ['Avoid planets', `Each bump: −${level.planet.damage}`],
    sun: ['Avoid suns', 'They flare'],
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
        ? ['The ring', `Spend ${seconds} s in it`]
        : ['The belt', `${points} points a second inside`];
    items.unshift({ sprite: beltSprite, name, text });
  }
  return [...items, { sprite: pathSprite, name: 'Blue line', text: 'Where you will go' }].slice(
    0,
    MOST_ITEMS,
  );
}

const CONTROLS: Record<Device, string[]> = {
  keyboard: [
    '{up}{left}{down}{right} or click: burn that way',
    '{aim} aim only',
    '{faster} faster',
    '{slower} slower',
    '{zoom-in}{zoom-out} zoom',
    '{overview} see all',
  ],
  gamepad: ['Stick: burn that way', '{faster} faster', '{slower} slower', '{zoom-in}{zoom-out} zoom'],
  touch: ['{burn} to burn that way', '{zoom-out} to zoom'],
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
      <p>Space is silent: you hear only what touches your hull.</p>
    </div>
  );
}

export function briefing(level: Level): Briefing {
  return { title: level.name, body: <Body level={level} /> };
}
