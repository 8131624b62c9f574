import fc from 'fast-check';
import { expect, test } from 'vitest';
import { costOf, inTurn, placeAt } from '../../../core/flight-plan.ts';
import { cloneState } from '../../../core/state.ts';
import { finish } from '../../../core/steps.ts';
import { Run } from '../../../timeline/run.ts';
import { verify } from '../../../timeline/verify.ts';
import { freeSpace, play, shipped } from '../testing.ts';
import { BURN_GRAIN_TICKS, burnTicks, plannedBurn } from './autopilot.ts';
import { game } from './game.ts';
import { project } from './projection.ts';
import { start } from './start.ts';
import { shipMotion } from './state.ts';

const steps = fc.integer({ min: -9, max: 9 });
const burns = fc.array(fc.record({ tick: fc.nat(600), along: steps, across: steps }), {
  minLength: 1,
  maxLength: 3,
});
const planOf = (level, some) =>
  inTurn(
    some.toSorted((a, b) => a.tick - b.tick),
    0,
    BURN_GRAIN_TICKS,
    (burn) => burnTicks(level, burn),
  );

test.each(['grand-tour', 'magpie', 'classic-mode'])(
  'in %s the flown path is the planned one, to the last bit, and its inputs verify',
  (slug) => {
    const level = { ...shipped(slug), timeLimit: 20 };
    const flies = fc.property(burns, (some) => {
      const plan = planOf(level, some);
      const run = new Run(game, level, level.seed);
      const before = cloneState(run.state);
      const projection = finish(project(level, run.state, plan));
      expect(run.state).toEqual(before);
      const flown = [];
      for (;;) {
        const { x, y } = shipMotion(run.state);
        flown.push(x, y);
        if (run.tick === projection.lastTick) break;
        run.advance({ burn: plannedBurn(level, run.state, plan) });
      }
      expect(flown).toEqual(projection.points);
      expect(run.status.phase).toBe(projection.outcome ?? 'playing');
      expect(run.recording().inputs.length).toBeLessThanOrEqual(2 * plan.length + 1);
      expect(verify(game, run.recording()).mismatch).toBeUndefined();
    });
    fc.assert(flies, { numRuns: 3 });
  },
);

test('a burn costs what it says, and pushes along the path and away from the sun', () => {
  for (const vx of [-100, 100]) {
    const level = freeSpace([{ kind: 'sun' }], { kick: 1, ship: { y: -900, vx, burnTicks: 2 } });
    const state = start(level, 1);
    const burn = { tick: 6, along: 12, across: 5 };
    play(level, state, 60, (now) => ({ burn: plannedBurn(level, now, [burn]) }));
    expect([state.burns, costOf(burn)]).toEqual([13, 13]);
    // Directions come in steps of 3°.
    const missed = Math.hypot(state.bodies.vx[0] - Math.sign(vx) * 112, state.bodies.vy[0] + 5);
    expect(missed).toBeLessThan(13 * Math.sin((1.5 * Math.PI) / 180));
  }
});

test('taking up an earlier projection in mid-flight gives the path that starting afresh does', () => {
  const level = shipped('milk-run');
  const first = { tick: 60, along: 9, across: 0 };
  const resumes = fc.property(fc.nat(100), fc.nat(100), steps, (before, after, along) => {
    const state = start(level, 1);
    const second = (grains) => ({ tick: 300 + BURN_GRAIN_TICKS * grains, along, across: 2 });
    const earlier = finish(project(level, state, [first, second(before)]));
    play(level, state, 200, (now) => ({ burn: plannedBurn(level, now, [first]) }));
    const plan = [first, second(after)];
    const [resumed, fresh] = [earlier, undefined].map((basis) => finish(project(level, state, plan, basis)));
    expect(resumed.points.slice(2 * 200)).toEqual(fresh.points);
    expect(resumed.fuel.get(plan[1].tick)).toBe(level.ship.fuel - 9);
    expect(resumed.approaches.toSorted((a, b) => a.id - b.id)).toEqual(
      fresh.approaches.toSorted((a, b) => a.id - b.id),
    );
  });
  fc.assert(resumes, { numRuns: 5 });
});

test('it gives the closest approach, and what is wrong with a meeting', () => {
  const bodies = [
    { kind: 'sun', y: 5000 },
    { kind: 'unobtainium', x: 300, y: 130, vx: -60 },
    { kind: 'station', x: 500, vx: -50 },
    { kind: 'planet', x: -1000, vx: 50 },
  ];
  const level = freeSpace(bodies);
  const projection = finish(project(level, start(level, 1), []));
  expect(projection.approaches).toMatchObject([
    { name: 'unobtainium', tick: 300, gap: expect.closeTo(100), lead: undefined },
    {
      name: 'station',
      tick: 600,
      gap: 0,
      fault: expect.stringMatching(/^speeds differ by 5[01] .at most 20/),
      lead: { x: expect.closeTo(-50 / level.kick) },
    },
    { name: 'planet', isGoal: false },
  ]);
  expect(projection.waypoints).toEqual([
    { tick: expect.closeTo(1165, -1), kind: 'danger', label: 'Hits planet' },
  ]);
  expect(placeAt(projection, 0)).toEqual({ x: 0, y: -5000 });
});

test('a crowded level gets a short projection instead of a long wait', () => {
  const level = shipped('kessler');
  expect(finish(project(level, start(level, 1), [])).lastTick).toBeLessThan(30);
});
