import { accelerations } from '../../src/physics/forces.ts';
import { netForce, relativeErrors, sampleExactly } from '../accuracy.ts';
import { atMost, errorAtMost, figure, interleave, type Row, type Section, timed } from '../measure.ts';
import { barnesHut, exactSumTime } from '../peer.ts';
import { drawScene, SCENE_NAMES, type SceneName } from '../scenes.ts';

const LAW = { gravity: 1e6, coulomb: 0 };

/** `checked` bodies are compared with the direct sum; `calls` evaluations make one timing. */
const SIZES = [
  { count: 1000, checked: 1000, calls: 40, rounds: 7 },
  { count: 10_000, checked: 2000, calls: 5, rounds: 5 },
  { count: 100_000, checked: 500, calls: 1, rounds: 3 },
];

function prepare(name: SceneName, count: number, seed: number) {
  const bodies = drawScene(name, count, seed);
  const ax = new Float64Array(count);
  const ay = new Float64Array(count);
  return { bodies, ax, ay, evaluate: (): void => accelerations(bodies, LAW, ax, ay) };
}

interface Race {
  row: Row;
  rms: number;
  p99: number;
  net: number;
}

function race(name: SceneName, size: (typeof SIZES)[number], seed: number): Race {
  const { bodies, ax, ay, evaluate } = prepare(name, size.count, seed);
  evaluate();
  const samples = sampleExactly(bodies, LAW, size.checked);
  const { rms, p99 } = relativeErrors(samples, (i) => ({ x: ax[i], y: ay[i] }));
  const peer = barnesHut(bodies, LAW.gravity, samples);
  const [ours, exact, theirs] = interleave(
    size.rounds,
    timed(size.calls, evaluate),
    exactSumTime(bodies),
    peer.time,
  );
  const row = {
    measure: `Forces: ${name}, ${figure(size.count)}`,
    result: `${figure(ours)} ms at ${rms.toExponential(1)}`,
    detail: `exact sum ${figure(exact)} ms (${figure(exact / ours)}×); ngraph ${figure(theirs)} ms at ${peer.rms.toExponential(1)} (${figure(theirs / ours)}×)`,
  };
  return { row, rms, p99, net: netForce(bodies, ax, ay) };
}

function growth(name: SceneName, seed: number): Row {
  const [small, large] = interleave(
    5,
    timed(10, prepare(name, 10_000, seed).evaluate),
    timed(1, prepare(name, 100_000, seed).evaluate),
  );
  return { measure: `Time from 10,000 to 100,000: ${name}`, ...atMost(large / small, 14, '×') };
}

/** The engine keeps everything in typed arrays, so all of the process's together are an upper bound. */
function memory(seed: number): Row {
  prepare('clumps', 100_000, seed).evaluate();
  return { measure: 'Memory at 100,000', ...atMost(process.memoryUsage().arrayBuffers / 1e6, 100, ' MB') };
}

export const measure: Section = (seed) => {
  const memoryRow = memory(seed);
  const races = SIZES.flatMap((size) => SCENE_NAMES.map((name) => race(name, size, seed)));
  const worst = (key: 'rms' | 'p99' | 'net'): number => Math.max(...races.map((result) => result[key]));
  return [
    ...races.map(({ row }) => row),
    { measure: 'Force error, RMS, worst scene', ...errorAtMost(worst('rms'), 1e-3) },
    { measure: 'Force error, 99th percentile, worst scene', ...errorAtMost(worst('p99'), 1e-2) },
    { measure: 'Net force, worst scene', ...errorAtMost(worst('net'), 1e-12) },
    ...SCENE_NAMES.map((name) => growth(name, seed)),
    memoryRow,
  ];
};
