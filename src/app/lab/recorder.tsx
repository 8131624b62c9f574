import type { JSX } from 'preact';
import { t, tIn } from '../../core/words.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { BodyPicker } from '../inspector/body-picker.tsx';
import type { Inspection } from '../inspector/inspection.ts';
import { readBody } from '../inspector/readings.ts';
import { type Trial, trialsIn, unitsKey } from './trials.ts';

const MOST_AT_ONCE = 20;

function record(inspection: Inspection, indices: readonly number[]): void {
  indices.forEach((index, order) => {
    const trial: Trial = {
      scene: inspection.playfield.run.level.name,
      body: inspection.nameAt(index),
      units: unitsKey(inspection.units),
      taken: Date.now() + order / MOST_AT_ONCE,
      values: readBody(inspection, index).values,
    };
    void saves.measurements.create(JSON.parse(JSON.stringify(trial)));
  });
}

/** The bodies that are free to move, without a sun that all the others circle. */
function subjects(inspection: Inspection): number[] {
  const { count, mass, held } = inspection.bodies;
  if (count > MOST_AT_ONCE) return [];
  const indices = Array.from({ length: count }, (_, i) => i);
  const isSun = (i: number): boolean =>
    inspection.laws.gravity > 0 && indices.every((other) => other === i || mass[i] > 20 * mass[other]);
  return indices.filter((i) => !held[i] && !isSun(i));
}

/** Chooses a body, and adds its present readings to the table of measurements. */
export function Recorder({ inspection }: { inspection: Inspection }): JSX.Element {
  const all = subjects(inspection);
  const { length } = trialsIn(saves.measurements.list.value, inspection.units);
  return (
    <BodyPicker inspection={inspection}>
      <div class="row recorder">
        <Button
          icon="plus"
          disabled={inspection.selectedIndex < 0}
          onClick={() => record(inspection, [inspection.selectedIndex])}
        >
          {t('Record')}
        </Button>
        {all.length > 1 && (
          <Button onClick={() => record(inspection, subjects(inspection))}>
            {tIn('bodies', 'All {count}', { count: all.length })}
          </Button>
        )}
        <span class="muted" role="status">
          {length > 0 && t('{count} in the table', { count: length })}
        </span>
      </div>
    </BodyPicker>
  );
}
