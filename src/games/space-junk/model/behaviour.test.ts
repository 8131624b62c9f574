import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSICS, freeSpace, indicesOf, levelWith, play, shipped } from '../testing.ts';
import { Kind } from './kinds.ts';
import { start } from './start.ts';

const distanceFromSun = ({ bodies, reference }, i) =>
  Math.hypot(bodies.x[i] - reference.x, bodies.y[i] - reference.y);
const ofType = (events, type) => events.filter((event) => event.type === type);

test.each(CLASSICS)('an idle ship is unhurt for the first 3 s of %s', (slug) => {
  const level = shipped(slug);
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const state = start(level, seed);
      expect(ofType(play(level, state, 180), 'launch')).toEqual([]);
      expect(state.damage).toBe(0);
    }),
    { numRuns: 30 },
  );
});

test('a quick shooter still holds fire for the safe time', () => {
  const level = freeSpace([{ kind: 'shooter', x: 500 }], { shooter: { minSeconds: 0.1, maxSeconds: 0.1 } });
  const state = start(level, 1);
  expect(play(level, state, 180)).toEqual([]);
  expect(ofType(play(level, state, 1), 'launch')).toHaveLength(1);
});

test('starting orbits are at right angles to the sun, either way round, at half to full circular speed', () => {
  const { bodies } = start(levelWith({ safeSeconds: 0, groups: [{ kind: 'health', count: 1000 }] }), 1);
  const orbits = Array.from({ length: 1000 }, (_, n) => {
    const [x, y, vx, vy] = [bodies.x, bodies.y, bodies.vx, bodies.vy].map((column) => column[n + 2]);
    const r = Math.hypot(x, y);
    return { r, radial: (x * vx + y * vy) / r, share: (x * vy - y * vx) / r / Math.sqrt(5e6 / r) };
  });
  const within = (value, low, high) => value >= low && value <= high;
  expect(
    orbits.every(
      ({ r, radial, share }) =>
        within(r, 100, 500) && Math.abs(radial) < 1e-9 && within(Math.abs(share), 0.5, 1),
    ),
  ).toBe(true);
  expect(orbits.filter(({ r }) => r < 300).length / 1000).toBeCloseTo(0.25, 1);
  expect(orbits.filter(({ share }) => share > 0).length / 1000).toBeCloseTo(0.5, 1);
});

test('a goal flung outward turns back, and strays are dropped', () => {
  const level = levelWith({
    bodies: [
      { kind: 'sun' },
      ...['unobtainium', 'propellant', 'missile'].map((kind, n) => ({ kind, x: 700, y: 200 * n, vx: 400 })),
    ],
    missile: { fuel: 1 },
  });
  const state = start(level, 1);
  play(level, state, 600);
  expect([...state.bodies.id.subarray(0, 3)]).toEqual([0, 1, 2]);
  expect(state.bodies.id[3]).not.toBeOneOf([3, 4]);
  expect(indicesOf(state, Kind.missile)).toEqual([]);
  expect(distanceFromSun(state, 2)).toBeLessThan(1100);
});

test('a plunge through the sun keeps its orbital energy', () => {
  const changes = Array.from({ length: 100 }, (_, n) => {
    const level = levelWith({ ship: { y: -150 - 3.37 * n, vx: (n % 10) * 3 }, sun: { debris: 0 } });
    const state = start(level, 1);
    const energy = () =>
      Math.hypot(state.bodies.vx[0] - state.reference.vx, state.bodies.vy[0] - state.reference.vy) ** 2 / 2 -
      5.001e6 / distanceFromSun(state, 0);
    const before = energy();
    while (play(level, state, 1).length === 0);
    while (distanceFromSun(state, 0) < 120) play(level, state, 1);
    return Math.abs(energy() / before - 1);
  }).sort((a, b) => a - b);
  expect(changes[50]).toBeLessThan(0.01);
  expect(changes[98]).toBeLessThan(0.05);
});

test('lead guidance hits at least 95% of the time, where direct aim hits under 50%', () => {
  const hitRate = (lead) => {
    let hits = 0;
    for (let seed = 0; seed < 60; seed++) {
      const [vx, vy] = [Math.cos, Math.sin].map((part) => (3 / 0.033) * part((seed * Math.PI) / 30));
      const level = freeSpace([{ kind: 'missile', x: 400, vx, vy }], { missile: { lead } });
      const state = start(level, seed);
      while (state.tick < 1200 && state.bodies.kind[1] === Kind.missile) play(level, state, 1);
      if (state.bodies.kind[1] !== Kind.missile) hits++;
    }
    return hits / 60;
  };
  expect(hitRate(0.9)).toBeGreaterThanOrEqual(0.95);
  expect(hitRate(0)).toBeLessThan(0.5);
});

test('a shy pickup flees from within 100 px at about 9.2 burns a second', () => {
  const burnsAt = (x) => {
    const level = freeSpace([{ kind: 'shyHealth', x }], { dropRadius: 0 });
    const state = start(level, 1);
    const burns = [];
    for (let tick = 0; tick < 6000; tick++) {
      burns.push(...ofType(play(level, state, 1), 'burn'));
      state.bodies.x[1] = x;
      state.bodies.vx[1] = 0;
    }
    return burns;
  };
  expect(burnsAt(101)).toEqual([]);
  const burns = burnsAt(99);
  expect(burns.length / 920).toBeCloseTo(1, 1);
  expect(burns.every(({ dirX, strength }) => dirX === 1 && strength === 1)).toBe(true);
});

test('junk burns about every 3.3 s, by up to one kick along each axis', () => {
  const bodies = Array.from({ length: 20 }, (_, n) => ({ kind: 'junk', x: 4000 * (n + 1) }));
  const level = freeSpace(bodies, { dropRadius: 0 });
  const burns = ofType(play(level, start(level, 1), 120 * 60), 'burn');
  expect((20 * 120) / burns.length / 3.3).toBeCloseTo(1, 1);
  expect(
    Math.max(...burns.map(({ dirX, dirY, strength }) => strength * Math.max(Math.abs(dirX), Math.abs(dirY)))),
  ).toBeCloseTo(0.995, 2);
});

test('spawners copy themselves every 2 to 5 s, up to 300 alive', () => {
  const level = freeSpace([{ kind: 'spawner', x: 50_000 }], { ship: { x: -50_000, vx: 0 } });
  const state = start(level, 1);
  expect(play(level, state, 119)).toEqual([]);
  expect(ofType(play(level, state, 181), 'spawn')).not.toEqual([]);
  play(level, state, 40 * 60);
  expect([state.goalsLeft, indicesOf(state, Kind.spawner).length]).toEqual([300, 300]);
});
