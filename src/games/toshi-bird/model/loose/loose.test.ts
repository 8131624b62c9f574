import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cloneState } from '../../../../core/state.ts';
import { TooMuchWork, withWorkLimit } from '../../../../core/work.ts';
import { Run } from '../../../../timeline/run.ts';
import { model } from '../../index.ts';
import { courseOf } from '../course.ts';
import { aimLine, flapLine, fly, launch, noProgress, playOut, settle } from '../flight.ts';
import { game } from '../game.ts';
import { levelWith } from '../test-levels.ts';

const STRAIGHT = { angle: 0, power: 100, clock: 0 };
const GROUND = { x: 640, y: 1500, radius: 1000, mass: 60_000 };
const SPACIOUS = { margin: 2000 };

function shoot(run, input = {}) {
  const events = [];
  run.advance({ launch: 1, power: 100, ...input }, events);
  while (run.state.flight && run.status.phase === 'playing') run.advance({}, events);
  return events;
}

const scattered = fc.uniqueArray(
  fc.record({
    kind: fc.constantFrom('crate', 'ice', 'stone', 'boulder'),
    cell: fc.nat(8),
    turnDegrees: fc.integer({ min: -180, max: 180 }),
    width: fc.integer({ min: 12, max: 60 }),
  }),
  { minLength: 3, selector: ({ cell }) => cell },
);
const inCells = (things, rest = {}) =>
  things.map(({ cell, ...thing }) => ({
    ...thing,
    ...rest,
    x: 300 + 80 * (cell % 3),
    y: 280 + 80 * Math.floor(cell / 3),
  }));

function totals({ pieces }, { vx, vy, heap }) {
  const sum = (of) => heap.solids.reduce((total, solid, i) => total + of(solid, pieces[i].mass), 0);
  return {
    x: vx + sum((solid, mass) => mass * solid.vx),
    y: vy + sum((solid, mass) => mass * solid.vy),
    energy:
      vx ** 2 +
      vy ** 2 +
      sum((solid, mass) => mass * (solid.vx ** 2 + solid.vy ** 2) + solid.spin ** 2 / solid.inverseInertia),
  };
}

describe('in empty space', () => {
  test('Toshi and what he hits keep their momentum between them, and gain no energy', () => {
    const conserves = (things, angle, toughness) => {
      const course = courseOf(levelWith({ loose: inCells(things, { toughness }) }, SPACIOUS), 0);
      const flight = launch(course, noProgress(course), { ...STRAIGHT, angle });
      const before = totals(course, flight);
      const after = totals(course, fly(course, flight, 60));
      expect(after.x).toBeCloseTo(before.x, 6);
      expect(after.y).toBeCloseTo(before.y, 6);
      expect(after.energy).toBeLessThanOrEqual(before.energy * (1 + 1e-12));
    };
    fc.assert(
      fc.property(scattered, fc.integer({ min: -200, max: 200 }), fc.constantFrom(1, 100), conserves),
    );
  });

  test('a boulder hit squarely leaves as the law of restitution says', () => {
    const course = courseOf(levelWith({ loose: [{ kind: 'boulder', x: 300, y: 360, radius: 40 }] }), 0);
    const { heap, vx } = fly(course, launch(course, noProgress(course), STRAIGHT), 30);
    expect(heap.solids[0].vx).toBeCloseTo((1.6 * 600) / (1 + course.pieces[0].mass), 6);
    expect(heap.solids[0].vx - vx).toBeCloseTo(0.6 * 600, 6);
  });

  test('the thinnest plank is not passed through at any speed', () => {
    const plank = { kind: 'stone', x: 700, y: 360, width: 8, height: 400, toughness: 100 };
    const staysBehind = (launchSpeed) => {
      const course = courseOf(levelWith({ loose: [plank] }, { ...SPACIOUS, launchSpeed, toshiRadius: 4 }), 0);
      const { x, heap } = fly(course, launch(course, noProgress(course), STRAIGHT), 70);
      return heap.solids[0].vx > 0 && x < heap.solids[0].x;
    };
    fc.assert(fc.property(fc.integer({ min: 600, max: 3000 }), staysBehind), { numRuns: 30 });
  });

  test('ice gives way and Toshi flies on, slower; its snack counts though he never lands', () => {
    const run = new Run(game, levelWith({ loose: [{ kind: 'ice', x: 300, y: 360, snack: true }] }));
    shoot(run);
    expect(run.state).toMatchObject({ snacks: 1, score: 350, misses: 1 });
    const course = courseOf(run.level, 0);
    const { vx } = playOut(course, noProgress(course), STRAIGHT);
    expect(vx).toBeGreaterThan(500);
    expect(vx).toBeLessThan(600);
  });

  test('kegs light each other in turn, through a wall, and only within reach', () => {
    const loose = [300, 450, 600, 900].map((x) => ({ kind: 'keg', x, y: 360 }));
    const run = new Run(game, levelWith({ loose, walls: [{ x: 380, y: 0, endX: 380, endY: 720 }] }));
    const broken = shoot(run).filter(({ type }) => type === 'break');
    expect(broken.map(({ piece }) => piece)).toEqual([0, 1, 2]);
  });
});

describe('near a planet', () => {
  const tower = [0, 1, 2, 3, 4].map((floor) => ({ x: 640, y: 476 - 48 * floor }));

  test('a tower that is set free stands, and falls in when its foot is broken', () => {
    const course = courseOf(levelWith({ bodies: [GROUND], loose: tower }), 0);
    const heightsAfter = (change) => {
      const flight = { ...launch(course, noProgress(course), STRAIGHT), outcome: 'aborted' };
      flight.heap.moving = true;
      change(flight.heap.solids);
      return settle(course, flight).heap.solids.map(({ y }) => y);
    };
    const standing = heightsAfter((solids) =>
      solids.map((solid) => Object.assign(solid, { mode: 'moving' })),
    );
    const fallen = heightsAfter((solids) => Object.assign(solids[0], { health: 0 }));
    for (const [floor, { y }] of tower.entries()) {
      expect(Math.abs(standing[floor] - y)).toBeLessThan(2);
      if (floor > 0) expect(Math.abs(fallen[floor] - y - 48)).toBeLessThan(4);
    }
  });

  test('a crate set free from its path stays in orbit, if the period is the one that gravity gives', () => {
    const planet = { x: 700, y: 360, mass: 1500 };
    const radius = Math.cbrt(9000 * 1500 * (6 / (2 * Math.PI)) ** 2);
    const loose = [{ x: 700, y: 360 - radius, motion: 'clockwise', pathX: 700, pathY: 360 }];
    const rules = { ...SPACIOUS, launchSpeed: 50, gravity: 9000 };
    const course = courseOf(levelWith({ start: { x: -1500, y: 0 }, bodies: [planet], loose }, rules), 0);
    const flight = { ...launch(course, noProgress(course), STRAIGHT), stirred: true };
    const [crate] = flight.heap.solids;
    flight.heap.moving = true;
    fly(course, flight, 1);
    crate.mode = 'moving';
    fly(course, flight, 360);
    expect(Math.hypot(crate.x - 700, crate.y - (360 - radius))).toBeLessThan(0.1 * radius);
  });

  test('the aim line, the solver and a copy taken in mid-collapse all agree with the game, to the bit', () => {
    const level = levelWith(
      { start: { x: 400, y: 300 }, bodies: [GROUND], loose: tower, flap: true },
      { aimLineSeconds: 1 },
    );
    const course = courseOf(level, 0);
    const agree = (angle, flapTick) => {
      const run = new Run(game, level);
      const line = aimLine(course, run.state.progress, { ...STRAIGHT, angle }).slice(1, flapTick + 1);
      const flown = [];
      const advance = (input) => {
        run.advance(input);
        flown.push({ x: run.state.flight.x, y: run.state.flight.y, jump: false });
      };
      while (run.tick < flapTick) advance({ launch: 1, angle, power: 100 });
      line.push(...flapLine(course, run.state.flight).slice(1));
      const copy = cloneState(run.state);
      while (run.state.flight.outcome === 'flying') advance({ flap: 1 });
      expect(flown.slice(0, line.length)).toEqual(line);
      while (run.state.flight) run.advance({});
      while (copy.flight) game.step(level, copy, { launch: 0, angle: 0, power: 0, abort: 0, flap: 1 }, []);
      const { heap } = playOut(course, noProgress(course), { ...STRAIGHT, angle, flapTick });
      expect([copy.progress.heap, heap]).toEqual([run.state.progress.heap, run.state.progress.heap]);
      expect(heap.broken + heap.solids.filter(({ mode }) => mode === 'resting').length).toBeGreaterThan(0);
    };
    fc.assert(fc.property(fc.integer({ min: -100, max: 100 }), fc.integer({ min: 1, max: 28 }), agree), {
      numRuns: 15,
    });
  });
});

describe('guards', () => {
  const targets = [{ x: 600, y: 360 }];

  test('the prize is locked until the last magpie is out, and the inspector keeps each name', () => {
    const loose = [
      { kind: 'magpie', x: 100, y: 100 },
      { x: 900, y: 600 },
    ];
    const run = new Run(game, levelWith({ targets, loose }));
    const names = () =>
      Array.from({ length: run.state.bodies.count }, (_, i) => model.bodyName(run.level, run.state, i));
    shoot(run);
    expect(names()).toEqual(['Toshi', 'prize 1', 'magpie 2', 'crate 3']);
    expect(shoot(run, { angle: 900 }).map(({ type }) => type)).toContain('unlock');
    expect(names()).toEqual(['Toshi', 'prize 1', 'crate 3']);
    shoot(run);
    expect(run.status.phase).toBe('won');
  });

  test('a boss keeps his place, and falls to several hits', () => {
    const run = new Run(game, levelWith({ targets, loose: [{ kind: 'boss', x: 400, y: 360, radius: 64 }] }));
    shoot(run);
    expect(run.state.progress.heap).toMatchObject({ guards: 1, solids: [{ x: 400, y: 360 }] });
    shoot(run);
    expect(run.status.phase).toBe('won');
  });
});

test.each([
  [true, 950],
  [false, 600],
])('with flap %s, holding the control leaves Toshi at %i px/s', (flap, speed) => {
  const run = new Run(game, levelWith({ flap }));
  while (run.tick < 20) run.advance({ launch: 1, power: 100, flap: Number(run.tick > 5) });
  expect(run.state.flight.vx).toBeCloseTo(speed, 9);
});

test('a level of many bodies counts its work, as it starts and as it runs', () => {
  const level = levelWith({ bodies: Array.from({ length: 2000 }, (_, i) => ({ x: 3000 + i, y: 3000 })) });
  expect(() => withWorkLimit(1000, () => game.start(level, 1))).toThrow(TooMuchWork);
  const run = new Run(game, level);
  expect(() => withWorkLimit(1000, () => run.advance({ launch: 1 }))).toThrow(TooMuchWork);
});
