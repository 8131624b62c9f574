import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import hohmannTransfer from '../../../games/lab/levels/hohmann-transfer.json';
import jupiterAndSaturn from '../../../games/lab/levels/jupiter-and-saturn.json';
import { findModel } from '../../../games/models.ts';
import { inspected } from '../test-inspection.ts';
import { Chronicler, MOST_APPROACHES } from './chronicle.ts';
import { Envelope, MOST_STRETCHES } from './envelope.ts';
import { PlotKeeper } from './keeper.ts';
import { probeFor } from './kinds.ts';
import { plotSpec } from './spec.ts';

const model = findModel('lab');
const parse = (json) => v.parse(model.game.levelSchema, json);
const sun = { name: 'Sun', mass: 1, x: 0, y: 0, pinned: true };
const orbiting = (name, orbit) => ({ name, mass: 0, orbit: { around: 'Sun', ...orbit } });
const scene = (bodies, step, view) =>
  parse({
    format: 1,
    game: 'lab',
    gravity: 1,
    step,
    bodies: [sun, ...bodies],
    view: { selected: 'A', ...view },
  });

/** A plot whose worker answers on the test's own thread. */
function plotted(level, name) {
  const { inspection, runTo } = inspected(model, level);
  const workers = [];
  const startWorker = () => {
    let chronicler: Chronicler;
    const service = {
      openPlot: async (source, probe) => {
        chronicler = new Chronicler(model, source, probe);
      },
      plotTo: async (tick) => chronicler.runTo(tick, 20),
    };
    workers.push(service);
    return { service, stop() {} };
  };
  const keeper = new PlotKeeper(inspection, probeFor(inspection, name), () => level, startWorker);
  const spec = async () => {
    await keeper.update();
    return plotSpec(inspection, keeper.probe, keeper.chronicle.envelope);
  };
  return { inspection, runTo, keeper, workers, spec };
}

test('an envelope keeps a peak of one tick in a run of any length, in any order and in bounded room', () => {
  const point = fc.tuple(fc.nat(1e9), fc.integer({ min: -1000, max: 1000 }));
  fc.assert(
    fc.property(fc.array(point, { minLength: 1, maxLength: 3000, size: 'max' }), (drawn) => {
      const points = [...new Map(drawn)];
      const envelope = new Envelope();
      for (const [tick, value] of points) envelope.add(tick, [value]);
      const { ticks, lines } = envelope.points(1);
      const values = points.map(([, value]) => value);
      expect([Math.min(...lines[0]), Math.max(...lines[0])]).toEqual([
        Math.min(...values),
        Math.max(...values),
      ]);
      expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
      expect(ticks.length).toBeLessThanOrEqual(2 * MOST_STRETCHES);
    }),
    { numRuns: 20 },
  );
});

test('the peak of speed shows although it falls between two samples, and so does the start', async () => {
  const period = 2 * Math.PI;
  const level = scene([orbiting('A', { a: 1, e: 0.9, meanAnomaly: 180 })], period / 1002, { speed: 60 });
  const { runTo, spec } = plotted(level, 'velocity');
  runTo(0.9 * period);
  const { xs, series } = await spec();
  expect(xs[0]).toBe(0);
  expect(Math.max(...series[2].values)).toBeCloseTo(Math.sqrt(1.9 / 0.1), 8);
  // It starts on the left and goes anticlockwise, which is down the screen.
  expect(series[1].values[0]).toBeCloseTo(-Math.sqrt(0.1 / 1.9), 8);
});

test('a run that is watched tick by tick needs no worker, and a changed one is plotted afresh', async () => {
  const { inspection, runTo, spec, workers } = plotted(scene([orbiting('A', { a: 1 })], 0.01), 'position');
  await spec();
  runTo(3);
  expect((await spec()).xs.at(-1)).toBeCloseTo(3, 9);
  inspection.playfield.run.seek(100);
  expect((await spec()).marker).toBeCloseTo(1, 9);
  runTo(1.5);
  expect((await spec()).xs.at(-1)).toBeCloseTo(1.5, 9);
  expect(workers).toEqual([]);
});

test('a body that was never sampled is plotted from the start', async () => {
  const others = Array.from({ length: 100 }, (_, i) => orbiting(`Rock ${i}`, { a: 2 + i }));
  const { runTo, spec } = plotted(scene([...others, orbiting('A', { a: 1 })], 0.1), 'distance');
  runTo(2);
  expect((await spec()).series[0].values).toEqual(Array(21).fill(expect.closeTo(1, 6)));
});

test('a closest approach is found inside a step that is far longer than the pass', async () => {
  const level = scene([orbiting('A', { a: 1, e: 0.999, meanAnomaly: 180 })], 0.37, { plotPartner: 'Sun' });
  const { runTo, spec, keeper } = plotted(level, 'separation');
  runTo(100);
  expect(Math.min(...(await spec()).series[0].values)).toBeCloseTo(0.001, 9);
  expect(keeper.chronicle.approaches).toHaveLength(MOST_APPROACHES);
  for (const { time, distance, speed } of keeper.chronicle.approaches) {
    expect((time / Math.PI) % 2).toBeCloseTo(1, 6);
    expect([distance, speed]).toEqual([expect.closeTo(0.001, 9), expect.closeTo(Math.sqrt(1999), 4)]);
  }
});

test('a burn or a bounce within a step is no closer, and no farther, than it was', async () => {
  const closest = async (level, until) => {
    const { runTo, spec, keeper } = plotted(level, 'separation');
    runTo(until);
    await spec();
    return keeper.chronicle.approaches[0];
  };
  // The second burn of a Hohmann transfer, 0.5587 AU/yr, stops the probe beside Mars.
  const arrival = await closest(parse(hohmannTransfer), 1);
  expect(arrival.distance).toBeLessThan(1e-8);
  expect(arrival.speed).toBeCloseTo(0.5587, 2);
  const ball = (name, x, vx) => ({ name, mass: 1, x, y: 0, vx, radius: 0.5 });
  const bodies = [ball('A', 0, 1), ball('B', 2.3, 0)];
  const level = parse({
    format: 1,
    game: 'lab',
    gravity: 0,
    step: 0.5,
    contact: 'bounce',
    bodies,
    view: { selected: 'A' },
  });
  expect(await closest(level, 3)).toEqual({
    time: expect.closeTo(1.3, 6),
    distance: expect.closeTo(1, 6),
    speed: 1,
  });
});

test('two planets pass once in each synodic period, and a circle has no closest approach', async () => {
  const bodies = [orbiting('A', { a: 1 }), orbiting('B', { a: 4, trueAnomaly: 44 })];
  const passes = async (plotPartner) => {
    const { runTo, spec, keeper } = plotted(scene(bodies, 0.1, { plotPartner }), 'separation');
    runTo(10);
    await spec();
    return keeper.chronicle.approaches.toSorted((a, b) => a.time - b.time);
  };
  expect(await passes('B')).toEqual(
    [44, 404].map((degrees) => ({
      time: expect.closeTo((degrees * Math.PI) / 180 / (7 / 8), 4),
      distance: expect.closeTo(3, 5),
      speed: expect.closeTo(0.5, 4),
    })),
  );
  expect(await passes('Sun')).toEqual([]);
  expect((await plotted(scene(bodies, 0.1), 'angle-between').spec()).figures).toEqual(['44°']);
});

test.each([
  ['semi-major-axis', '2\u00a0px'],
  ['eccentricity', '0.3'],
  ['periapsis-direction', '250°'],
])('the %s is that of the orbit', async (name, figure) => {
  const { runTo, spec } = plotted(scene([orbiting('A', { a: 2, e: 0.3, periapsisAngle: 250 })], 0.1), name);
  runTo(5);
  expect((await spec()).figures).toEqual([figure]);
});

test('in 100,000 years the eccentricities of Jupiter and Saturn trade places and back, twice', async () => {
  // Longer steps than the scene's own keep this quick, and give the same curves.
  const level = parse({ ...jupiterAndSaturn, step: 2 });
  const { inspection, spec } = plotted(level, level.view.plot);
  inspection.playfield.run.length = 100_000 / level.step;
  const { xs, series } = await spec();
  const [jupiter, saturn] = series.map(({ values }) => values);
  const lead = saturn.map((value, i) => value - jupiter[i]);
  const swaps = [];
  for (const [i, gap] of lead.entries()) if (gap * (swaps.length % 2 ? -1 : 1) < -0.02) swaps.push(xs[i]);
  expect(swaps).toHaveLength(4);
  // The two modes of the real planets beat every 54,000 years.
  expect((swaps[2] - swaps[0]) / 54_000).toBeCloseTo(1, 1);
  expect([jupiter, saturn].flatMap((values) => [Math.min(...values), Math.max(...values)])).toEqual(
    [0.026, 0.061, 0.01, 0.087].map((value) => expect.closeTo(value, 2)),
  );
});
