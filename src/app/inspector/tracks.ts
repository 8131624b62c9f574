import { indexOfBody } from '../../core/body-index.ts';
import { RADIANS_PER_DEGREE, TAU } from '../../core/geometry.ts';
import { atCentre, type Orbit } from '../../physics/orbit.ts';
import { type Instant, type Kinematics, kinematicsAt, type Pose, seenFrom } from './reference-frame.ts';

export interface Waypoint extends Kinematics {
  time: number;
}

/** One body's way, from the latest waypoint back in time. */
export type Track = Waypoint[];

const BISECTIONS = 50;
/** Past this angle between samples, whole turns could go uncounted. */
const LARGEST_TURN = 1.5;

function waypoint({ x, y, vx, vy }: Kinematics, time: number): Waypoint {
  return { x, y, vx, vy, time };
}

/** A body's way through a frame that had `poses[i]` at `instants[i]`. It starts where the body was last seen. */
export function trackInFrame(instants: readonly Instant[], poses: readonly Pose[], id: number): Track {
  const track: Track = [];
  for (let i = 0; i < poses.length; i++) {
    const index = indexOfBody(instants[i], id);
    if (index >= 0)
      track.push(waypoint(seenFrom(poses[i], kinematicsAt(instants[i], index)), instants[i].time));
    else if (track.length > 0) break;
  }
  return track;
}

/** A body's way as measured from another body or a pair's centre of mass, on axes that do not turn. */
export function* wayAround(
  instants: Iterable<Instant>,
  id: number,
  centreIds: readonly number[],
): Generator<Waypoint> {
  for (const instant of instants) {
    const body = indexOfBody(instant, id);
    const centre = centreIds.map((each) => indexOfBody(instant, each));
    if (body < 0 || centre.includes(-1)) return;
    const from = (column: ArrayLike<number>): number => column[body] - atCentre(column, instant.mass, centre);
    yield {
      x: from(instant.x),
      y: from(instant.y),
      vx: from(instant.vx),
      vy: from(instant.vy),
      time: instant.time,
    };
  }
}

/** The cubic that matches the place and the velocity at both waypoints. */
export function between(a: Waypoint, b: Waypoint, time: number): Waypoint {
  const span = b.time - a.time;
  const s = (time - a.time) / span;
  const along = (from: number, to: number, fromRate: number, toRate: number): [number, number] => {
    const mean = (to - from) / span;
    const bend = 3 * mean - 2 * fromRate - toRate;
    const twist = fromRate + toRate - 2 * mean;
    return [from + span * s * (fromRate + s * (bend + s * twist)), fromRate + s * (2 * bend + 3 * s * twist)];
  };
  const [x, vx] = along(a.x, b.x, a.vx, b.vx);
  const [y, vy] = along(a.y, b.y, a.vy, b.vy);
  return { x, y, vx, vy, time };
}

/** Where the body was at each whole multiple of `interval`, from the latest back. */
export function* strobes(track: Track, interval: number): Generator<Waypoint> {
  if (track.length === 0) return;
  // Without the slack, rounding would lose a flash that falls exactly on a sample.
  const slack = interval * 1e-9;
  let i = 0;
  for (let flash = Math.floor((track[0].time + slack) / interval); flash >= 0; flash--) {
    const time = flash * interval;
    while (i < track.length && track[i].time > time + slack) i++;
    if (i === track.length) return;
    yield i === 0 ? track[0] : between(track[i], track[i - 1], time);
  }
}

function turnBetween(from: Kinematics, to: Kinematics): number {
  return Math.atan2(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y);
}

function areaRate({ x, y, vx, vy }: Kinematics): number {
  return (x * vy - y * vx) / 2;
}

/** How long ago the body last lay in its present direction; or, short of that, what part of a lap it has made. Neither, if it turns too fast for the samples. */
export function lastLap(way: Iterable<Waypoint>): { time?: number; share?: number } {
  let latest: Waypoint | undefined;
  let later: Waypoint | undefined;
  let turned = 0;
  for (const earlier of way) {
    latest ??= earlier;
    if (later) {
      const turnRate = (2 * areaRate(earlier)) / (earlier.x * earlier.x + earlier.y * earlier.y);
      if (!(Math.abs(turnRate * (later.time - earlier.time)) < LARGEST_TURN)) return {};
      turned += turnBetween(earlier, later);
      if (Math.abs(turned) >= TAU * (1 - 1e-9)) {
        let [low, high] = [earlier.time, later.time];
        for (let i = 0; i < BISECTIONS; i++) {
          const middle = (low + high) / 2;
          if (turnBetween(between(earlier, later, middle), latest) * turned > 0) low = middle;
          else high = middle;
        }
        return { time: latest.time - low, share: 1 };
      }
    }
    later = earlier;
  }
  return { share: Math.abs(turned) / TAU };
}

/** Below this eccentricity, the direction of periapsis is only rounding. */
const ROUND = 1e-7;

/** In degrees anticlockwise from the right. A circle has none. */
export function periapsisDirection({ eccentricity, periapsisAngle }: Orbit): number | undefined {
  if (eccentricity < ROUND) return undefined;
  // Rounding must not turn 0° into 360°.
  const angle = Math.abs(periapsisAngle) * eccentricity < ROUND ? 0 : periapsisAngle;
  return (360 - angle / RADIANS_PER_DEGREE) % 360;
}

export interface Sector {
  /** Counts the intervals from time 0. */
  number: number;
  edge: Track;
  area: number;
  /** False for the one still being swept. */
  whole: boolean;
}

/** What the line from the primary swept in each interval of the last lap, from the latest back. */
export function sweptSectors(track: Track, interval: number, most: number): Sector[] {
  const sectors: Sector[] = [];
  let end = track[0];
  let i = 1;
  let turned = 0;
  for (const start of strobes(track, interval)) {
    const edge = [end];
    for (; i < track.length && track[i].time > start.time; i++) edge.push(track[i]);
    edge.push(start);
    let area = 0;
    for (let k = 1; k < edge.length; k++) {
      area += ((areaRate(edge[k - 1]) + areaRate(edge[k])) / 2) * (edge[k - 1].time - edge[k].time);
      turned += turnBetween(edge[k], edge[k - 1]);
    }
    if (sectors.length >= most || (sectors.length > 0 && Math.abs(turned) > TAU * 1.001)) break;
    sectors.push({
      number: Math.round(start.time / interval),
      edge,
      area: Math.abs(area),
      whole: sectors.length > 0,
    });
    end = start;
  }
  return sectors;
}
