import { distance } from '../../../core/geometry.ts';
import type { Course } from '../model/course.ts';
import type { Flight, Progress } from '../model/flight-state.ts';
import type { Heap } from '../model/loose/heap.ts';
import { KINDS } from '../model/loose/kinds.ts';
import {
  type Goal,
  landingChance,
  landingWith,
  type Search,
  tastiestWindow,
  type Window,
  widestWindow,
} from './windows.ts';

/** The share of a boss's health that makes a hit worth a shot. */
export const SOLID_HIT = 0.12;
/** A shot that an unsteady hand makes less often than this is taken only if no other does as much good. */
const COMFORTABLE_CHANCE = 0.4;
const FAIR = { degrees: 2, seconds: 0.2, percent: 3 };
const SHOVE_PX = 40;

/** A magpie counts until it is out, and a boss by the share of his health that is left. */
export function guardsLeft({ pieces }: Course, { solids }: Heap): number {
  return pieces.reduce((sum, { thing, whole }, i) => {
    if (!KINDS[thing.kind].guards || solids[i].mode === 'gone') return sum;
    return sum + (thing.kind === 'boss' ? SOLID_HIT + solids[i].health / whole.health : 1);
  }, 0);
}

export function hurtsGuards(course: Course, before: Heap, atLeast: number): Goal {
  const left = guardsLeft(course, before);
  return ({ stirred, heap }) => stirred && left - guardsLeft(course, heap) >= atLeast;
}

/** What a shot from here could be for, in ranks, best first. Within a rank, each goal asks less than the last. */
export function goalsFrom(course: Course, { heap }: Progress, hungry: boolean): Goal[][] {
  const frees: Goal = (flight) => flight.heap.snacks > heap.snacks;
  const breaks =
    (count: number): Goal =>
    (flight) =>
      flight.heap.broken >= heap.broken + count;
  const shoves: Goal = (flight) =>
    flight.stirred &&
    heap.solids.some(
      (solid, i) =>
        flight.heap.solids[i].mode === 'resting' && distance(solid, flight.heap.solids[i]) > SHOVE_PX,
    );
  const holdsSnacks = heap.snacks < course.stage.loose.filter(({ snack }) => snack).length;
  const hurts = [heap.guards, 3, 2, 1, 0.3, SOLID_HIT].filter((count) => count > 0 && count <= heap.guards);
  const clearsTheWay = [breaks(3), breaks(1), shoves];
  return [
    ...(hungry && holdsSnacks ? [[frees]] : []),
    ...(hungry && holdsSnacks && heap.guards === 0 ? [clearsTheWay] : []),
    [landingWith(0), ...hurts.map((count) => hurtsGuards(course, heap, count))],
    clearsTheWay,
  ];
}

function isFair({ degrees, seconds, percent }: Window): boolean {
  return degrees >= FAIR.degrees && seconds >= FAIR.seconds && percent >= FAIR.percent;
}

/** The shot to take next. A `hungry` player goes out of the way for snacks. */
export function nextShot(
  course: Course,
  progress: Progress,
  { hungry, ...search }: Search & { hungry: boolean },
): Window | undefined {
  if (course.pieces.length === 0) return (hungry ? tastiestWindow : widestWindow)(course, progress, search);
  const known = new Map<string, Flight>();
  let narrow: Window | undefined;
  for (const rank of goalsFrom(course, progress, hungry)) {
    let best: Window | undefined;
    for (const goal of rank) {
      let window = widestWindow(course, progress, { ...search, goal, known });
      if (hungry && window?.flight.outcome === 'landed' && course.stage.snacks.length > 0)
        window = tastiestWindow(course, progress, { ...search, known });
      if (!window) continue;
      if (landingChance(window) >= COMFORTABLE_CHANCE) return window;
      if (!best || landingChance(window) > landingChance(best)) best = window;
    }
    if (best && isFair(best)) return best;
    narrow ??= best;
  }
  return narrow;
}
