import { indexOfBody } from '../../../core/body-index.ts';
import { clamp, length, lerp } from '../../../core/geometry.ts';
import { cloneState } from '../../../core/state.ts';
import { spend } from '../../../core/work.ts';
import type { Scene } from '../model/scene.ts';
import type { LabEvent, LabState } from '../model/state.ts';
import { step } from '../model/step.ts';

/** A piece of path counts as straight once it strays from its chord by this share of the distance. */
const STRAIGHT = 1e-5;
/** A burn, a bounce or a crash is a corner at any scale. It is placed to within a tick halved this often. */
const MOST_HALVINGS = 30;
/** And as steady once its velocity changes by this share. */
const STEADY = 1e-2;
/** A miss is reported to three digits, so one that is nearer by less than this share is not looked for. */
const WORTH_FINDING = 3e-4;
const ROUNDING = 1e-14;
/** Enough for hundreds of orbits in one tick. */
const MOST_PIECES = 20_000;
const WORK_PER_PIECE = 400;

/** Where one body is, and how it moves, as seen from another. */
export interface Passing {
  time: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Where the other is. */
  targetX: number;
  targetY: number;
}

/** A tick, or a part of one: the scene's step is its length. */
export interface Span {
  scene: Scene;
  before: LabState;
  after: LabState;
  events: readonly LabEvent[];
}

export interface Search {
  body: number;
  target: number;
  /** The distance that decides the goal. */
  within: number;
  /** The speed that decides it, or 0. If one does, then of two passings that are near enough the slower is better. */
  slowEnough: number;
  pieces: number;
  /** The body's path ends at an event for which this is true. */
  endsAt(event: LabEvent): boolean;
  best?: Passing;
}

export const distanceOf = ({ x, y }: Passing): number => length(x, y);
export const speedOf = ({ vx, vy }: Passing): number => length(vx, vy);

function passingOf(scene: Scene, state: LabState, body: number, target: number): Passing | undefined {
  const { x, y, vx, vy } = state.bodies;
  const [a, b] = [indexOfBody(state.bodies, body), indexOfBody(state.bodies, target)];
  if (a < 0 || b < 0) return undefined;
  const time = state.tick * scene.step;
  const [targetX, targetY] = [x[b], y[b]];
  return { time, x: x[a] - x[b], y: y[a] - y[b], vx: vx[a] - vx[b], vy: vy[a] - vy[b], targetX, targetY };
}

function consider(search: Search, passing: Passing): void {
  const { best, within, slowEnough } = search;
  const areBothWithin = best && slowEnough > 0 && Math.max(distanceOf(best), distanceOf(passing)) <= within;
  const measure = areBothWithin ? speedOf : distanceOf;
  if (!best || measure(passing) < measure(best)) search.best = passing;
}

function between(from: Passing, to: Passing, share: number): Passing {
  const at = (part: keyof Passing): number => lerp(from[part], to[part], share);
  return {
    time: at('time'),
    x: at('x'),
    y: at('y'),
    vx: at('vx'),
    vy: at('vy'),
    targetX: at('targetX'),
    targetY: at('targetY'),
  };
}

/** How far along the line from one vector to another, which differs by `dx` and `dy`, it is shortest. */
function shortestAt(x: number, y: number, dx: number, dy: number): number {
  return -(x * dx + y * dy) / (dx * dx + dy * dy) || 0;
}

function considerChord(search: Search, from: Passing, to: Passing): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const nearest = shortestAt(from.x, from.y, dx, dy);
  consider(search, between(from, to, clamp(nearest, 0, 1)));
  const gap = distanceOf(between(from, to, nearest));
  // A hair inside, so that rounding cannot put the point outside again.
  const reach = search.within * (1 - 1e-12);
  if (search.slowEnough === 0 || gap >= reach) return;
  const half = Math.sqrt(reach * reach - gap * gap) / length(dx, dy);
  const [enters, leaves] = [Math.max(0, nearest - half), Math.min(1, nearest + half)];
  const slowest = shortestAt(from.vx, from.vy, to.vx - from.vx, to.vy - from.vy);
  if (enters <= leaves) consider(search, between(from, to, clamp(slowest, enters, leaves)));
}

/** Whether the ends of a piece tell all that matters about it. If they do, it has been considered. */
function settle(search: Search, from: Passing, to: Passing): boolean {
  const { within, slowEnough } = search;
  const duration = to.time - from.time;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const chord = length(dx, dy);
  const strayOf = ({ vx, vy }: Passing): number => length(dx - vx * duration, dy - vy * duration);
  const stray = Math.max(strayOf(from), strayOf(to));
  const nearest = shortestAt(from.x, from.y, dx, dy);
  const gap = distanceOf(between(from, to, clamp(nearest, 0, 1)));
  const least = distanceOf(search.best as Passing);
  const mayDecide = gap - stray <= within && (least > within || slowEnough > 0);
  if (!mayDecide) {
    // Far to one side of its nearest point, a path that bends so little only closes in or only draws away.
    const isOneWay = stray < 0.1 * chord && (Math.abs(nearest - 0.5) - 1) * chord * chord > 8 * stray * gap;
    if (isOneWay || gap - stray >= least * (1 - WORTH_FINDING)) return true;
  }
  const push = length(to.vx - from.vx, to.vy - from.vy);
  if (mayDecide && slowEnough > 0 && push > STEADY * Math.max(speedOf(from), slowEnough)) return false;
  const rounding = ROUNDING * (length(from.targetX, from.targetY) + speedOf(from) * to.time);
  if (stray > STRAIGHT * Math.max(gap, within) + rounding) return false;
  considerChord(search, from, to);
  return true;
}

const halvedScenes = new WeakMap<Scene, Scene>();

/** Halving the step and doubling the tick is exact, so each impulse keeps its time. */
function halfFrom(scene: Scene, before: LabState): Span {
  const after = cloneState(before);
  const events: LabEvent[] = [];
  step(scene, after, {}, events);
  return { scene, before, after, events };
}

/**
 * Improves `search.best` with the best passing in a span. Where the path may bend past something better than
 * its ends show, the span is run again in halves, so a flyby that is over within one tick is still found.
 */
export function searchSpan(search: Search, span: Span, halvings = 0): void {
  spend(WORK_PER_PIECE);
  const { scene, before, after, events } = span;
  const from = passingOf(scene, before, search.body, search.target);
  if (!from || after.stopped) return;
  const to = events.some(search.endsAt) ? undefined : passingOf(scene, after, search.body, search.target);
  consider(search, from);
  if (to) consider(search, to);
  if ((to && settle(search, from, to)) || halvings === MOST_HALVINGS || ++search.pieces > MOST_PIECES) return;
  if (scene.integrator !== 'auto') {
    // The path of a fixed step is its ticks, and shorter steps would follow another.
    if (to && !events.some(({ type }) => type === 'impulse')) considerChord(search, from, to);
    return;
  }
  const halved = halvedScenes.get(scene) ?? { ...scene, step: scene.step / 2 };
  halvedScenes.set(scene, halved);
  const first = halfFrom(halved, { ...before, tick: before.tick * 2 });
  searchSpan(search, first, halvings + 1);
  if (!first.events.some(search.endsAt)) searchSpan(search, halfFrom(halved, first.after), halvings + 1);
}
