import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSICS, freeSpace, levelWith, play, shipped } from '../testing.ts';
import { burnMissile } from './behaviour.ts';
import { Kind } from './kinds.ts';
import { ledgerRows } from './ledger.ts';
import { start } from './start.ts';
import { SHIP } from './state.ts';
import { boost, options } from './variants.ts';

const seeds = fc.nat();
const speeds = fc.integer({ min: -3000, max: 3000 });
const erratic = (seed) => (state) => ({
  burn: Math.max(0, ((seed + 97 * Math.floor(state.tick / 13)) % 240) - 119),
});

/** Every kind, crowded, so that every rule comes up within seconds. */
const menagerie = levelWith({
  ship: { health: 10_000 },
  rim: 300,
  dropRadius: 500,
  shooter: { minSeconds: 0.3, maxSeconds: 1 },
  spawner: { minSeconds: 0.3, maxSeconds: 1, limit: 12 },
  safeSeconds: 0,
  groups: Object.keys(Kind)
    .filter((kind) => kind !== 'ship' && kind !== 'sun')
    .map((kind) => ({ kind, count: 2, outer: 320 })),
});

function totals({ bodies }) {
  const sum = { mass: 0, x: 0, y: 0 };
  for (let i = 0; i < bodies.count; i++) {
    sum.mass += bodies.mass[i];
    sum.x += bodies.mass[i] * bodies.vx[i];
    sum.y += bodies.mass[i] * bodies.vy[i];
  }
  return sum;
}

test('a velocity added to everything leaves events and relative positions the same', () => {
  const levels = fc.constantFrom(menagerie, ...CLASSICS.map(shipped));
  const observe = (level, seed) => {
    const state = start(level, seed);
    const events = play(level, state, 120, erratic(seed));
    const { count, x, y } = state.bodies;
    return {
      facts: [state.health, state.score, events.map(({ type, id, damage }) => [type, id, damage])],
      places: Array.from({ length: count }, (_, i) => [x[i] - x[SHIP], y[i] - y[SHIP]]).flat(),
    };
  };
  fc.assert(
    fc.property(levels, seeds, speeds, speeds, (level, seed, vx, vy) => {
      const still = observe(level, seed);
      const moving = observe(boost(level, vx, vy), seed);
      expect(moving.facts).toEqual(still.facts);
      expect(Math.max(...moving.places.map((place, n) => Math.abs(place - still.places[n])))).toBeLessThan(
        1e-3,
      );
    }),
    { numRuns: 25 },
  );
});

test('the ledger accounts for all mass and momentum, and every cause appears in it', () => {
  const used = new Set();
  fc.assert(
    fc.property(seeds, speeds, fc.boolean(), (seed, vx, plunge) => {
      const level = boost({ ...menagerie, ship: { ...menagerie.ship, vx: plunge ? 0 : -150 } }, vx, 0);
      const state = start(level, seed);
      const expected = totals(state);
      play(level, state, 240, plunge ? undefined : erratic(seed));
      for (const { cause, mass, momentumX, momentumY } of ledgerRows(state)) {
        expected.mass += mass;
        expected.x += momentumX;
        expected.y += momentumY;
        if (momentumX !== 0) used.add(cause);
      }
      const { mass, x, y } = totals(state);
      expect(mass).toBeCloseTo(expected.mass, 12);
      expect(Math.hypot(x - expected.x, y - expected.y)).toBeLessThan(1e-12 * (100 + Math.abs(vx)) * mass);
    }),
    { numRuns: 20 },
  );
  expect(used.size).toBe(ledgerRows(start(menagerie, 1)).length);
});

/** Each scene's bodies have no net momentum, so their own frame is the level's. */
const SCENES = {
  'the ship burns': [[{ kind: 'unobtainium', x: 500 }], { burn: 17 }, 'burn'],
  'junk burns': [[{ kind: 'junk', x: 500 }], {}, 'burn'],
  'a shy pickup burns': [[{ kind: 'shyUnobtainium', x: 60, y: 40 }], {}, 'burn'],
  'a missile burns': [[{ kind: 'missile', x: 600, y: 40 }], {}, 'burn'],
  'a spawner spawns': [[{ kind: 'spawner', x: 500 }], {}, 'spawn'],
  'a shooter fires': [[{ kind: 'shooter', x: 500, y: 70 }], {}, 'launch'],
  'junk is shot': [
    [
      { kind: 'junk', x: 500, vx: 40 },
      { kind: 'propellant', x: 550, y: 9, vx: -200 },
    ],
    {},
    'explosion',
  ],
  'the ship rams a spawner': [[{ kind: 'spawner', x: 29 }], {}, 'explosion'],
  'a sun flares': [[{ kind: 'sun', x: 29 }], {}, 'flare'],
};

test.each(Object.entries(SCENES))(
  'momentum balances in the frame of the bodies when %s',
  (_, [bodies, input, type]) => {
    fc.assert(
      fc.property(seeds, speeds, speeds, (seed, vx, vy) => {
        const level = boost(freeSpace(bodies, { junk: { seconds: type === 'burn' ? 0.2 : 0 } }), vx, vy);
        const state = start(level, seed);
        let events = [];
        while (events.length === 0) events = play(level, state, 1, () => input);
        expect(events.map((event) => event.type)).toContain(type);
        const { mass, x, y } = totals(state);
        expect(Math.hypot(x - mass * vx, y - mass * vy)).toBeLessThan(1e-10);
      }),
      { numRuns: 10 },
    );
  },
);

test('a flare takes its mass and momentum from the sun', () => {
  const level = freeSpace([{ kind: 'sun', x: 40 }], { ship: { y: 0, vx: 300 } });
  const state = start(level, 1);
  const before = totals(state);
  play(level, state, 10);
  expect(state.health).toBe(150 - 5 * 3);
  expect(state.bodies.mass[1]).toBeCloseTo(5 - 5 * 0.0002, 12);
  expect(state.bodies.vx[1]).toBeLessThan(0);
  expect(totals(state)).toEqual({
    mass: expect.closeTo(before.mass, 12),
    x: expect.closeTo(before.x, 12),
    y: expect.closeTo(0, 12),
  });
});

test("with realistic propellant a missile's burn conserves mass and momentum in every frame", () => {
  const realistic = options.find((option) => option.id === 'realistic');
  fc.assert(
    fc.property(speeds, speeds, (vx, vy) => {
      const level = realistic.apply(freeSpace([{ kind: 'missile', x: 400, vx, vy }]));
      const state = start(level, 1);
      const { mass, x, y } = totals(state);
      while (state.bodies.fuel[1] > 0) burnMissile(level, state, 1, []);
      expect(totals(state)).toEqual({
        mass: expect.closeTo(mass, 15),
        x: expect.closeTo(x, 11),
        y: expect.closeTo(y, 11),
      });
    }),
    { numRuns: 10 },
  );
});

test('no input or coincidence gives a non-finite number', () => {
  const heap = fc.array(
    fc.record({
      kind: fc.constantFrom(...menagerie.groups.map((group) => group.kind), 'sun'),
      x: fc.constantFrom(0, 0, 1e-200, 30),
      vx: fc.constantFrom(0, 0, 1e5),
      mass: fc.constantFrom(1e-9, 0.001, 1000),
      radius: fc.constantFrom(1, 200),
    }),
    { maxLength: 8 },
  );
  fc.assert(
    fc.property(heap, seeds, fc.constantFrom(0, 1e6, 1e8), (bodies, seed, gravity) => {
      const { shooter, spawner } = menagerie;
      const ship = { y: 0, vx: 0, health: 10_000 };
      const level = levelWith({
        bodies,
        gravity,
        shooter,
        spawner,
        ship,
        safeSeconds: 0,
        explosion: { crash: 0 },
      });
      const state = start(level, seed);
      const events = play(level, state, 70, erratic(seed));
      const { x, y, vx, vy, mass } = state.bodies;
      const numbers = [
        ...x,
        ...y,
        ...vx,
        ...vy,
        ...mass,
        ...state.ledger,
        ...Object.values(state.reference),
        state.score,
      ];
      expect(
        [...numbers, ...events.flatMap(({ type, ...rest }) => Object.values(rest))].every(Number.isFinite),
      ).toBe(true);
    }),
    { numRuns: 50 },
  );
});
