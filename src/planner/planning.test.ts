import fc from 'fast-check';
import { expect, test } from 'vitest';
import { costOf } from '../core/flight-plan.ts';
import { Ticker } from '../platform/ticker.ts';
import { suggestedTick, verdictOf } from './advice.ts';
import { Draft } from './draft.ts';
import { handlesOf, tickNear } from './handles.ts';
import { Projector } from './projector.ts';
import { WARP_PACE, warpEnd, warpPace } from './warp.ts';

const craft = {
  ticksPerSecond: 60,
  grainTicks: 6,
  now: () => 100,
  readyTick: () => 0,
  ticksOf: (burn) => 2 * costOf(burn),
};
const lens = { toScreen: ({ x, y }) => ({ x: 500 + x, y: 500 + y }), scale: 1, uiScale: 1 };

/** Two laps of 600 ticks, from the right and downward first. */
function circling(fields = {}) {
  const points = Array.from({ length: 1201 }, (_, tick) =>
    [Math.cos, Math.sin].map((part) => 200 * part((tick * Math.PI) / 300)),
  ).flat();
  return {
    plan: [],
    firstTick: 0,
    lastTick: 1200,
    points,
    waypoints: [],
    approaches: [],
    fuel: new Map(),
    ...fields,
  };
}

test('whatever is done to a draft, its burns are in the future, on the grain, in turn and within the tank', () => {
  const amount = fc.integer({ min: -60, max: 60 });
  const edit = fc.oneof(
    fc.nat(400).map((tick) => (draft) => draft.add(tick)),
    fc.nat(400).map((tick) => (draft) => draft.change({ tick }, 20)),
    amount.map((along) => (draft) => draft.change({ along }, 20)),
    amount.map((across) => (draft) => draft.change({ across }, 20)),
    fc.nat(3).map((i) => (draft) => draft.select(draft.plan[i])),
    fc.constant((draft) => draft.remove(draft.selected)),
  );
  const holds = fc.property(fc.array(edit, { maxLength: 40, size: 'max' }), (edits) => {
    const draft = new Draft(craft);
    for (const apply of edits) apply(draft);
    let free = craft.now();
    for (const burn of draft.plan) {
      expect([burn.tick >= free, burn.tick % 6, costOf(burn) <= 20]).toEqual([true, 0, true]);
      free = burn.tick + craft.ticksOf(burn);
    }
    expect(draft.plan.filter((burn) => costOf(burn) === 0 && burn !== draft.selected)).toEqual([]);
  });
  fc.assert(holds);
});

test('a burn pulled past the tank stops at all of it', () => {
  const draft = new Draft(craft);
  draft.add(120);
  draft.change({ across: 12 }, 20);
  draft.change({ along: -50 }, 20);
  expect(draft.plan).toEqual([{ tick: 120, along: -16, across: 12 }]);
});

test('warp ends before the next burn, goal or danger, and never runs into a danger', () => {
  const plan = [
    { tick: 300, along: 0, across: 0 },
    { tick: 600, along: 3, across: 0 },
  ];
  const waypoints = [
    { tick: 900, kind: 'goal' },
    { tick: 1200, kind: 'danger' },
  ];
  const ends = [0, 570, 840, 1100, 1200].map((from) => warpEnd(circling({ plan, waypoints }), from, 60));
  expect(ends).toEqual([564, 828, 1020, 1020, Infinity]);
});

test.each([144, 60, 10, 2])(
  'at %s frames a second, warp reaches full pace and does not overshoot',
  (rate) => {
    const ticker = new Ticker(() => 0);
    let [tick, fastest] = [0, 0];
    while (tick < 1000) {
      const pace = warpPace(1000 - tick, 60);
      fastest = Math.max(fastest, pace);
      ticker.run(1 / rate, 60 * pace, () => ++tick > 0);
    }
    expect(fastest).toBe(WARP_PACE);
    // The last frame is at the usual pace.
    expect(tick).toBeLessThanOrEqual(1006);
  },
);

test('the handles point along the path and away from the sun', () => {
  const ways = handlesOf(circling(), { tick: 600 }, lens).map(({ label, way }) => [
    label,
    Math.round(way.x) + 0,
    Math.round(way.y) + 0,
  ]);
  expect(ways).toEqual([
    ['Faster', 0, 1],
    ['Slower', 0, -1],
    ['Out', 1, 0],
    ['In', -1, 0],
  ]);
});

test('a burn slid along the path stays on its lap', () => {
  const near = (about) => tickNear(circling(), { x: 500, y: 700 }, lens, 0, about).tick;
  expect([near(100), near(700)]).toEqual([150, 750]);
});

test('a meeting that is too fast is named, and a new burn is put where it can end in time', () => {
  const approach = { name: 'Probe', tick: 700, gap: 0, fault: 'speeds differ', lead: { x: 6, y: 8 } };
  expect(verdictOf(circling(), approach, craft).text).toBe('Meets Probe, but speeds differ');
  expect(suggestedTick(circling(), approach, craft)).toBe(680);
});

test('a plan that changes on every frame is still shown, and the last one in the end', () => {
  function* project(plan) {
    for (let step = 0; step < 3; step++) yield;
    return circling({ plan });
  }
  const projector = new Projector({ ...craft, project });
  const plans = Array.from({ length: 6 }, () => []);
  for (const plan of plans) projector.update(plan, () => true);
  expect(projector.latest.plan).toBe(plans[0]);
  for (let frame = 0; frame < 8; frame++) projector.update(plans[5], () => true);
  expect(projector.latest.plan).toBe(plans[5]);
});
