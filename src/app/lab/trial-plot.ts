import type { Point } from '../../core/geometry.ts';
import { formatFixed } from '../../core/locale.ts';
import { formatQuantity } from '../../core/numbers.ts';
import { t } from '../../core/words.ts';
import type { ChartSpec } from '../inspector/chart.ts';
import { axisOf, type Columns, cellOf, fitLine, slopeUnit, type Trial, type UnitOf } from './trials.ts';

/** An intercept this small beside the values is no part of the result. */
const NEGLIGIBLE = 1e-6;

/** One column against another, with the line that fits best. */
export function trialPlot(rows: readonly Trial[], columns: Columns, unitOf: UnitOf): ChartSpec {
  const points = rows
    .map((row) => ({ x: cellOf(row, columns.x), y: cellOf(row, columns.y) }))
    .filter((point): point is Point => point.x !== undefined && point.y !== undefined)
    .sort((a, b) => a.x - b.x);
  const [x, y] = [axisOf(columns.x, unitOf), axisOf(columns.y, unitOf)];
  const series: ChartSpec['series'] = [
    { label: t('Measured'), colour: '#ffb454', look: 'points', values: points.map((point) => point.y) },
  ];
  const fit = fitLine(points);
  if (fit) {
    const { slope, intercept, rSquared } = fit;
    const largest = Math.max(...points.map((point) => Math.abs(point.y)));
    const offset = Math.abs(intercept) < NEGLIGIBLE * largest ? 0 : intercept;
    const label = t('Slope {slope}, intercept {intercept}, R² = {fit}', {
      slope: formatQuantity(slope, slopeUnit(x, y), 4),
      intercept: formatQuantity(offset, y.unit, 3),
      fit: formatFixed(rSquared, 4),
    });
    series.push({
      label,
      colour: '#5ee6ff',
      look: 'dashes',
      values: points.map((point) => intercept + slope * point.x),
    });
  }
  return {
    title: t('{y} against {x}', { y: y.label, x: x.label }),
    x,
    y,
    xs: points.map((point) => point.x),
    series,
    scatter: true,
  };
}
