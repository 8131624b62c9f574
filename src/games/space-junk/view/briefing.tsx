import { shownText, t, tIn } from '../../../core/words.ts';
import type { Briefing, Thing } from '../../view-contract.ts';
import { isGoal, KIND_NAMES, Kind, type KindName } from '../model/kinds.ts';
import { type Level, startingCount } from '../model/level.ts';
import { beltSprite, pathSprite } from './art/emblems.ts';
import { LOOKS } from './art/looks.ts';

/** In order of importance. */
function advice(level: Level): Partial<Record<KindName, [name: string, text: string]>> {
  return {
    unobtainium: [t('Unobtainium'), t('Fly into it to collect it')],
    shyUnobtainium: [t('Shy unobtainium'), t('It runs away, so rush it')],
    chargedUnobtainium: [t('Charged unobtainium'), t('Each one makes the rest push you away')],
    station: [t('Station'), t('Match its speed as you meet it, to dock')],
    pirate: [t('Pirate'), t('Ram her fast. A slow touch hurts')],
    junk: [t('Junk'), level.junk.isGoal ? t('Hit it with your exhaust') : t('Keep away: it explodes')],
    spawner: [t('Spawners'), t('Hit them with your exhaust before they multiply')],
    shooter: [tIn('space-junk', 'Shooter'), t('Lead its own missile into it')],
    missile: [t('Missiles'), t('They chase you')],
    propellant: [t('Exhaust'), t('Your own exhaust hurts too')],
    health: [t('Health pack'), t('It repairs your ship')],
    shyHealth: [t('Shy health pack'), t('It repairs you, if you catch it')],
    chargedHealth: [t('Charged health pack'), t('It repairs you, but leaves you charged')],
    planet: [t('Planets'), t('Bumping one hurts')],
    sun: [t('Suns'), t('Touch one and it spits fire')],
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
        ? [
            t('The ring'),
            t('Stay inside for {seconds, plural, one {# second} other {# seconds}}', {
              seconds: Math.ceil(seconds),
            }),
          ]
        : [t('The belt'), t('Each second inside scores {points}', { points })];
    items.unshift({ id: seconds > 0 ? 'ring' : 'belt', sprite: beltSprite, name, text });
  }
  return [...items, { id: 'path', sprite: pathSprite, name: t('Blue line'), text: t('Where you will go') }];
}

export function briefing(level: Level): Briefing {
  return { title: shownText(level.name), things: thingsIn(level) };
}
