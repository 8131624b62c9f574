import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test, vi } from 'vitest';
import { loadLevel } from '../../core/catalog.ts';
import { findEntry, findModel } from '../../games/models.ts';
import { loadSceneKit } from '../../games/views.ts';
import { Motion } from '../../render/motion.ts';
import { Run } from '../../timeline/run.ts';
import { History } from '../inspector/history.ts';
import { HistoryKeeper } from '../inspector/history-keeper.ts';
import { Inspection } from '../inspector/inspection.ts';
import { PlotKeeper } from '../inspector/plots/keeper.ts';
import { availablePlots, probeFor } from '../inspector/plots/kinds.ts';
import { plotSpec } from '../inspector/plots/spec.ts';
import { readBody } from '../inspector/readings.ts';
import { Changes } from './changes.ts';
import { fullFreedom, Hands } from './hands.ts';
import { MirroredRun } from './mirrored-run.ts';
import { ScenePlayback } from './scene-playback.ts';
import { sceneService } from './test-service.ts';

const model = findModel('lab');
const { game } = model;
const kit = await loadSceneKit();
const preset = (slug) => loadLevel(findEntry(`lab/${slug}`));

/** A bench without a screen. `painted` holds the time drawn on each frame, in ticks. */
async function bench(level) {
  const service = sceneService();
  const run = new MirroredRun(game, kit.changes, level, await service.open(level));
  const painted = [];
  const playfield = {
    model,
    run,
    secondsPerTick: level.step,
    motion: new Motion(),
    surface: {},
    refresh() {},
    paint: (_mode, _seconds, fraction) => painted.push(run.tick - 1 + fraction),
  };
  const inspection = new Inspection(playfield, { view: level.view, notable: level.bodies.length });
  const playback = new ScenePlayback(playfield, inspection, service);
  const frames = async (count) => {
    for (let i = 0; i < count; i++) {
      await new Promise(setImmediate);
      playback.frame(1 / 60);
    }
  };
  const goTo = async (time) => {
    playback.goTo(Math.round(time / level.step));
    do await frames(1);
    while (playback.playing.value);
    while (inspection.history.gapBefore(run.tick)) await frames(1);
  };
  await frames(1);
  return { run, inspection, playback, painted, frames, goTo };
}

test('whatever the controls did, the state and the past are those of a straight run', async () => {
  const level = preset('planets');
  const move = fc.oneof(
    fc.tuple(fc.constantFrom('seek', 'goTo'), fc.nat(400)),
    fc.tuple(fc.constant('step'), fc.constantFrom(1, -1)),
    fc.tuple(fc.constant('toggle')),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(move, fc.nat(6)), { maxLength: 12 }), async (moves) => {
      const { run, inspection, playback, frames } = await bench(level);
      for (const [[control, value], wait] of moves) {
        playback[control](value);
        await frames(wait);
      }
      if (playback.playing.value) playback.toggle();
      await frames(2);
      while (inspection.history.gapBefore(run.tick)) await frames(1);

      const straight = new Run(game, level);
      const seen = new History(level.step, inspection.history.sampling.stride, level.bodies.length);
      const keeper = new HistoryKeeper(model, straight, seen);
      while (straight.tick < run.tick) keeper.record(straight.advance({}));
      expect(game.bodies(run.state).x).toEqual(game.bodies(straight.state).x);
      const pastIn = (history) => [...history.before(inspection.present)].slice(1);
      expect(pastIn(inspection.history)).toEqual(pastIn(seen));
    }),
    { numRuns: 25 },
  );
});

test('whatever hands, undo and the clock did, the state and the past are those of the scene that results', async () => {
  const level = preset('sun-earth-moon');
  const [id, size] = [fc.nat(2), fc.integer({ min: 1, max: 9 })];
  const move = fc.oneof(
    fc.tuple(id, size).map(
      ([id, size]) =>
        ({ hands }) =>
          hands.move(id, { x: size / 4, y: id }, {}),
    ),
    fc.tuple(id, size).map(
      ([id, size]) =>
        ({ hands }) =>
          hands.setVelocity(id, { x: size, y: 1 }, {}),
    ),
    fc.tuple(id, size).map(
      ([id, size]) =>
        ({ hands }) =>
          hands.setMass(id, (size - 1) / 8, {}),
    ),
    fc.constantFrom('undo', 'redo').map(
      (way) =>
        ({ hands }) =>
          hands.changes[way](),
    ),
    fc.nat(200).map(
      (tick) =>
        ({ playback }) =>
          playback.goTo(tick),
    ),
    fc.constant(({ playback }) => playback.toggle()),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(move, fc.nat(6)), { maxLength: 20, size: 'max' }), async (moves) => {
      const made = await bench(level);
      const { run, inspection, playback, frames } = made;
      const hands = new Hands(
        inspection,
        playback,
        kit.changes,
        new Changes([]),
        fullFreedom(kit.changes),
        [],
      );
      for (const [act, wait] of moves) {
        act({ ...made, hands });
        await frames(wait);
      }
      await made.goTo((run.tick + 5) * level.step);

      const straight = new Run(game, v.parse(game.levelSchema, JSON.parse(JSON.stringify(run.level))));
      const seen = new History(level.step, inspection.history.sampling.stride, level.bodies.length);
      const keeper = new HistoryKeeper(model, straight, seen);
      while (straight.tick < run.tick) keeper.record(straight.advance({}));
      expect(run.stateBeforeChanges).toEqual(straight.state);
      const pastIn = (history) => [...history.before(inspection.present)].slice(1);
      expect(pastIn(inspection.history)).toEqual(pastIn(seen));
    }),
    { numRuns: 30 },
  );
});

test('a change by hand shows at once, and runs none of a long past again', async () => {
  const { run, inspection, playback, goTo, frames } = await bench(preset('kepler-ellipses'));
  await goTo(5);
  const hands = new Hands(inspection, playback, kit.changes, new Changes([]), fullFreedom(kit.changes), []);
  const steps = vi.spyOn(game, 'step');
  hands.move(1, { x: 3, y: 4 }, {});
  expect([inspection.bodies.x[1], inspection.bodies.y[1]]).toEqual([3, 4]);
  playback.step(1);
  await frames(3);
  expect(run.tick).toBe(5001);
  expect(steps.mock.calls.length).toBeLessThan(40);
  steps.mockRestore();
});

test('play draws the same stretch of time on every frame, in slow motion too', async () => {
  const { playback, painted, frames, inspection } = await bench(preset('kepler-ellipses'));
  playback.speed.value = 0.05;
  playback.toggle();
  await frames(40);
  const steps = painted.slice(5).map((tick, i) => tick - painted[i + 4]);
  expect(steps).toEqual(steps.map(() => expect.closeTo((0.05 * inspection.ticksPerSecond) / 60, 9)));
});

test('the way to a far time shows as play, and Pause ends it where it is', async () => {
  const { run, playback, frames } = await bench(preset('planets'));
  playback.goTo(1e12);
  expect(playback.playing.value).toBe(true);
  playback.toggle();
  await frames(3);
  expect([playback.playing.value, run.tick]).toEqual([false, 0]);
});

test("a satellite at the Moon's distance is timed, although its lap is far longer than the plots", async () => {
  const [mass, distance] = [5.972e24, 3.844e8];
  const speed = Math.sqrt((6.6743e-11 * mass) / distance);
  const period = (2 * Math.PI * distance) / speed;
  const bodies = [
    { mass, x: 0, y: 0 },
    { mass: 0, x: distance, y: 0, vy: -speed },
  ];
  const json = { ...kit.starters.find(({ slug }) => slug === 'satellite').json, bodies };
  const { inspection, goTo } = await bench(v.parse(game.levelSchema, json));
  await goTo(1.3 * period);
  expect(readBody(inspection, 1).values.lap / period).toBeCloseTo(1, 6);
  await goTo(0.9 * period);
  expect(readBody(inspection, 1).lapShare).toBeCloseTo(0.9, 4);
});

test('a history of any length stays small, and reaches back to the start', () => {
  const history = new History(1, 1, 96);
  for (let time = 0; time <= 300_000; time++) history.keep([{ time }], time);
  const past = [...history.before({ time: 300_000 })];
  expect(past.at(-1).time).toBe(0);
  expect(history.samples.size).toBeLessThan(10_000);
});

test('a crowd has every total at time 0', async () => {
  const { inspection } = await bench(preset('planet-formation'));
  for (const name of availablePlots(inspection)) {
    const keeper = new PlotKeeper(inspection, probeFor(inspection, name));
    await keeper.update();
    for (const { values } of plotSpec(inspection, keeper.probe, keeper.chronicle.envelope).series)
      expect(values.map(Number.isFinite)).toEqual([true]);
  }
});

test('at the greatest speed a frame holds many ticks and few samples, and the motion is the same', async () => {
  const level = preset('kepler-areas');
  const { run, playback, inspection, frames } = await bench(level);
  playback.speed.value = Infinity;
  playback.toggle();
  let count = 0;
  for (; run.tick < 20_000; count++) await frames(1);
  expect(inspection.history.samples.size).toBeLessThanOrEqual(130 * count);
  const plain = new Run(game, level);
  while (plain.tick < run.tick) plain.advance({});
  expect(run.state.bodies.x).toEqual(plain.state.bodies.x);
});
