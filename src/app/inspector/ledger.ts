import type { BodiesView } from '../../core/game.ts';
import type { LedgerRow } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { storedText } from '../../core/words.ts';
import { centreOfMass } from '../../physics/totals.ts';
import type { Run } from '../../timeline/run.ts';

export function holdings(cause: string, bodies: BodiesView): LedgerRow {
  const { mass, vx, vy } = centreOfMass(bodies);
  return { cause, mass, momentumX: mass * vx, momentumY: mass * vy };
}

/** What the bodies hold now, less what they began with and all that was booked since. */
export function unexplained(now: LedgerRow, booked: readonly LedgerRow[]): LedgerRow {
  const rest = (column: 'mass' | 'momentumX' | 'momentumY'): number =>
    booked.reduce((left, row) => left - row[column], now[column]);
  return {
    cause: storedText('Unexplained'),
    mass: rest('mass'),
    momentumX: rest('momentumX'),
    momentumY: rest('momentumY'),
  };
}

/** All of a run that is recorded, wherever it stands now. */
export function wholeRecording(run: Run): Recording {
  const { tick } = run;
  run.seek(run.length);
  const recording = run.recording();
  run.seek(tick);
  return recording;
}

/** The most that any body's place, measured from the first body, differs. Undefined if the bodies differ. */
export function largestDeparture(a: BodiesView, b: BodiesView): number | undefined {
  if (a.count !== b.count) return undefined;
  let largest = 0;
  for (let i = 0; i < a.count; i++) {
    if (a.id[i] !== b.id[i]) return undefined;
    largest = Math.max(
      largest,
      Math.hypot(a.x[i] - a.x[0] - (b.x[i] - b.x[0]), a.y[i] - a.y[0] - (b.y[i] - b.y[0])),
    );
  }
  return largest;
}
