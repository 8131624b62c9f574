import { formatIn } from '../../../core/measures.ts';
import { unitLabel } from '../../../core/unit-names.ts';
import { unitFor } from '../../../core/units.ts';
import { shownText, t } from '../../../core/words.ts';
import { totals } from '../../../physics/totals.ts';
import type { ChartSpec } from '../chart.ts';
import { WINDOW_SAMPLES } from '../history.ts';
import type { Inspection } from '../inspection.ts';
import { CROWD_BODIES, quickTotals, type Sample } from '../sample.ts';
import { Envelope } from './envelope.ts';
import { linesOf, PLOT_KINDS } from './kinds.ts';
import { measure, type Probe } from './probes.ts';

const COLOURS = ['#5ee6ff', '#ffb454', '#7ee8a2'];
/** A close-up spans at least this share of its values. */
const CLOSEST_UP = 1e-3;

function presentFor(inspection: Inspection, { name }: Probe): Sample {
  const { present, history, laws } = inspection;
  if (PLOT_KINDS[name].of === 'system')
    present.totals =
      history.at(present.time)?.totals ??
      (present.count > CROWD_BODIES ? quickTotals(present) : totals(present, laws));
  return present;
}

/** The last minute of play, up to the present. */
export function lastMinute(inspection: Inspection, probe: Probe): { envelope: Envelope; start: number } {
  const { history, playfield, time } = inspection;
  const start = Math.max(0, time - WINDOW_SAMPLES * history.sampleTime);
  const envelope = new Envelope();
  for (const sample of history.before(presentFor(inspection, probe))) {
    if (sample.time < start) break;
    const values = measure(probe, sample);
    if (values) envelope.add((sample.time - start) / playfield.secondsPerTick, values);
  }
  return { envelope, start };
}

function subjectOf(inspection: Inspection, { name, pairings }: Probe): string {
  const { label, of } = PLOT_KINDS[name];
  const quantity = label();
  if (of === 'pair' || pairings.length > 1) return quantity;
  return of === 'system'
    ? t('{quantity} of all the bodies', { quantity })
    : t('{quantity} of {body}', { quantity, body: inspection.shownNameOf(inspection.selected.value) });
}

export type PlotSpec = ChartSpec & { figures: string[] };

/** An envelope whose ticks count from the time `start`, in the units of the screen, with each line's present value. */
export function plotSpec(inspection: Inspection, probe: Probe, envelope: Envelope, start = 0): PlotSpec {
  const { units, playfield, time } = inspection;
  const kind = PLOT_KINDS[probe.name];
  const lines = linesOf(inspection, probe);
  const points = envelope.points(lines.length);
  const times = points.ticks.map((tick) => start + tick * playfield.secondsPerTick);
  const latest = points.lines.map((values) => ((times.at(-1) ?? 0) <= time ? values.at(-1) : undefined));
  // A crowd's energy is not known at every tick.
  const now = measure(probe, presentFor(inspection, probe)) ?? latest;
  const largest = points.lines.flat().reduce((most, value) => Math.max(most, Math.abs(value) || 0), 0);
  const leastSpan = kind.closeUp ? CLOSEST_UP * largest : (kind.leastSpan?.(inspection) ?? 0);
  const across = unitFor(units, 'time', times.at(-1) ?? 0);
  const up = unitFor(units, kind.measure, Math.max(largest, leastSpan));
  return {
    title: `${shownText(playfield.run.level.name)}: ${subjectOf(inspection, probe)}`,
    x: { label: t('Time'), unit: unitLabel(across.name) },
    y: { label: kind.label(), unit: kind.measure === 'angle' ? t('degrees') : unitLabel(up.name) },
    xs: times.map((each) => each / across.size),
    // Of three lines the last is their sum or their magnitude.
    series: lines.map(({ label, sign = 1 }, i) => ({
      label,
      colour: COLOURS[i],
      values: points.lines[i].map((value) => (Number.isNaN(value) ? null : (sign * value) / up.size)),
      look: i === 2 ? 'dashes' : undefined,
    })),
    leastSpan: leastSpan / up.size,
    closeUp: kind.closeUp,
    marker: time < (times.at(-1) ?? 0) ? time / across.size : undefined,
    figures: lines.map(({ sign = 1 }, i) => {
      const value = sign * (now[i] ?? Number.NaN);
      return formatIn(value ? unitFor(units, kind.measure, value) : up, value, 5);
    }),
  };
}
