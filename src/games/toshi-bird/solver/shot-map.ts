import { type Course, layOut } from '../model/course.ts';
import { playOut } from '../model/flight.ts';
import {
  type Flight,
  FULL_POWER,
  HALF_TURN,
  type Outcome,
  type Progress,
  type Shot,
} from '../model/flight-state.ts';
import type { Level, Stage } from '../model/level.ts';
import { hurtsGuards, SOLID_HIT } from './plan.ts';

/** Every angle is flown once for each row: a launch time if anything moves, or else a power, or else a flap's time. */
export interface MapPlan {
  axis: 'none' | 'power' | 'time' | 'flap';
  angleStep: number;
  rows: Omit<Shot, 'angle'>[];
}

/** Neighbouring angles with one outcome, `from` and `to` included. */
export interface Arc {
  from: number;
  to: number;
  outcome: MapOutcome;
}

/** A shot that does not land may still hurt a guard or free a snack (`scored`), or break something else. */
export type MapOutcome = Outcome | 'scored' | 'smashed';

const MOST_ROWS = 60;
/** Shots that knock things over take longer to play out, so the map is coarser. */
const AMONG_LOOSE = { rows: 12, angleStep: 10 };
/** The outer edge of a map of flaps. */
export const LATEST_FLAP_TICK = 180;

/** What the map's axis does not vary is as in the `last` shot. */
export function planMap(
  { cycleTicks, stage, pieces }: Course,
  last: Pick<Shot, 'power' | 'flapTick'>,
): MapPlan {
  const { power, flapTick } = last;
  const { rows: mostRows, angleStep } = pieces.length > 0 ? AMONG_LOOSE : { rows: MOST_ROWS, angleStep: 5 };
  const along = (
    axis: MapPlan['axis'],
    most: number,
    vary: (row: number, count: number) => Partial<Shot>,
  ): MapPlan => {
    const count = Math.min(mostRows, most);
    const rows = Array.from({ length: count }, (_, row) => ({
      power,
      flapTick,
      clock: 0,
      ...vary(row, count),
    }));
    return { axis, angleStep: count > 1 ? angleStep : angleStep / 5, rows };
  };
  const span = FULL_POWER - stage.minPower;
  if (cycleTicks > 1)
    return along('time', cycleTicks, (row, count) => ({
      clock: Math.floor(((row + 0.5) * cycleTicks) / count),
    }));
  if (span > 0)
    return along('power', span + 1, (row, count) => ({
      power: Math.round(stage.minPower + (span * row) / (count - 1)),
    }));
  if (stage.flap)
    return along('flap', mostRows, (row, count) => ({
      flapTick: Math.floor(((row + 0.5) * LATEST_FLAP_TICK) / count),
    }));
  return along('none', 1, () => ({}));
}

function outcomeOf(course: Course, { heap }: Progress, flight: Flight): MapOutcome {
  if (flight.outcome === 'landed' || !flight.stirred) return flight.outcome;
  if (flight.heap.snacks > heap.snacks || hurtsGuards(course, heap, SOLID_HIT)(flight)) return 'scored';
  return flight.heap.broken > heap.broken ? 'smashed' : flight.outcome;
}

/** The outcomes all round the circle, for each of the plan's rows. */
export function surveyRows(
  level: Level,
  stage: Stage,
  progress: Progress,
  { rows, angleStep }: MapPlan,
): Arc[][] {
  const course = layOut(level, stage);
  const met = new Uint8Array(course.owners);
  return rows.map(({ power, clock, flapTick }) => {
    const arcs: Arc[] = [];
    for (let angle = -HALF_TURN; angle < HALF_TURN; angle += angleStep) {
      const flight = playOut(course, progress, { angle, power, clock, flapTick }, met);
      const outcome = outcomeOf(course, progress, flight);
      const last = arcs.at(-1);
      if (last?.outcome === outcome) last.to = angle;
      else arcs.push({ from: angle, to: angle, outcome });
    }
    return arcs;
  });
}
