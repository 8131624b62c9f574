import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, nextRandom, randomBetween, randomIndex } from '../core/random.ts';
import { addBody, createBodies } from './bodies.ts';
import { ContactFinder } from './contacts.ts';
import { drift } from './drift.ts';
import { timeOfContact } from './sweep.ts';

const finder = new ContactFinder();
const createKinded = () => ({ ...createBodies(), kind: new Uint8Array() });

function found(bodies, touches) {
  finder.mark(bodies);
  drift(bodies, 1);
  finder.find(bodies, bodies.kind, touches);
  return Array.from({ length: finder.count }, (_, k) => [finder.time[k], finder.a[k], finder.b[k]]);
}

function byEveryPair({ count, x, y, radius, kind }, touches) {
  const lists = (a, b) => touches[kind[a]] & (1 << kind[b]);
  const contacts = [];
  for (let a = 0; a < count; a++) {
    for (let b = 0; b < count; b++) {
      if (!lists(a, b) || (b <= a && lists(b, a))) continue;
      const dx = finder.fromX[b] - finder.fromX[a];
      const dy = finder.fromY[b] - finder.fromY[a];
      const time = timeOfContact(dx, dy, x[b] - x[a] - dx, y[b] - y[a] - dy, radius[a] + radius[b]);
      if (time <= 1) contacts.push([time, a, b]);
    }
  }
  return contacts.sort((p, q) => p[0] - q[0]);
}

describe('ContactFinder', () => {
  it('finds what a test of every pair finds, in order, at any size, speed, place and common velocity', () => {
    let total = 0;
    fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 0, max: 300 }),
        fc.array(fc.nat(7), { minLength: 3, maxLength: 3 }),
        fc.constantFrom(0, -1e6, 3e11),
        fc.constantFrom(0, 1e7),
        (seed, count, touches, origin, common) => {
          const random = createRandom(seed);
          const spread = (size) => randomBetween(random, -size, size);
          const rarely = (factor) => (nextRandom(random) < 0.03 ? factor : 1);
          const bodies = createKinded();
          for (let i = 0; i < count; i++) {
            const speed = 5 * rarely(1000);
            addBody(bodies, {
              x: origin + spread(300),
              y: spread(300),
              vx: common + spread(speed),
              vy: spread(speed),
              radius: randomIndex(random, 8) * rarely(50),
              kind: randomIndex(random, 3),
            });
          }
          const contacts = found(bodies, touches);
          total += contacts.length;
          expect(JSON.stringify(contacts)).toBe(JSON.stringify(byEveryPair(bodies, touches)));
        },
      ),
      { numRuns: 150 },
    );
    expect(total).toBeGreaterThan(10_000);
  });

  it('times a body that crosses another within one step', () => {
    const bodies = createKinded();
    addBody(bodies, { radius: 10 });
    addBody(bodies, { x: -1020, vx: 1e6, radius: 10, kind: 1 });
    expect(found(bodies, [0b10, 0])).toEqual([[expect.closeTo(1e-3, 12), 0, 1]]);
  });

  it('never pairs a kind that lists nothing with itself', () => {
    const bodies = createKinded();
    for (let i = 0; i < 1000; i++) addBody(bodies, { radius: 10, kind: 1 });
    addBody(bodies, { radius: 10 });
    expect(found(bodies, [0b10, 0])).toHaveLength(1000);
  });

  it('bounds its memory when thousands of bodies share a place', () => {
    const bodies = createKinded();
    for (let i = 0; i < 5000; i++) addBody(bodies, { radius: 1 });
    finder.mark(bodies);
    finder.find(bodies, bodies.kind, [1]);
    expect(finder.count).toBeGreaterThan(200_000);
    expect(finder.count).toBeLessThan(300_000);
  });
});
