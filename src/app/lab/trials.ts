import * as v from 'valibot';
import type { Point } from '../../core/geometry.ts';
import { superscript } from '../../core/numbers.ts';
import { unitLabel } from '../../core/unit-names.ts';
import { type Unit, type Units, unitFor } from '../../core/units.ts';
import { inEnglish, t } from '../../core/words.ts';
import { csvText } from '../../export/csv.ts';
import type { Draft } from '../../platform/storage/drafts.ts';
import type { Axis } from '../inspector/chart.ts';
import { QUANTITIES, type QuantityName, shownAs } from '../inspector/readings.ts';

export const QUANTITY_NAMES = Object.keys(QUANTITIES) as QuantityName[];

/** Each is stored on its own, so that two tabs can add to one table. */
const trialSchema = v.object({
  scene: v.string(),
  body: v.string(),
  /** Trials in other units are kept in another table. */
  units: v.string(),
  taken: v.number(),
  values: v.record(v.string(), v.optional(v.number())),
});
export type Trial = v.InferOutput<typeof trialSchema>;

export const POWERS = [1, 2, 3, 0.5, -1, -2, 'log'] as const;

export const columnSchema = v.object({
  name: v.picklist(QUANTITY_NAMES),
  power: v.union(POWERS.map((power) => v.literal(power))),
});
/** A quantity raised to a power, such as T². */
export type Column = v.InferOutput<typeof columnSchema>;

export type Columns = { x: Column; y: Column };

export function unitsKey({ length, time, mass, charge }: Units): string {
  return [length, time, mass, charge].join(' ');
}

/** The stored trials in these units, oldest first. */
export function trialsIn(drafts: readonly Draft[], units: Units): (Trial & { id: string })[] {
  return drafts
    .flatMap(({ id, json }) =>
      v.is(trialSchema, json) && json.units === unitsKey(units) ? [{ ...json, id }] : [],
    )
    .sort((a, b) => a.taken - b.taken);
}

/** The unit that each quantity of a table is shown in. */
export type UnitOf = (name: QuantityName) => string;

/** Trials are stored in the scene's units with y down. These are as the screen shows them, each column in one unit. */
export function shownTrials<Row extends Trial>(
  stored: readonly Row[],
  units: Units,
): { rows: Row[]; unitOf: UnitOf } {
  const unitAt = (name: QuantityName): Unit =>
    unitFor(
      units,
      QUANTITIES[name].measure,
      stored.reduce((most, { values }) => Math.max(most, Math.abs(values[name] ?? 0)), 0),
    );
  const shown = new Map(QUANTITY_NAMES.map((name) => [name, unitAt(name)]));
  const rows = stored.map((row) => {
    const values = [...shown].map(([name, { size }]) => {
      const value = row.values[name];
      return [name, value && (shownAs(name, units).sign * value) / size];
    });
    return { ...row, values: Object.fromEntries(values) };
  });
  const unitOf: UnitOf = (name) => {
    const unit = shown.get(name)?.name ?? '';
    // It is a symbol here, to be raised to powers: ano²/UA³.
    return unit === 'yr' ? unitLabel(unit, 1) : unitLabel(unit);
  };
  return { rows, unitOf };
}

export function raised(text: string, power: number): string {
  const base = /[/·² ]/.test(text) ? `(${text})` : text;
  if (text === '' || power === 1) return text;
  return power === 0.5 ? `√${base}` : `${base}${superscript(power)}`;
}

export function axisOf({ name, power }: Column, unitOf: UnitOf): Axis {
  const [{ symbol }, unit] = [QUANTITIES[name], unitOf(name)];
  if (power !== 'log') return { label: raised(symbol, power), unit: raised(unit, power) };
  return {
    label: unit ? t('log₁₀({symbol} in {unit})', { symbol, unit }) : t('log₁₀ {symbol}', { symbol }),
    unit: '',
  };
}

/** Rounded, so that a reading of 1 has a logarithm of 0 and not of its rounding error. */
function logOf(value: number): number {
  return Math.round(Math.log10(value) * 1e9) / 1e9 + 0;
}

/** Undefined where the trial lacks the quantity or the power has no value. */
export function cellOf({ values }: Trial, { name, power }: Column): number | undefined {
  const value = values[name] ?? Number.NaN;
  const result = power === 'log' ? logOf(value) : value ** power;
  return Number.isFinite(result) ? result : undefined;
}

export function slopeUnit(x: Axis, y: Axis): string {
  if (x.unit === y.unit) return '';
  const grouped = (unit: string): string => (/^[^(].*[/·]/.test(unit) ? `(${unit})` : unit);
  return x.unit === '' ? y.unit : `${grouped(y.unit) || 1}/${grouped(x.unit)}`;
}

export interface Fit {
  slope: number;
  intercept: number;
  /** The share of the variation that the line explains. */
  rSquared: number;
}

/** The least-squares line, unless all the points stand at one x. */
export function fitLine(points: readonly Point[]): Fit | undefined {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [meanX, meanY] = [mean(({ x }) => x), mean(({ y }) => y)];
  const xx = mean(({ x }) => (x - meanX) ** 2);
  const yy = mean(({ y }) => (y - meanY) ** 2);
  const xy = mean(({ x, y }) => (x - meanX) * (y - meanY));
  // Repeats of one reading differ by rounding, and a line through those would mean nothing.
  if (!(Math.sqrt(xx) > 1e-9 * Math.abs(meanX))) return undefined;
  const slope = xy / xx;
  return { slope, intercept: meanY - slope * meanX, rSquared: yy > 0 ? slope * (xy / yy) : 1 };
}

/** Every reading of every trial, at full precision. */
export function trialsCsv(stored: readonly Trial[], units: Units): string {
  const { rows: trials, unitOf } = shownTrials(stored, units);
  const names = QUANTITY_NAMES.filter((name) => trials.some(({ values }) => values[name] !== undefined));
  const titles = inEnglish(() =>
    names.map((name) => [shownAs(name, units).label, unitOf(name)].filter(Boolean).join(' in ')),
  );
  const rows = trials.map(({ scene, body, values }) => [
    csvText(scene),
    csvText(body),
    ...names.map((name) => values[name]),
  ]);
  // Without the byte order mark, spreadsheets garble units such as M☉.
  return `\uFEFF${[['Scene', 'Body', ...titles.map(csvText)], ...rows].map((row) => row.join()).join('\n')}\n`;
}
