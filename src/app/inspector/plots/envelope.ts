/** The extremes of each line over a stretch of ticks, and when they were reached. NaN where a line has no value. */
export interface Stretch {
  from: number;
  to: number;
  low: number[];
  high: number[];
  lowAt: number[];
  highAt: number[];
}

/** More than a plot has pixels across, once each gives two points. */
export const MOST_STRETCHES = 768;

/**
 * Lines of any length in fixed memory. Time is cut into equal stretches, which double as it grows, and each
 * keeps its lowest and highest values, so no peak is lost. Values may come in any order, and more than once.
 */
export class Envelope {
  private slots: (Stretch | undefined)[] = [];
  private ticksPerSlot = 1;

  get stretches(): Stretch[] {
    return this.slots.filter((stretch) => stretch !== undefined);
  }

  add(tick: number, values: readonly number[]): void {
    const stretch = this.stretchOver(tick, tick, values.length);
    for (let line = 0; line < values.length; line++) take(stretch, line, values[line], tick);
  }

  /** Takes in the stretches of an envelope that reaches no later than this one will. */
  merge(stretches: readonly Stretch[]): void {
    for (const { from, to, low, high, lowAt, highAt } of stretches) {
      const stretch = this.stretchOver(from, to, low.length);
      for (let line = 0; line < low.length; line++) {
        take(stretch, line, low[line], lowAt[line]);
        take(stretch, line, high[line], highAt[line]);
      }
    }
  }

  /** Each stretch gives its two extremes at its two ends, in the order that they came. */
  points(lineCount: number): { ticks: number[]; lines: number[][] } {
    const ticks: number[] = [];
    const lines = Array.from({ length: lineCount }, (): number[] => []);
    for (const { from, to, low, high, lowAt, highAt } of this.stretches) {
      ticks.push(...(to > from ? [from, to] : [from]));
      lines.forEach((values, line) => {
        const rises = lowAt[line] <= highAt[line];
        values.push(rises ? low[line] : high[line]);
        if (to > from) values.push(rises ? high[line] : low[line]);
      });
    }
    return { ticks, lines };
  }

  private stretchOver(from: number, to: number, lineCount: number): Stretch {
    while (to >= MOST_STRETCHES * this.ticksPerSlot) {
      const finer = this.stretches;
      this.slots = [];
      this.ticksPerSlot *= 2;
      this.merge(finer);
    }
    const slot = Math.floor(from / this.ticksPerSlot);
    let stretch = this.slots[slot];
    if (!stretch) {
      const none = (): number[] => Array(lineCount).fill(Number.NaN);
      stretch = { from, to, low: none(), high: none(), lowAt: none(), highAt: none() };
      this.slots[slot] = stretch;
    }
    stretch.from = Math.min(stretch.from, from);
    stretch.to = Math.max(stretch.to, to);
    return stretch;
  }
}

function take({ low, high, lowAt, highAt }: Stretch, line: number, value: number, tick: number): void {
  if (!Number.isFinite(value)) return;
  if (!(low[line] <= value)) {
    low[line] = value;
    lowAt[line] = tick;
  }
  if (!(high[line] >= value)) {
    high[line] = value;
    highAt[line] = tick;
  }
}
