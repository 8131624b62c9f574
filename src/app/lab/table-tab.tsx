import { Fragment, type JSX } from 'preact';
import * as v from 'valibot';
import { formatNumber } from '../../core/numbers.ts';
import type { Units } from '../../core/units.ts';
import { shownText, t, tIn } from '../../core/words.ts';
import { offerFile } from '../../platform/files.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { showToast } from '../../ui/toasts.tsx';
import type { Inspection } from '../inspector/inspection.ts';
import { Picker } from '../inspector/picker.tsx';
import { Plot, SavePlotButton } from '../inspector/plot.tsx';
import { QUANTITIES } from '../inspector/readings.ts';
import { Recorder } from './recorder.tsx';
import { trialPlot } from './trial-plot.ts';
import {
  axisOf,
  type Column,
  type Columns,
  cellOf,
  columnSchema,
  POWERS,
  QUANTITY_NAMES,
  raised,
  shownTrials,
  type Trial,
  trialsCsv,
  trialsIn,
  type UnitOf,
  unitsKey,
} from './trials.ts';

type Row = Trial & { id: string };

const columnsSchema = v.object({ x: columnSchema, y: columnSchema });
const OF_ORBITS: Columns = { x: { name: 'semiMajorAxis', power: 1 }, y: { name: 'lap', power: 1 } };
const OF_MOTION: Columns = { x: { name: 'time', power: 1 }, y: { name: 'speed', power: 1 } };

async function remove(rows: readonly Row[]): Promise<void> {
  const ids = rows.map(({ id }) => id);
  await Promise.all(ids.map((id) => saves.measurements.remove(id)));
  const undo = (): unknown => ids.map((id) => saves.measurements.restore(id));
  showToast({
    text: t('Removed {count, plural, one {# row} other {# rows}}.', { count: ids.length }),
    action: { label: t('Undo'), run: undo },
  });
}

function ColumnChoice({
  title,
  column,
  onChange,
}: {
  title: string;
  column: Column;
  onChange(column: Column): void;
}): JSX.Element {
  const { symbol } = QUANTITIES[column.name];
  return (
    <div class="control-row column-choice">
      <Picker
        label={title}
        value={column.name}
        options={QUANTITY_NAMES.map((name) => [name, QUANTITIES[name].label])}
        onChange={(name) => onChange({ ...column, name })}
      />
      <Picker
        label={t('{axis} as', { axis: title })}
        value={column.power}
        options={POWERS.map((power) => [
          power,
          power === 'log' ? t('log {symbol}', { symbol }) : raised(symbol, power),
        ])}
        onChange={(power) => onChange({ ...column, power })}
      />
    </div>
  );
}

function Sheet({
  rows,
  columns,
  unitOf,
}: {
  rows: readonly Row[];
  columns: Columns;
  unitOf: UnitOf;
}): JSX.Element {
  const shown = [columns.x, columns.y].flatMap((column): Column[] =>
    column.power === 1 ? [column] : [{ ...column, power: 1 }, column],
  );
  return (
    <table class="sheet trials">
      <thead>
        <tr>
          <th scope="col">{t('Body')}</th>
          {shown
            .map((column) => axisOf(column, unitOf))
            .map(({ label, unit }, i) => (
              <th key={i} scope="col">
                {label} <small>{unit}</small>
              </th>
            ))}
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map((row, number) => (
          <Fragment key={row.id}>
            {row.scene !== rows[number - 1]?.scene && (
              <tr>
                <td class="trial-scene" colSpan={shown.length + 2}>
                  {shownText(row.scene)}
                </td>
              </tr>
            )}
            <tr>
              <th scope="row">{shownText(row.body)}</th>
              {shown.map((column, i) => (
                <td key={i}>{formatNumber(cellOf(row, column) ?? Number.NaN, 4)}</td>
              ))}
              <td>
                <Button
                  icon="close"
                  label={t('Remove row {number}', { number: number + 1 })}
                  onClick={() => remove([row])}
                />
              </td>
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function Results({ rows, units }: { rows: readonly Row[]; units: Units }): JSX.Element {
  const setting = `trialColumns ${unitsKey(units)}`;
  const stored = saves.settings.all.value[setting];
  const usual = rows.some(({ values }) => values.semiMajorAxis !== undefined) ? OF_ORBITS : OF_MOTION;
  const columns = v.is(columnsSchema, stored) ? stored : usual;
  const choose = (changes: Partial<Columns>): unknown =>
    saves.settings.set(setting, { ...columns, ...changes });
  const shown = shownTrials(rows, units);
  const spec = trialPlot(shown.rows, columns, shown.unitOf);
  const lacksLap =
    [columns.x.name, columns.y.name].includes('lap') && rows.some(({ values }) => values.lap === undefined);
  return (
    <>
      <ColumnChoice title={tIn('axis', 'Up')} column={columns.y} onChange={(y) => choose({ y })} />
      <ColumnChoice title={tIn('axis', 'Across')} column={columns.x} onChange={(x) => choose({ x })} />
      <Plot spec={spec} />
      {rows.some(({ scene }) => scene !== rows[0].scene) && (
        <p class="muted">
          {t('These rows come from more than one scene, and the line is fitted to them all.')}
        </p>
      )}
      {lacksLap && (
        <p class="muted">
          {t(
            'A period is timed only once the body has made a whole lap. Run the scene longer, then record it again.',
          )}
        </p>
      )}
      <Sheet rows={shown.rows} columns={columns} unitOf={shown.unitOf} />
      <div class="row">
        <SavePlotButton spec={spec} />
        <Button
          icon="download"
          label={t('Save the table as CSV')}
          onClick={() => offerFile('measurements.csv', trialsCsv(rows, units), 'text/csv')}
        >
          {t('CSV')}
        </Button>
        <Button icon="trash" label={t('Clear the table')} onClick={() => remove(rows)} />
      </div>
    </>
  );
}

/** Measurements from any scenes in the same units, and one column plotted against another. */
export function TableTab({ inspection }: { inspection: Inspection }): JSX.Element {
  const rows = trialsIn(saves.measurements.list.value, inspection.units);
  return (
    <>
      <Recorder inspection={inspection} />
      {rows.length > 0 ? (
        <Results rows={rows} units={inspection.units} />
      ) : (
        <p class="muted">
          {t(
            "Record keeps all of a body's readings as one row. Change the scene, run it again and record another, then plot any column against any other. The table stays in this browser.",
          )}
        </p>
      )}
    </>
  );
}
