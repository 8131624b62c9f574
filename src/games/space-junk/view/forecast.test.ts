import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../core/steps.ts';
import { game } from '../model/game.ts';
import { burnToward, DIRECTIONS } from '../model/input.ts';
import { Kind } from '../model/kinds.ts';
import { TRACING_STEPS } from '../model/preview.ts';
import { shipMotion } from '../model/state.ts';
import { forecastOrbit, forecastShot } from './forecast.ts';
import { Forecaster } from './forecaster.ts';
import { orbitOf, wayBack } from './orbit.ts';
import { levelWith, tick } from './test-levels.ts';

const heightAt = ({ points }, step) => Math.hypot(points[2 * step], points[2 * step + 1]);
/** At (0, −300) from a sun of mass 5, a circle takes 129.1 px/s. */
const shipAt = (speed) => ({ x: 0, y: -300, vx: -speed });

/** The tick on which the first wanted event happens, if one does within `ticks`. */
function firstEvent(level, state, ticks, wanted, burn = 0) {
  for (let step = 1; step <= ticks; step++)
    if (tick(level, state, step === 1 ? burn : 0).some(wanted)) return step;
  return undefined;
}

test('the lowest and highest points are those of the ellipse, and the line closes after one lap', () => {
  const level = levelWith({ ship: { x: 0, y: -300, vx: -110, vy: 30 } });
  const state = game.start(level, 1);
  const forecast = finish(forecastOrbit(level, state));
  const axis = 1 / (2 / 300 - (110 ** 2 + 30 ** 2) / 5e6);
  const eccentricity = Math.sqrt(1 - (300 * 110) ** 2 / (5e6 * axis));
  expect(heightAt(forecast, forecast.low)).toBeCloseTo(axis * (1 - eccentricity), 0);
  expect(heightAt(forecast, forecast.high)).toBeCloseTo(axis * (1 + eccentricity), 0);
  expect(orbitOf(level, state).highest).toBeCloseTo(axis * (1 + eccentricity), 6);
  expect(Math.abs(forecast.end - 120 * Math.PI * Math.sqrt(axis ** 3 / 5e6))).toBeLessThan(2);
  expect(forecast.crash).toBeUndefined();
});

test('a round orbit has no lowest or highest point to jump about', () => {
  const level = levelWith({ ship: shipAt(129.1) });
  const { low, high } = finish(forecastOrbit(level, game.start(level, 1)));
  expect([low, high]).toEqual([undefined, undefined]);
});

test('the sun warning names the tick on which the ship touches it', () => {
  const level = levelWith({ ship: shipAt(30) });
  const state = game.start(level, 1);
  const { crash, end } = finish(forecastOrbit(level, state));
  expect(crash.path.kind).toBe(Kind.sun);
  expect([crash.step, end]).toEqual(
    Array(2).fill(firstEvent(level, state, 600, ({ type }) => type === 'flare')),
  );
});

test('a catch or a hit is promised exactly when it then happens', () => {
  const outcomes = new Set();
  for (let burn = 1; burn <= DIRECTIONS; burn += 2) {
    const target = { x: -150, y: -260, vx: -100, vy: 65, mass: 1e-9 };
    const catching = levelWith({
      ship: shipAt(129.1),
      bodies: [{ kind: 'sun' }, { kind: 'unobtainium', ...target }],
    });
    const chase = game.start(catching, 1);
    const { meeting, end } = finish(forecastOrbit(catching, chase, burn));
    const caught = firstEvent(catching, chase, end, ({ type }) => type === 'collect', burn);
    expect(meeting?.gap === 0 ? meeting.step : undefined).toBe(caught);

    const shooting = levelWith({
      ship: shipAt(129.1),
      junk: { seconds: 0 },
      bodies: [{ kind: 'sun' }, { kind: 'junk', ...target }],
    });
    const duel = game.start(shooting, 1);
    const { hit, points } = forecastShot(shooting, duel, burn);
    const struck = firstEvent(
      shooting,
      duel,
      points.length / 2 - 1,
      ({ type }) => type === 'explosion',
      burn,
    );
    expect(hit?.step).toBe(struck);
    outcomes.add(caught ? 'caught' : 'passed').add(struck ? 'struck' : 'missed');
  }
  expect(outcomes.size).toBe(4);
});

test('the line on screen stays within half a pixel of the ship, through burns and among other bodies', () => {
  const level = levelWith({
    groups: [
      { kind: 'planet', count: 5 },
      { kind: 'unobtainium', count: 10 },
    ],
  });
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: DIRECTIONS }), (seed, burn) => {
      const state = game.start(level, seed);
      const forecaster = new Forecaster(level, () => 0);
      while (state.tick < 240 && state.phase === 'playing') {
        forecaster.react(tick(level, state, state.tick % 70 === 5 ? burn : 0));
        forecaster.update(state, 0, 0);
        const { points, tick: made } = forecaster.coasting;
        const { x, y } = shipMotion(state);
        const step = state.tick - made;
        expect(Math.hypot(points[2 * step] - x, points[2 * step + 1] - y)).toBeLessThan(0.5);
      }
    }),
    { numRuns: 8 },
  );
});

test('on a slow device the line catches up with the ship in a few frames, even while it burns on every tick', () => {
  const level = levelWith({ ship: { ...shipAt(129.1), burnTicks: 1 }, kick: 1 });
  const state = game.start(level, 1);
  let ms = 0;
  const forecaster = new Forecaster(level, () => (ms += 100));
  const frame = (burn) => {
    forecaster.react(tick(level, state, burn));
    forecaster.update(state, burn, 0);
    return state.tick - forecaster.coasting.tick;
  };
  const lags = Array.from({ length: 40 }, () => frame(1));
  // Two forecasts end to end, and the three frames among them that go to the exhaust's line.
  expect(Math.max(...lags)).toBe(2 * (TRACING_STEPS - 1) + 3);
  for (let i = 0; i < 2 * TRACING_STEPS; i++) frame(0);
  const step = frame(0);
  const { points } = forecaster.coasting;
  const { x, y } = shipMotion(state);
  expect(Math.hypot(points[2 * step] - x, points[2 * step + 1] - y)).toBeLessThan(0.5);
});

test('a ship that follows the arrow comes back from any flight', () => {
  const part = (most) => fc.integer({ min: -most, max: most });
  fc.assert(
    fc.property(fc.integer({ min: 900, max: 3000 }), part(500), part(500), (x, vx, vy) => {
      const level = levelWith({ ship: { x, y: 0, vx, vy } });
      const state = game.start(level, 1);
      const height = () => Math.hypot(shipMotion(state).x, shipMotion(state).y);
      while (height() > level.rim && state.tick < 120 * 60) {
        const way = wayBack(level, state);
        tick(level, state, way ? burnToward(way.x, way.y) : 0);
      }
      expect(height()).toBeLessThanOrEqual(level.rim);
    }),
    { numRuns: 25 },
  );
  const calm = levelWith();
  expect(wayBack(calm, game.start(calm, 1))).toBeUndefined();
});
