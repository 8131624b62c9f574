import { expect, test } from 'vitest';
import { game } from '../model/game.ts';
import { Kind } from '../model/kinds.ts';
import { HEATS, Origin } from './art/debris.ts';
import { Origins } from './origins.ts';
import { levelWith, tick } from './test-levels.ts';

test('exhaust, shrapnel and a flare made on one tick each get their own look, and cool', () => {
  const level = levelWith({
    gravity: 0,
    ship: { x: 0, y: 0, vx: 0, health: 1000 },
    bodies: [
      { kind: 'sun' },
      { kind: 'junk', x: 500 },
      { kind: 'propellant', x: 500 },
      { kind: 'unobtainium', y: -600 },
    ],
  });
  const state = game.start(level, 1);
  const origins = new Origins(level);
  const debris = () =>
    Array.from({ length: state.bodies.count }, (_, i) => i)
      .filter((i) => state.bodies.kind[i] === Kind.propellant)
      .map((i) => ({ look: origins.lookOf(state, i), isFar: state.bodies.x[i] > 300 }));
  const events = tick(level, state, 1);
  origins.record(state, events);
  const count = (origin, far) =>
    debris().filter(({ look, isFar }) => look === origin * HEATS && isFar === far).length;
  expect(count(Origin.shrapnel, true)).toBe(10);
  expect(count(Origin.flare, false)).toBe(5);
  expect(count(Origin.exhaust, false)).toBe(1);
  const heats = new Set();
  while (state.tick < 340) {
    heats.add(debris()[0].look % HEATS);
    origins.record(state, tick(level, state));
  }
  expect([...heats]).toEqual([0, 1, 2, 3, 4]);
});
