import { expect, test } from 'vitest';
import { totals } from '../../../physics/totals.ts';
import { model } from '../index.ts';
import { freeSpace, indicesOf, play } from '../testing.ts';
import { fuelLeft } from './engine.ts';
import { Kind } from './kinds.ts';
import { ledgerRows } from './ledger.ts';
import { start } from './start.ts';

/** A body that comes at the resting ship from the right, at this speed. */
function meeting(kind, speed, fields = {}, others = []) {
  const level = freeSpace([{ kind, x: 80, vx: -speed }, ...others], fields);
  return [level, start(level, 1)];
}

test.each([
  [19.9, 'won'],
  [20.1, 'playing'],
])('a station that passes at %s px/s leaves the run %s, and does no harm', (speed, phase) => {
  const [level, state] = meeting('station', speed);
  play(level, state, 600);
  expect([state.phase, state.damage]).toEqual([phase, 0]);
});

test('a ship that comes in too fast docks once it has braked alongside', () => {
  const [level, state] = meeting('station', 40);
  play(level, state, 90);
  expect([state.phase, state.bodies.touching[1]]).toEqual(['playing', 1]);
  play(level, state, 1, () => ({ burn: 61 }));
  expect(state.phase).toBe('won');
});

test.each([
  [1, 4],
  [50, 5],
])('a station that gives %s fuel leaves a tank of 5, less 2 burns, with %s', (fuel, left) => {
  const ship = { y: 0, vx: 0, fuel: 5 };
  const [level, state] = meeting('station', 10, { ship, kick: 1, station: { fuel } }, [
    { kind: 'unobtainium', x: 9000 },
  ]);
  play(level, state, 600, ({ tick }) => ({ burn: tick === 0 ? 31 : tick === 20 ? 91 : 0 }));
  expect([state.burns, state.goalsLeft, fuelLeft(level, state)]).toEqual([2, 1, left]);
});

test('a slow touch of a pirate hurts once and breaks nothing', () => {
  const [level, state] = meeting('pirate', 99);
  play(level, state, 300);
  expect([state.damage, state.goalsLeft]).toEqual([30, 3]);
});

test('a ram breaks one shield unharmed, and the pirate bolts with momentum that the ledger holds', () => {
  const [level, state] = meeting('pirate', 101, {
    propellant: { damage: 0 },
    pirate: { seconds: 0.2 },
    junk: { isGoal: false, seconds: 0, radius: 1, mass: 1e-6 },
  });
  const before = totals(state.bodies, model.laws(level, state));
  const events = play(level, state, 200);
  expect(events.filter(({ type }) => type === 'ram').map(({ strength }) => strength)).toEqual([2]);
  expect([state.damage, state.goalsLeft]).toEqual([0, 2]);
  expect(indicesOf(state, Kind.junk)).toHaveLength(8);
  const booked = ledgerRows(state).reduce((sum, row) => sum + row.momentumX, before.momentumX);
  expect(totals(state.bodies, model.laws(level, state)).momentumX).toBeCloseTo(booked, 12);
});

test('the last shield wins', () => {
  const [level, state] = meeting('pirate', 101, { pirate: { health: 1 } });
  play(level, state, 60);
  expect(state.phase).toBe('won');
});
