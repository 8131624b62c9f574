import type { JSX } from 'preact';
import type { Experiment } from './experiment.ts';

/** The slider runs on a little past the last change, so that its mark does not sit on the end. */
const ROOM_AFTER = 1.1;

export function sliderEnd({ hands, playfield, level }: Experiment): number {
  const lastChange = Math.max(0, ...level.impulses.map(({ time }) => time));
  const { lastTick } = hands.freedom;
  if (lastTick < Infinity) return lastTick;
  return Math.max(playfield.run.length, Math.ceil((ROOM_AFTER * lastChange) / level.step));
}

/** The time slider, with a mark for each burn and each other change. */
export function TimeMarks({
  experiment,
  children,
}: {
  experiment: Experiment;
  children: JSX.Element;
}): JSX.Element {
  const { level, hands } = experiment;
  const end = sliderEnd(experiment) * level.step;
  return (
    <span class="time-track">
      {children}
      {level.impulses.map(
        (change, i) =>
          change.time <= end && (
            <i
              key={i}
              class={hands.kit.deltaVOf(change) > 0 ? 'burn' : ''}
              style={{ '--at': change.time / end || 0 }}
            />
          ),
      )}
    </span>
  );
}
