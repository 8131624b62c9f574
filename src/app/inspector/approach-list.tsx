import type { JSX } from 'preact';
import { formatMeasure } from '../../core/measures.ts';
import { t } from '../../core/words.ts';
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
    return (
      <p class="muted">{t('Closest approaches are listed here once the two have passed each other.')}</p>
    );
  return (
    <table class="sheet approaches">
      <caption>{t('Closest approaches')}</caption>
      <thead>
        <tr>
          <th scope="col">{t('Time')}</th>
          <th scope="col">{t('Distance')}</th>
          <th scope="col">{t('Passing at')}</th>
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
                    label={t('Go to {time}', { time: when })}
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
