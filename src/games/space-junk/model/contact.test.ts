import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSICS, freeSpace, indicesOf, play, shipped } from '../testing.ts';
import { Kind } from './kinds.ts';
import { MAX_BODIES } from './level.ts';
import { start } from './start.ts';
import { SHIP } from './state.ts';
import { boost } from './variants.ts';

const FAR_GOAL = { kind: 'unobtainium', y: 9000 };
const speeds = fc.integer({ min: 200, max: 50_000 });
const hulls = (events) => events.filter((event) => event.type === 'hull');

test('propellant hits the ship once at any speed, and only if their paths meet', () => {
  const offsets = fc.integer({ min: -30, max: 30 }).filter((y) => Math.abs(y) !== 20);
  fc.assert(
    fc.property(speeds, offsets, speeds, (speed, y, drift) => {
      const level = boost(freeSpace([{ kind: 'propellant', x: 100, y, vx: -speed }]), 0, drift);
      const state = start(level, 1);
      play(level, state, 60);
      expect(state.health).toBe(Math.abs(y) < 20 ? 147 : 150);
      expect(state.bodies.count).toBe(2);
    }),
  );
});

test.each([
  ['junk', 'propellant', 10],
  ['spawner', 'propellant', 2],
  ['shooter', 'missile', 35],
])('%s is destroyed by %s at any speed', (target, shot, particles) => {
  fc.assert(
    fc.property(speeds, (speed) => {
      const bodies = [
        { kind: target, x: 500 },
        { kind: shot, x: 510, y: 100, vy: -speed },
      ];
      const level = freeSpace(bodies, { burnRate: 0, junk: { seconds: 0 } });
      const state = start(level, 1);
      play(level, state, 60);
      expect([state.phase, state.bodies.count]).toEqual(['won', 1 + particles]);
    }),
    { numRuns: 20 },
  );
});

test('one particle destroys only the first thing that it meets', () => {
  const bodies = [
    { kind: 'junk', x: 500, y: 300 },
    { kind: 'junk', x: 500, y: 100 },
    { kind: 'propellant', x: 500, vy: 30_000 },
  ];
  const level = freeSpace(bodies, { junk: { seconds: 0, debris: 0 } });
  const state = start(level, 1);
  play(level, state, 1);
  expect(indicesOf(state, Kind.junk).map((i) => state.bodies.y[i])).toEqual([300]);
});

test('an explosion does three damage for each particle that touches, at any speed', () => {
  const kinds = fc.constantFrom('junk', 'spawner', 'missile', 'shooter');
  fc.assert(
    fc.property(kinds, fc.integer({ min: 200, max: 3000 }), fc.nat(25), fc.nat(), (kind, speed, y, seed) => {
      const fields = { burnRate: 0, junk: { seconds: 0 }, ship: { y: 0, vx: 0, health: 1000 } };
      const level = freeSpace([{ kind, x: 100, y, vx: -speed }, FAR_GOAL], fields);
      const state = start(level, seed);
      const events = play(level, state, 100);
      const [explosion, ...more] = events.filter((event) => event.type === 'explosion');
      expect(more).toEqual([]);
      expect(hulls(events).filter((event) => event.kind === Kind.propellant)).toHaveLength(
        explosion.strength,
      );
      expect(state.damage).toBe(3 * explosion.strength);
    }),
    { numRuns: 40 },
  );
});

test('a shooter that comes to rest against the hull strikes once', () => {
  fc.assert(
    fc.property(fc.integer({ min: 60, max: 600 }), fc.nat(30), (speed, y) => {
      const level = freeSpace([{ kind: 'shooter', x: 60, y, vx: -speed }], {
        gravity: 1e6,
        shooter: { crash: 0 },
      });
      expect(hulls(play(level, start(level, 1), 170))).toHaveLength(1);
    }),
    { numRuns: 30 },
  );
});

test('a lasting overlap counts once and masks no other hit', () => {
  const level = freeSpace([
    { kind: 'planet', x: 5 },
    { kind: 'propellant', y: 5 },
    { kind: 'propellant', x: 100, vx: -200 },
    { kind: 'propellant', x: -100, vx: 200 },
  ]);
  const state = start(level, 1);
  expect(hulls(play(level, state, 120)).map((event) => event.damage)).toEqual([5, 3, 3, 3]);
});

test('a contact that ends and begins again counts again', () => {
  const level = freeSpace([{ kind: 'planet', x: 50, vx: -100 }]);
  const state = start(level, 1);
  play(level, state, 60);
  state.bodies.vx[1] = 100;
  play(level, state, 60);
  expect(state.damage).toBe(10);
});

test('pickups heal, charge the ship, and win the level', () => {
  const kinds = ['planet', 'chargedHealth', 'chargedUnobtainium'];
  const level = freeSpace(
    kinds.map((kind, n) => ({ kind, x: 100 + 100 * n })),
    { ship: { y: 0, vx: 600 } },
  );
  const state = start(level, 1);
  play(level, state, 60);
  expect(state).toMatchObject({ phase: 'won', health: 150, damage: 5, goalsLeft: 0 });
  expect(state.bodies.charge[SHIP]).toBe(0.03);
});

test('a hull event is a body at the hull, and all damage comes with one', () => {
  let heard = 0;
  fc.assert(
    fc.property(fc.constantFrom(...CLASSICS.map(shipped)), fc.nat(), (level, seed) => {
      const state = start(level, seed);
      let damage = 0;
      while (state.tick < 600 && state.phase === 'playing') {
        const { id, x, y, vx, vy, radius } = structuredClone(state.bodies);
        for (const hull of hulls(play(level, state, 1))) {
          const i = id.indexOf(hull.id);
          damage += hull.damage;
          heard++;
          // A body born in this very tick has no earlier place to check.
          if (i < 0) continue;
          const gap = Math.hypot(x[i] - x[SHIP], y[i] - y[SHIP]) - radius[i] - radius[SHIP];
          expect(gap).toBeLessThan(Math.hypot(vx[i] - vx[SHIP], vy[i] - vy[SHIP]) / 60 + 2);
        }
      }
      expect(state.damage).toBe(damage);
    }),
    { numRuns: 12 },
  );
  expect(heard).toBeGreaterThan(20);
});

test('an explosion stops at the cap on bodies', () => {
  const level = freeSpace([{ kind: 'junk', x: 29, vx: -1e5, mass: 1000 }], {
    ship: { y: 0, vx: 0, mass: 1000 },
  });
  const state = start(level, 1);
  play(level, state, 1);
  expect(state.bodies.count).toBe(MAX_BODIES - 1);
});
