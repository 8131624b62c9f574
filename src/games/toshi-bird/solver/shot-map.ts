import { type Course, layOut } from '../model/course.ts';
import { fly, launch } from '../model/flight.ts';
import { FULL_POWER, HALF_TURN, type Outcome, type Progress, type Shot } from '../model/flight-state.ts';
import type { Level, Stage } from '../model/level.ts';

/** Every angle is flown once for each row: a launch time if anything moves, or else a power. */
export interface MapPlan {
  axis: 'none' | 'power' | 'time';
  angleStep: number;
  rows: Omit<Shot, 'angle'>[];
}

/** Neighbouring angles with one outcome, `from` and `to` included. */
export interface Arc {
  from: number;
  to: number;
  outcome: Outcome;
}

const MOST_ROWS = 60;

/** Where bodies move, the map is of one `power`. */
export function planMap({ cycleTicks, stage }: Course, power: number): MapPlan {
  const count = Math.min(MOST_ROWS, cycleTicks > 1 ? cycleTicks : FULL_POWER - stage.minPower + 1);
  if (count === 1) return { axis: 'none', angleStep: 1, rows: [{ power, clock: 0 }] };
  const rows = Array.from({ length: count }, (_, row) =>
    cycleTicks > 1
      ? { power, clock: Math.floor(((row + 0.5) * cycleTicks) / count) }
      : { power: Math.round(stage.minPower + ((FULL_POWER - stage.minPower) * row) / (count - 1)), clock: 0 },
  );
  return { axis: cycleTicks > 1 ? 'time' : 'power', angleStep: 5, rows };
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
  return rows.map(({ power, clock }) => {
    const arcs: Arc[] = [];
    for (let angle = -HALF_TURN; angle < HALF_TURN; angle += angleStep) {
      const { outcome } = fly(course, launch(course, progress, { angle, power, clock }, met));
      const last = arcs.at(-1);
      if (last?.outcome === outcome) last.to = angle;
      else arcs.push({ from: angle, to: angle, outcome });
    }
    return arcs;
  });
}
