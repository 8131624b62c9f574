import { useSignal } from '@preact/signals';
import { proxy } from 'comlink';
import type { JSX } from 'preact';
import type { LevelBase } from '../../core/level.ts';
import { formatCount } from '../../core/locale.ts';
import { plainNumber } from '../../core/number-text.ts';
import { roundDown } from '../../core/numbers.ts';
import type { Recording } from '../../core/recording.ts';
import { unitLabel } from '../../core/unit-names.ts';
import { t } from '../../core/words.ts';
import type { CsvTimes } from '../../export/csv.ts';
import { fileStem, offerFile } from '../../platform/files.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { runInWorker } from '../worker/index.ts';
import { DurationField, type DurationFieldProps } from './duration-field.tsx';
import type { Inspection } from './inspection.ts';

interface CsvDialogProps {
  inspection: Inspection;
  /** A recording, or a level that runs by itself. */
  source(): Recording | LevelBase;
  onClose(): void;
}

/** Spreadsheets open a little over a million rows. */
const MOST_ROWS = 1_000_000;
const USUAL = { times: 500, rows: 100_000, secondsOfPlay: 10 };

async function saveCsv(name: string, source: Recording | LevelBase, times: CsvTimes): Promise<void> {
  const csv = await runInWorker(t('Writing the CSV'), (service, report) =>
    service.csv(
      source,
      times,
      proxy((fraction: number) => report({ text: t('Running it again from the start…'), fraction })),
    ),
  );
  if (csv) offerFile(`${fileStem(name)}.csv`, csv, 'text/csv');
}

/** Offers the table that `orbicade simulate` prints for the same run and times. */
export function CsvDialog({ inspection, source, onClose }: CsvDialogProps): JSX.Element {
  const { playfield, units, bodies, ticksPerSecond } = inspection;
  const { run, secondsPerTick } = playfield;
  const tidy = (time: number): number => Number(time.toPrecision(12));
  const until = useSignal(
    tidy((run.length || Math.round(USUAL.secondsOfPlay * ticksPerSecond)) * secondsPerTick),
  );
  const usualTimes = Math.max(1, Math.min(USUAL.times, USUAL.rows / Math.max(1, bodies.count)));
  const every = useSignal(
    tidy(Math.max(1, roundDown((2 * until.peek()) / secondsPerTick / usualTimes)) * secondsPerTick),
  );
  const rows = (Math.ceil(until.value / every.value - 1e-9) + 1) * bodies.count;
  const good = useSignal({ until: true, every: true });
  const isComplete = good.value.until && good.value.every;
  const timing = (field: 'until' | 'every'): Omit<DurationFieldProps, 'label' | 'duration'> => ({
    // The file and the command beside it are in the scene's own units.
    units: { ...units, numbers: 'file' },
    least: secondsPerTick,
    onEntry(isGood) {
      good.value = { ...good.value, [field]: isGood };
    },
  });
  const save = (): void => {
    onClose();
    void saveCsv(run.level.name, source(), { until: until.value, every: every.value });
  };
  return (
    <Dialog title={t('Export as CSV')} onClose={onClose}>
      <div class="control-row">
        <DurationField label={t('Until')} duration={until} {...timing('until')} />
        <DurationField label={t('Every')} duration={every} {...timing('every')} />
      </div>
      <p class="muted">
        {t(
          'One row for each body at each time, with the totals of energy and momentum, at full precision. Numbers are in {length}, {time} and {mass}, in the rest frame, with y down. The command gives the same file:',
          { length: unitLabel(units.length), time: unitLabel(units.time), mass: unitLabel(units.mass) },
        )}
      </p>
      <code class="command" translate={false}>
        {`orbicade simulate FILE --until ${plainNumber(until.value)} --every ${plainNumber(every.value)}`}
      </code>
      {rows > MOST_ROWS && (
        <p class="field-error" role="alert">
          {t(
            'That is more than the {rows} rows that a spreadsheet opens. Sample less often, or use the command.',
            { rows: formatCount(MOST_ROWS) },
          )}
        </p>
      )}
      <Button primary icon="download" disabled={!isComplete || rows > MOST_ROWS} onClick={save}>
        {isComplete ? t('Save about {rows, plural, one {# row} other {# rows}}', { rows }) : t('Save')}
      </Button>
    </Dialog>
  );
}
