import type { JSX } from 'preact';
import { formatMeasure } from '../../core/measures.ts';
import { Button } from '../../ui/button.tsx';
import type { Inspection } from './inspection.ts';
import type { Approach } from './plots/approaches.ts';

interface ApproachListProps {
  inspection: Inspection;
  approaches: readonly Approach[];
  goTo?(tick: number): void;
}

export function ApproachList({ inspection, approaches, goTo }: ApproachListProps): JSX.Element {
  const { units, playfield } = inspection;
  if (approaches.length === 0)
    return <p class="muted">Closest approaches are listed here once the two have passed each other.</p>;
  return (
    <table class="sheet approaches">
      <caption>Closest approaches</caption>
      <thead>
        <tr>
          <th scope="col">Time</th>
          <th scope="col">Distance</th>
          <th scope="col">Passing at</th>
          {goTo && <td />}
        </tr>
      </thead>
      <tbody>
        {approaches.map(({ time, distance, speed }) => {
          const when = formatMeasure(units, 'time', time, 5);
          return (
            <tr key={time}>
              <th scope="row">{when}</th>
              <td>{formatMeasure(units, 'length', distance, 4)}</td>
              <td>{formatMeasure(units, 'speed', speed)}</td>
              {goTo && (
                <td>
                  <Button
                    icon="clock"
                    label={`Go to ${when}`}
                    onClick={() => goTo(Math.round(time / playfield.secondsPerTick))}
                  />
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
