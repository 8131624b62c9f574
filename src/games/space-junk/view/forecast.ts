import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { clamp, length, type Point } from '../../../core/geometry.ts';
import type { Steps } from '../../../core/steps.ts';
import { timeOfContact } from '../../../physics/sweep.ts';
import { isGoal, Kind, TRAITS } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { nearest } from '../model/nearest.ts';
import { type Path, predictPaths, sketchOf, tracePaths } from '../model/preview.ts';
import { type State, shipMotion } from '../model/state.ts';
import { orbitOf } from './orbit.ts';

/** A moment at which the ship, or its exhaust, comes close to another body. */
export interface Encounter {
  path: Path;
  /** Ticks after the forecast was made. */
  step: number;
  /** The space left between the two; 0 if they touch. */
  gap: number;
}

export interface Forecast {
  tick: number;
  /** x and y at each step, from the reference point. */
  points: Float64Array;
  /** The last step worth showing: a sun or a whole lap ends the path. */
  end: number;
  /** The steps at which the ship is nearest to and farthest from the reference point, if it turns there. */
  low?: number;
  high?: number;
  /** The first sun or planet in the way. */
  crash?: Encounter;
  /** The best chance of a pickup. */
  meeting?: Encounter;
}

export interface Shot {
  tick: number;
  burn: number;
  /** Where the ship was, from the reference point. */
  from: Point;
  points: Float64Array;
  hit?: Encounter;
}

const SECONDS_AHEAD = { least: 3, most: 30, escaping: 8 };
/** The work allowed for one forecast, in pulls of one body on another. It keeps a forecast near a millisecond. */
const MOST_PULLS = { coasting: 40_000, aimed: 24_000 };
const TICK_OVERHEAD_PULLS = 10;
const SHOT_TICKS = 135;
const FOLLOWED = 5;
/** A meeting one second later must be this many pixels closer to be the better one. */
const PX_PER_SECOND_WAITED = 6;
/** Below this difference between its highest and lowest points, an orbit counts as round. */
const ROUND_SHARE = 0.04;

/** Where a path first touches another or, failing that, passes closest. A touch already begun does not count. */
function encounter(own: Path, path: Path, end: number): Encounter {
  const reach = path.radius + own.radius;
  const best = { path, step: 0, gap: Infinity };
  let x = path.points[0] - own.points[0];
  let y = path.points[1] - own.points[1];
  let closing = false;
  for (let step = 1; step <= end; step++) {
    const nextX = path.points[2 * step] - own.points[2 * step];
    const nextY = path.points[2 * step + 1] - own.points[2 * step + 1];
    const time = timeOfContact(x, y, nextX - x, nextY - y, reach);
    if (time > 0 && time <= 1) return { path, step, gap: 0 };
    const parting = nextX * nextX + nextY * nextY >= x * x + y * y;
    const gap = closing && parting ? length(x, y) - reach : Infinity;
    if (gap > 0 && gap < best.gap) {
      best.step = step - 1;
      best.gap = gap;
    }
    closing = !parting;
    x = nextX;
    y = nextY;
  }
  return best;
}

function firstTouch(encounters: Encounter[]): Encounter | undefined {
  return encounters.filter(({ gap }) => gap === 0).sort((a, b) => a.step - b.step)[0];
}

/** The step at which a path has gone once round the reference point, or else its last. */
function endOfLap(points: Float64Array): number {
  const side = (step: number): boolean => points[0] * points[2 * step + 1] > points[1] * points[2 * step];
  const last = points.length / 2 - 1;
  for (let step = 2, crossings = 0; step < last; step++) {
    if (side(step) === side(step - 1)) continue;
    const opposite = points[0] * points[2 * step] + points[1] * points[2 * step + 1] < 0;
    if (opposite) crossings++;
    else if (crossings > 0) return step;
  }
  return last;
}

function turningPoints(points: Float64Array, end: number): Pick<Forecast, 'low' | 'high'> {
  let [low, high, lowest, highest] = [0, 0, Infinity, 0];
  for (let step = 0; step <= end; step++) {
    const height = length(points[2 * step], points[2 * step + 1]);
    if (height < lowest) [low, lowest] = [step, height];
    if (height > highest) [high, highest] = [step, height];
  }
  const turn = (step: number): number | undefined => (step > 0 && step < end ? step : undefined);
  return highest - lowest < ROUND_SHARE * highest ? {} : { low: turn(low), high: turn(high) };
}

/** As much of `seconds` as `pulls` of work can forecast, with this many bodies followed besides the heavy ones. */
export function ticksAhead(state: State, seconds: number, followed: number, pulls: number): number {
  const shapers = sketchOf(state).bodies.count;
  const affordable = pulls / (shapers * (shapers + followed) + TICK_OVERHEAD_PULLS) / TICKS_PER_SECOND;
  return Math.round(clamp(Math.min(seconds, affordable), 1, SECONDS_AHEAD.most) * TICKS_PER_SECOND);
}

/** The ship's coming orbit, if it coasts from now or after one more `burn`. Only the first step reads `state`. */
export function* forecastOrbit(level: Level, state: State, burn = 0): Steps<Forecast> {
  const { tick } = state;
  const { seconds } = orbitOf(level, state);
  // A burn or a planet may lengthen the lap.
  const wanted = seconds === Infinity ? SECONDS_AHEAD.escaping : seconds * (burn ? 1.5 : 1.1);

  const hurt = state.health < level.ship.health;
  const isPrize = (kind: number): boolean =>
    TRAITS[kind].section === 'pickup' && (isGoal(level, kind) || hurt);
  const prizes = nearest(state, FOLLOWED, isPrize);
  const pulls = MOST_PULLS[burn ? 'aimed' : 'coasting'];
  const ticks = Math.max(
    SECONDS_AHEAD.least * TICKS_PER_SECOND,
    ticksAhead(state, wanted, prizes.length, pulls),
  );
  const [ship, ...others] = yield* tracePaths(level, state, ticks, { burn, also: (i) => prizes.includes(i) });
  const meet = (wanted: (kind: number) => boolean, end: number): Encounter[] =>
    others.filter(({ kind }) => wanted(kind)).map((path) => encounter(ship, path, end));
  const lap = endOfLap(ship.points);
  const sun = firstTouch(meet((kind) => kind === Kind.sun, lap));
  const end = sun?.step ?? lap;
  const cost = ({ gap, step }: Encounter): number => gap + (step / TICKS_PER_SECOND) * PX_PER_SECOND_WAITED;
  const meetings = meet(isPrize, end).filter(({ step }) => step > 0);
  return {
    tick,
    points: ship.points,
    end,
    ...turningPoints(ship.points, end),
    crash: sun ?? firstTouch(meet((kind) => kind === Kind.planet, end)),
    meeting: firstTouch(meetings) ?? meetings.sort((a, b) => cost(a) - cost(b))[0],
  };
}

function isBreakable(kind: number): boolean {
  return kind === Kind.junk || kind === Kind.spawner;
}

/** Where the exhaust of a burn made now would go, and what it would hit. */
export function forecastShot(level: Level, state: State, burn: number): Shot {
  const targets = nearest(state, 2 * FOLLOWED, isBreakable);
  const paths = predictPaths(level, state, SHOT_TICKS, { burn, also: (i) => targets.includes(i) });
  const exhaust = paths[paths.length - 1];
  const hit = firstTouch(
    paths.filter(({ kind }) => isBreakable(kind)).map((path) => encounter(exhaust, path, SHOT_TICKS)),
  );
  const points = exhaust.points.subarray(0, 2 * ((hit?.step ?? SHOT_TICKS) + 1));
  return { tick: state.tick, burn, from: shipMotion(state), points, hit };
}
