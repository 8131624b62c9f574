import { expect, test } from 'vitest';
import { bestSeat, discAt } from './seating.ts';

const room = { x: 0, y: 0, width: 360, height: 640 };
const guest = { width: 120, height: 30, wanted: { x: 180, y: 300 }, subject: { x: 180, y: 340 } };

test('a label that hides nothing stays where its author put it', () => {
  expect(bestSeat(guest, room, [discAt(guest.subject, 15)])).toEqual(guest.wanted);
});

test('a label whose place is taken moves to the other side of its subject', () => {
  const taken = { x: 0, y: 150, width: 360, height: 170 };
  expect(bestSeat(guest, room, [taken, discAt(guest.subject, 15)])).toEqual({ x: 180, y: 372 });
});

test('the edge of the screen does not push a label onto its subject', () => {
  const ship = { x: 180, y: 20 };
  const above = { ...guest, wanted: { x: 180, y: -30 }, subject: ship };
  expect(bestSeat(above, room, [discAt(ship, 15)])).toEqual({ x: 180, y: 51 });
});

test('the empty corner beside a large planet is a free place', () => {
  expect(bestSeat(guest, room, [discAt({ x: 500, y: 600 }, 350)])).toEqual(guest.wanted);
});
