import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { formatNumber, superscript } from '../../core/numbers.ts';
import { daylightShade, PAPER } from '../../render/daylight.ts';
import { FONT } from '../../render/paint.ts';
import { createPen } from '../../render/sprite.ts';

export interface Axis {
  label: string;
  unit: string;
}

export interface Series {
  label: string;
  colour: string;
  values: (number | null)[];
  look?: 'dashes' | 'points';
}

export interface ChartSpec {
  title: string;
  x: Axis;
  y: Axis;
  /** Ascending. */
  xs: number[];
  series: Series[];
  /** The y axis spans at least this, so that rounding in a constant does not fill the plot. */
  leastSpan?: number;
  /** The values are logarithms, and the axis shows powers of ten. */
  logarithmic?: boolean;
  /** Leaves room around the points, and takes in the origin. */
  scatter?: boolean;
  /** The y axis fits the values, and need not take in 0. */
  closeUp?: boolean;
  /** Where on the x axis the present is. */
  marker?: number;
}

export interface ChartLook {
  width: number;
  height: number;
  fontPx: number;
  light: boolean;
}

function tickText(value: number): string {
  return formatNumber(value, 7);
}

const PICTURE: ChartLook = { width: 1200, height: 720, fontPx: 24, light: true };
const PICTURE_MARGIN_PX = 24;
/** As a share of the font's size. */
const LETTER_WIDTH = 0.52;

function extentOf(values: readonly (number | null)[]): number {
  return values.reduce<number>((most, value) => Math.max(most, Math.abs(value ?? 0)), 0);
}

/** The power of ten that goes into an axis's label, which keeps its ticks short. */
function powerFor(extent: number): number {
  const power = extent > 0 ? Math.floor(Math.log10(extent)) : 0;
  return power >= -2 && power < 6 ? 0 : power;
}

function axisTitle({ label, unit }: Axis, power: number, mostLetters: number): string {
  const scale = [power !== 0 && `10${superscript(power)}`, unit].filter(Boolean).join(' ');
  if (!scale) return label;
  const whole = `${label} (${scale})`;
  return whole.length <= mostLetters ? whole : scale;
}

export function seriesColour({ colour }: Series, light: boolean): string {
  return light ? daylightShade(colour) : colour;
}

/** A uPlot of one spec, whose numbers may change while its series stay the same. */
export class Chart {
  private readonly plot: uPlot;
  private spec: ChartSpec;
  private powers = { x: 0, y: 0 };

  constructor(holder: HTMLElement, spec: ChartSpec, { width, height, fontPx, light }: ChartLook) {
    this.spec = spec;
    const axis = (name: 'x' | 'y'): uPlot.Axis => ({
      stroke: light ? '#10162e' : '#c5cff0',
      font: `${fontPx}px ${FONT}`,
      labelFont: `600 ${fontPx}px ${FONT}`,
      labelSize: fontPx * 1.5,
      // A short axis has room only for its unit.
      label: () =>
        axisTitle(
          this.spec[name],
          this.powers[name],
          (name === 'x' ? width : height) / fontPx / LETTER_WIDTH - 5,
        ),
      size: fontPx * (name === 'x' ? 1.9 : 4.2),
      space: fontPx * (name === 'x' ? 4.6 : 2.4),
      grid: { stroke: light ? '#10162e22' : '#ffffff17', width: 1 },
      ticks: { show: false },
      ...(name === 'y' && spec.logarithmic
        ? { incrs: [1, 2, 4, 8], values: (_, ticks) => ticks.map((power) => `10${superscript(power)}`) }
        : { values: (_, ticks) => ticks.map(tickText) }),
    });
    const series = spec.series.map((each): uPlot.Series => {
      const stroke = seriesColour(each, light);
      const points = { show: each.look === 'points', size: fontPx * 0.7, fill: stroke };
      const dash = each.look === 'dashes' ? [fontPx / 2, fontPx / 2] : undefined;
      return {
        stroke,
        points,
        dash,
        width: fontPx / 7,
        // Points snapped to pixels make a staircase of a smooth curve.
        pxAlign: 0,
        ...(points.show && { paths: () => null }),
      };
    });
    const options: uPlot.Options = {
      width,
      height,
      legend: { show: false },
      cursor: { show: false },
      padding: [fontPx, fontPx * 1.9, 0, 0],
      scales: {
        x: { time: false, range: () => this.xRange() },
        y: { range: (_, low, high) => this.yRange(low ?? 0, high ?? 0) },
      },
      axes: [axis('x'), axis('y')],
      series: [{}, ...series],
      hooks: { draw: [(plot) => this.drawMarker(plot, light)] },
    };
    this.plot = new uPlot(options, this.scaled(), holder);
  }

  get canvas(): HTMLCanvasElement {
    return this.plot.ctx.canvas;
  }

  update(spec: ChartSpec): void {
    this.spec = spec;
    this.plot.setData(this.scaled());
  }

  dispose(): void {
    this.plot.destroy();
  }

  private drawMarker({ ctx: pen, bbox, valToPos }: uPlot, light: boolean): void {
    if (this.spec.marker === undefined) return;
    const x = valToPos(this.spec.marker / 10 ** this.powers.x, 'x', true);
    pen.save();
    pen.fillStyle = light ? '#10162e' : '#ffffff';
    pen.fillRect(x - devicePixelRatio / 2, bbox.top, devicePixelRatio, bbox.height);
    pen.restore();
  }

  private scaled(): uPlot.AlignedData {
    const { xs, series, leastSpan = 0, logarithmic } = this.spec;
    const yExtent = Math.max(leastSpan, ...series.map(({ values }) => extentOf(values)));
    this.powers = { x: powerFor(extentOf(xs)), y: logarithmic ? 0 : powerFor(yExtent) };
    const [xUnit, yUnit] = [10 ** this.powers.x, 10 ** this.powers.y];
    return [xs.map((x) => x / xUnit), ...series.map(({ values }) => values.map((y) => y && y / yUnit))];
  }

  private xRange(): [number, number] {
    const { xs, scatter } = this.spec;
    const [low, high] = [xs[0] ?? 0, xs.at(-1) ?? 0].map((x) => x / 10 ** this.powers.x);
    if (!scatter) return [low, high > low ? high : low + 1];
    const margin = 0.06 * (Math.max(0, high) - Math.min(0, low)) || 1;
    return [low < 0 ? low - margin : 0, Math.max(0, high) + margin];
  }

  /** A linear axis usually takes in zero, so that the size of a change can be judged. */
  private yRange(low: number, high: number): [number, number] {
    if (this.spec.logarithmic) return [Math.floor(low - 0.5), Math.ceil(high + 0.5)];
    const [bottom, top] = this.spec.closeUp ? [low, high] : [Math.min(0, low), Math.max(0, high)];
    const least = (this.spec.leastSpan ?? 0) / 10 ** this.powers.y;
    const margin = Math.max(0.07 * (top - bottom), (least - (top - bottom)) / 2) || 1;
    return [this.spec.scatter && bottom === 0 ? 0 : bottom - margin, top + margin];
  }
}

/** The chart on white, with its title and legend, for a worksheet. */
export async function chartPicture(spec: ChartSpec): Promise<Blob> {
  const chart = new Chart(document.createElement('div'), spec, PICTURE);
  // uPlot draws in a microtask.
  await Promise.resolve();
  const { width, height, fontPx } = PICTURE;
  const margin = PICTURE_MARGIN_PX;
  const top = margin + 3.4 * fontPx;
  const pen = createPen(width + 2 * margin, height + top + margin);
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.drawImage(chart.canvas, margin, top, width, height);
  chart.dispose();
  pen.fillStyle = '#10162e';
  pen.font = `700 ${1.3 * fontPx}px ${FONT}`;
  pen.fillText(spec.title, margin, margin + 1.2 * fontPx, width);
  pen.font = `600 ${fontPx}px ${FONT}`;
  let x = margin;
  for (const series of spec.series) {
    const text = `${{ dashes: '╍', points: '●', line: '━' }[series.look ?? 'line']} ${series.label}`;
    pen.fillStyle = seriesColour(series, true);
    pen.fillText(text, x, margin + 2.9 * fontPx);
    x += pen.measureText(text).width + fontPx;
  }
  return new Promise((resolve) => pen.canvas.toBlob((blob) => resolve(blob as Blob)));
}
