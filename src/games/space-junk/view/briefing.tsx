import type { Briefing, Thing } from '../../view-contract.ts';
import { isGoal, KIND_NAMES, Kind, type KindName } from '../model/kinds.ts';
import { type Level, startingCount } from '../model/level.ts';
import { beltSprite, pathSprite } from './art/emblems.ts';
import { LOOKS } from './art/looks.ts';

/** In order of importance. */
function advice(level: Level): Partial<Record<KindName, [name: string, text: string]>> {
  return {
    unobtainium: ['Unobtainium', 'Fly into it to collect it'],
    shyUnobtainium: ['Shy unobtainium', 'It runs away, so rush it'],
    chargedUnobtainium: ['Charged unobtainium', 'Each one makes the rest push you away'],
    station: ['Station', 'Match its speed as you meet it, to dock'],
    pirate: ['Pirate', 'Ram her fast. A slow touch hurts'],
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

function thingsIn(level: Level): Thing[] {
  const holds = (kind: number): boolean => startingCount(level, (each) => each === kind) > 0;
  const matters = (kind: number): boolean =>
    holds(kind) ||
    (kind === Kind.propellant && !level.planner) ||
    (kind === Kind.missile && holds(Kind.shooter));
  const items = Object.entries(advice(level))
    .map(([name, [title, text]]) => ({ kind: KIND_NAMES.indexOf(name as KindName), name: title, text }))
    .filter(({ kind }) => matters(kind))
    .sort((a, b) => Number(isGoal(level, b.kind)) - Number(isGoal(level, a.kind)))
    .map(({ kind, name, text }) => ({
      id: KIND_NAMES[kind] as string,
      sprite: LOOKS[kind].sprite,
      name,
      text,
    }));
  const { outer, seconds, points } = level.belt;
  if (outer > 0) {
    const [name, text] =
      seconds > 0
        ? ['The ring', `Stay inside for ${seconds} seconds`]
        : ['The belt', `Each second inside scores ${points}`];
    items.unshift({ id: seconds > 0 ? 'ring' : 'belt', sprite: beltSprite, name, text });
  }
  return [...items, { id: 'path', sprite: pathSprite, name: 'Blue line', text: 'Where you will go' }];
}

export function briefing(level: Level): Briefing {
  return { title: level.name, things: thingsIn(level) };
}
