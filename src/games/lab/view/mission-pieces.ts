import { distance } from '../../../core/geometry.ts';
import type { Path } from '../../../core/paths.ts';
import { shownText } from '../../../core/words.ts';
import { orbitOf, primaryOf } from '../../../physics/orbit.ts';
import type { Goal } from '../mission/goals.ts';
import type { Mission } from '../mission/mission.ts';
import { goalWords } from '../mission/wording.ts';
import { nameOfId } from '../model/names.ts';
import { idOfName, type Scene } from '../model/scene.ts';
import { start } from '../model/state.ts';
import { roundAsShown } from './field-units.ts';
import { scalesOf } from './scales.ts';

// What a new part of a mission starts as, so that it suits its scene and seldom needs mending.

/** The time allowed is this many of the craft's orbits or, without an orbit, seconds of play. */
const ORBITS_ALLOWED = 5;
const SECONDS_ALLOWED = 20;
/** Well inside a mission's limit on steps. */
const MOST_STEPS_ALLOWED = 200_000;
const NEAR_SHARE_OF_VIEW = 0.02;
/** A new orbit goal asks for these multiples of the craft's present period. */
const PERIODS_WANTED = [1.4, 1.6];

/** Who is who in a scene, by name. A part that the scene lacks is ''. */
interface Cast {
  craft: string;
  /** What the craft orbits. */
  centre: string;
  target: string;
  /** Of the craft's orbit; 0 if it has none. */
  period: number;
}

const DIGITS = 2;

function castOf(scene: Scene, craftName = scene.mission?.goals[0]?.body ?? ''): Cast {
  const { bodies } = start({ ...scene, recipes: [] }, scene.seed);
  const ids = [...scene.bodies.keys()];
  const named = idOfName(scene, craftName);
  const [lightest = 0] = ids
    .filter((id) => !scene.bodies[id].pinned)
    .sort((a, b) => scene.bodies[a].mass - scene.bodies[b].mass || b - a);
  const craft = named >= 0 ? named : lightest;
  if (!scene.bodies[craft]) return { craft: '', centre: '', target: '', period: 0 };
  const centre = primaryOf(bodies, craft);
  const away = (id: number): number => distance(scene.bodies[id], scene.bodies[craft]);
  const [target = centre] = ids
    .filter((id) => id !== craft && id !== centre)
    .sort((a, b) => away(a) - away(b));
  const period = (centre >= 0 && orbitOf(bodies, scene, craft, centre)?.period) || 0;
  const name = (id: number): string => (id < 0 ? '' : nameOfId(scene, id));
  return {
    craft: name(craft),
    centre: name(centre),
    target: name(target),
    period: Number.isFinite(period) ? period : 0,
  };
}

function newGoal(scene: Scene, kind: Goal['kind'], { craft, centre, target, period }: Cast): object {
  const targetRadius = scene.bodies[idOfName(scene, target)]?.radius ?? 0;
  const [minPeriod, maxPeriod] = PERIODS_WANTED.map((share) =>
    roundAsShown(scene, 'time', share * period, DIGITS),
  );
  const near = Math.max(2 * targetRadius, NEAR_SHARE_OF_VIEW * scalesOf(scene).span);
  const fields = {
    reach: { target, distance: roundAsShown(scene, 'length', near, DIGITS) },
    hit: { target },
    orbit: { around: centre, minPeriod, maxPeriod },
    escape: { around: centre },
    survive: {},
    measure: period ? { quantity: 'period', around: centre } : { quantity: 'speed' },
  }[kind];
  return { kind, body: craft, ...fields };
}

/** A mission with one goal, which students can reach for with burns. */
function newMission(scene: Scene, kind: Goal['kind'], cast: Cast): object {
  const wanted = cast.period ? ORBITS_ALLOWED * cast.period : SECONDS_ALLOWED * scalesOf(scene).time;
  const time = Math.min(Math.max(wanted, 2 * scene.step), MOST_STEPS_ALLOWED * scene.step);
  return {
    goals: [newGoal(scene, kind, cast)],
    limits: { time: roundAsShown(scene, 'time', time, DIGITS) },
    unlocked: kind === 'measure' ? [] : [{ body: cast.craft }],
    // The readings would give a measurement away.
    showsReadings: kind !== 'measure',
  };
}

/** A new mission, or a new item for one of its lists. `given` is what has been chosen for it already. */
export function missionPiece(scene: Scene, [field, list]: Path, given: object): object | undefined {
  if (field !== 'mission') return undefined;
  const { kind = 'reach', body } = given as Partial<Goal>;
  const cast = castOf(scene, body || undefined);
  if (list === undefined) return newMission(scene, kind, cast);
  if (list === 'goals') return newGoal(scene, kind, cast);
  if (list === 'unlocked') return { body: cast.craft };
  if (list !== 'variations') return undefined;
  const varied = cast.target === cast.centre ? cast.craft : cast.target;
  return cast.centre
    ? { kind: 'distance', body: varied, around: cast.centre }
    : { kind: 'speed', body: cast.craft };
}

/** What an item of one of the mission's lists is, in a line. */
export function missionLabel(scene: Scene, [field, list, index]: Path): string | undefined {
  const items = field === 'mission' ? scene.mission?.[list as keyof Mission] : undefined;
  const item: unknown = Array.isArray(items) ? items[index as number] : undefined;
  if (!item) return undefined;
  const { body = '' } = item as { body?: string };
  // A goal whose body was deleted would be a sentence with a hole in it.
  return list === 'goals' && body ? goalWords(scene, item as Goal) : shownText(body) || undefined;
}
