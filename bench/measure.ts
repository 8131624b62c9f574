/** One line of the table. */
export interface Row {
  measure: string;
  result: string;
  /** What the result was compared with, or how it came about. */
  detail?: string;
  target?: string;
  met?: boolean;
}

/** Each file in bench/sections exports one of these as `measure`, and is run by its name. */
export type Section = (seed: number) => Row[] | Promise<Row[]>;

/** Processor time, which other programs disturb far less than they do the clock. */
export function cpuMilliseconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Runs the contenders in turn, once to warm up and then for some rounds, and returns each one's median. */
export function interleave(rounds: number, ...contenders: (() => number)[]): number[] {
  const results = Array.from({ length: rounds + 1 }, () => contenders.map((run) => run())).slice(1);
  return contenders.map((_, index) => median(results.map((round) => round[index])));
}

/** A contender that gives the mean milliseconds of some calls in a row. */
export function timed(calls: number, work: () => void): () => number {
  return () =>
    cpuMilliseconds(() => {
      for (let call = 0; call < calls; call++) work();
    }) / calls;
}

/** Three significant digits. */
export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

export function atLeast(value: number, least: number, unit: string): Omit<Row, 'measure'> {
  return { result: `${figure(value)}${unit}`, target: `≥ ${figure(least)}${unit}`, met: value >= least };
}

export function atMost(value: number, most: number, unit: string): Omit<Row, 'measure'> {
  return { result: `${figure(value)}${unit}`, target: `≤ ${figure(most)}${unit}`, met: value <= most };
}

export function errorAtMost(error: number, most: number): Omit<Row, 'measure'> {
  return { result: error.toExponential(1), target: `≤ ${most.toExponential(0)}`, met: error <= most };
}
