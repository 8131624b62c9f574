import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game } from '../model/game.ts';
import { DIRECTIONS } from '../model/input.ts';
import { PLACED_KINDS } from '../model/level.ts';
import { COCKPIT_SOUNDS, playCockpitSounds } from './cockpit.ts';
import { playHullSounds } from './sounds.ts';
import { levelWith, tick } from './test-levels.ts';

function heard(events) {
  const cues = [];
  playHullSounds(events, (patch, voicing) => cues.push({ patch, ...voicing }));
  return cues;
}

/** Whether any body is near enough to touch the ship during the next tick, judged without the game's events. */
function somethingIsInReach({ bodies: { count, x, y, vx, vy, radius } }) {
  for (let i = 1; i < count; i++) {
    const travel = (Math.hypot(vx[i] - vx[0], vy[i] - vy[0]) + 400) / 60;
    if (Math.hypot(x[i] - x[0], y[i] - y[0]) < radius[i] + radius[0] + travel) return true;
  }
  return false;
}

test('nothing is heard without hull contact, and every contact is heard', () => {
  const level = levelWith({
    groups: PLACED_KINDS.filter((kind) => kind !== 'sun').map((kind) => ({ kind, count: 2 })),
  });
  const silent = new Set();
  let contacts = 0;
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: DIRECTIONS }), (seed, burn) => {
      const state = game.start(level, seed);
      while (state.tick < 700 && state.phase === 'playing') {
        const inReach = somethingIsInReach(state);
        const { nextId } = state.bodies;
        const events = tick(level, state, state.tick % 200 === 0 ? burn : 0);
        const cues = heard(events).length;
        expect(cues).toBe(events.filter(({ type }) => type === 'hull').length);
        // What is thrown in this very tick may land on the ship.
        if (!inReach) expect(heard(events.filter(({ id }) => id < nextId))).toEqual([]);
        if (cues === 0) for (const { type } of events) silent.add(type);
        contacts += cues;
      }
    }),
    { numRuns: 8 },
  );
  expect(contacts).toBeGreaterThan(20);
  expect([...silent].sort()).toEqual(['burn', 'explosion', 'launch', 'spawn']);
});

test('a harder hit is louder and higher, and comes from the side that was struck', () => {
  const hitAt = (speed) => {
    const level = levelWith({
      gravity: 0,
      ship: { x: 0, y: -200, vx: 0 },
      bodies: [{ kind: 'sun' }, { kind: 'propellant', x: 30, y: -200, vx: -speed }],
    });
    const state = game.start(level, 1);
    return Array.from({ length: 60 }, () => heard(tick(level, state))).flat();
  };
  const [[soft], [firm], [hard]] = [20, 150, 900].map(hitAt);
  for (const field of ['gain', 'pitch']) {
    expect(firm[field]).toBeGreaterThan(soft[field]);
    expect(hard[field]).toBeGreaterThan(firm[field]);
  }
  expect(hard.gain).toBeLessThanOrEqual(1);
  expect(firm.pan).toBeGreaterThan(0);
});

function heardInCockpit(level, ticks, burn = 0, change = () => {}) {
  const state = game.start(level, 1);
  change(state);
  const names = new Set();
  const note = (patch) =>
    names.add(Object.keys(COCKPIT_SOUNDS).find((name) => COCKPIT_SOUNDS[name] === patch));
  while (state.tick < ticks) playCockpitSounds(level, state, tick(level, state, burn), false, note);
  return [...names];
}

test('the cockpit is quiet but for its own engine and the alarms that have a cause', () => {
  const still = { gravity: 0, ship: { vx: 0 } };
  const far = { ...still, bodies: [{ kind: 'sun' }, { kind: 'junk', x: 600 }] };
  expect(heardInCockpit(levelWith(far), 600)).toEqual([]);
  expect(heardInCockpit(levelWith(far), 30, 1)).toEqual(['engine']);
  expect(heardInCockpit(levelWith({ ...far, ship: { fuel: 1 } }), 5, 1)).toEqual(['engine', 'tankEmpty']);
  expect(heardInCockpit(levelWith(far), 300, 0, (state) => Object.assign(state, { health: 10 }))).toEqual([
    'hull',
  ]);
  expect(heardInCockpit(levelWith({ ...far, timeLimit: 11 }), 130)).toEqual(['time']);
  expect(heardInCockpit(levelWith({ ...still, bodies: [{ kind: 'missile', x: 400, y: -200 }] }), 45)).toEqual(
    ['missile'],
  );
});
