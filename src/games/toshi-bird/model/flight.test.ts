import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { length } from '../../../core/geometry.ts';
import { accelerations } from '../../../physics/forces.ts';
import { Run } from '../../../timeline/run.ts';
import { courseOf } from './course.ts';
import { aimLine, fly, launch, noProgress, tracePath } from './flight.ts';
import { game } from './game.ts';
import { levelWith } from './test-levels.ts';

const int = (min, max) => fc.integer({ min, max });
// A coarse grid makes coincident objects common.
const x = int(0, 16).map((n) => n * 80);
const y = int(0, 9).map((n) => n * 80);
const radius = int(4, 120);
const motion = {
  motion: fc.constantFrom('still', 'still', 'sweep', 'clockwise', 'anticlockwise'),
  pathX: x,
  pathY: y,
  periodSeconds: fc.constantFrom(0.5, 3, 7.3),
};
const few = (fields, minLength = 0) => fc.array(fc.record(fields), { minLength, maxLength: 3 });
const anyLevel = fc
  .record({
    start: fc.record({ x, y, ...motion }),
    minPower: int(10, 100),
    targets: few({ x, y, radius, perch: fc.boolean(), ...motion }, 1),
    bodies: few({
      kind: fc.constantFrom('planet', 'jelly'),
      x,
      y,
      radius,
      mass: int(-100_000, 100_000),
      ...motion,
    }),
    walls: few({ x, y, endX: x, endY: y, ...motion }),
    trampolines: few({ x, y, endX: x, endY: y }),
    wormholes: few({ x, y, endX: x, endY: y, radius, turnDegrees: int(-180, 180), ...motion }),
    snacks: few({ x, y, ...motion }),
  })
  .map((stage) => levelWith(stage));
const anyShot = fc.record({ angle: int(-1800, 1800), power: int(0, 100), clock: int(0, 50) });

function flown(level, angle = 0, ticks = Infinity) {
  const course = courseOf(level, 0);
  return fly(course, launch(course, noProgress(course), { angle, power: 100, clock: 0 }), ticks);
}

describe('on any level', () => {
  test('the aim line and the whole traced path equal the flight bit for bit', () => {
    fc.assert(
      fc.property(anyLevel, anyShot, (level, shot) => {
        const run = new Run(game, level);
        while (run.tick < shot.clock) run.advance({});
        const course = courseOf(level, 0);
        const line = aimLine(course, run.state.progress, shot);
        const path = tracePath(course, run.state.progress, shot);
        const { bodies } = run.state;
        const played = [[bodies.x[0], bodies.y[0]]];
        do {
          run.advance({ launch: 1, angle: shot.angle, power: shot.power });
          played.push([bodies.x[0], bodies.y[0]]);
        } while (run.state.flight.outcome === 'flying');
        expect(path.map((point) => [point.x, point.y])).toEqual(played);
        expect(line).toEqual(path.slice(0, 28));
      }),
      { numRuns: 150 },
    );
  });

  test('a flight in one call equals the same flight tick by tick, and ends with finite numbers', () => {
    fc.assert(
      fc.property(anyLevel, anyShot, (level, shot) => {
        const course = courseOf(level, 0);
        const stepped = launch(course, noProgress(course), shot);
        while (stepped.outcome === 'flying') fly(course, stepped, 1);
        expect(fly(course, launch(course, noProgress(course), shot))).toEqual(stepped);
        expect(stepped.x + stepped.y + stepped.vx + stepped.vy + stepped.curveRadians).toSatisfy(
          Number.isFinite,
        );
      }),
      { numRuns: 600 },
    );
  });

  test('parsing it again changes nothing', () => {
    fc.assert(
      fc.property(anyLevel, (level) => void expect(v.parse(game.levelSchema, level)).toEqual(level)),
      { numRuns: 20 },
    );
  });
});

test('Toshi accelerates as the shared force law says', () => {
  const bodies = [
    { x: 600, y: 100 },
    { kind: 'white-hole', x: 300, y: 600, mass: -900 },
  ];
  const run = new Run(game, levelWith({ bodies }));
  run.advance({ launch: 1 });
  const [ax, ay] = [new Float64Array(4), new Float64Array(4)];
  accelerations(run.state.bodies, { gravity: 9000, coulomb: 0 }, ax, ay);
  const { vx, vy } = run.state.flight;
  run.advance({});
  expect((run.state.flight.vx - vx) * 60).toBeCloseTo(ax[0], 8);
  expect((run.state.flight.vy - vy) * 60).toBeCloseTo(ay[0], 8);
});

test('bodies are round: a pixel decides, whichever side Toshi passes', () => {
  for (const degrees of [0, 20, 45, -45]) {
    const [c, s] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
    const passingAt = (gap) => {
      const body = { x: 100 + 300 * c + (81 + gap) * s, y: 360 - 300 * s + (81 + gap) * c, mass: 0 };
      return flown(levelWith({ bodies: [body] }), degrees * 10);
    };
    expect(passingAt(-0.5)).toMatchObject({ outcome: 'crashed', nearMisses: 0 });
    expect(passingAt(0.5)).toMatchObject({ outcome: 'strayed', nearMisses: 1 });
    expect(passingAt(19)).toMatchObject({ outcome: 'strayed', nearMisses: 0 });
  }
});

test('nothing is tunnelled through, however small and fast', () => {
  const rules = { launchSpeed: 3000, toshiRadius: 4 };
  for (let at = 300; at < 350; at += 3) {
    const wall = { x: at, y: 200, endX: at, endY: 520, radius: 4 };
    expect(flown(levelWith({ walls: [wall] }, rules)).outcome).toBe('crashed');
    expect(flown(levelWith({ trampolines: [wall] }, rules)).vx).toBe(-3000);
  }
});

test('a trampoline reflects like a mirror, and takes its restitution from the normal speed alone', () => {
  const trampolines = [{ x: 0, y: 600, endX: 1280, endY: 600, bounce: 0.5 }];
  const flight = flown(levelWith({ trampolines }), -300);
  expect(flight.vx).toBeCloseTo(600 * Math.cos(Math.PI / 6), 9);
  expect(flight.vy).toBeCloseTo(-150, 9);
});

test('a jelly that comes head-on adds twice its speed', () => {
  const jelly = {
    kind: 'jelly',
    mass: 0,
    x: 800,
    y: 360,
    motion: 'sweep',
    pathX: 500,
    pathY: 360,
    periodSeconds: 6,
  };
  expect(flown(levelWith({ bodies: [jelly] })).vx).toBeCloseTo(-800, 6);
});

test('a wormhole keeps speed and turns the flight; going back undoes the turn', () => {
  const wormhole = { x: 400, y: 360, endX: 900, endY: 600, turnDegrees: 90 };
  const out = flown(levelWith({ wormholes: [wormhole] }));
  expect([out.warps, Math.round(out.x), Math.round(out.vy)]).toEqual([1, 900, -600]);
  const back = flown(levelWith({ wormholes: [wormhole], start: { x: 900, y: 200 } }), -900);
  expect([back.warps, Math.round(back.y), Math.round(back.vx)]).toEqual([1, 360, -600]);
  expect(length(back.vx, back.vy)).toBeCloseTo(600, 9);
});

test('targets count only in their order', () => {
  const at = (...xs) => levelWith({ targets: xs.map((x) => ({ x, y: 360 })) });
  expect(flown(at(400, 700, 1000))).toMatchObject({ outcome: 'landed', reached: 3 });
  expect(flown(at(700, 400, 1000))).toMatchObject({ outcome: 'strayed', reached: 1 });
});

test('an orbit that would never end is called off', () => {
  const bodies = [{ x: 640, y: 360, mass: 8000 }];
  expect(flown(levelWith({ bodies, start: { x: 640, y: 160 } }))).toMatchObject({
    outcome: 'tired',
    ticks: 600,
  });
});
