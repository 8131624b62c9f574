import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cloneState, copyStateOver } from './state.ts';

const states = fc.record({
  tick: fc.nat(),
  bodies: fc.record({ x: fc.float64Array({ maxLength: 3 }), tags: fc.array(fc.nat(), { maxLength: 3 }) }),
  note: fc.option(fc.record({ time: fc.nat() })),
});

test('a copy over a spare equals the state, and shares nothing with it', () => {
  fc.assert(
    fc.property(states, states, (spare, state) => {
      const wanted = cloneState(state);
      const copy = copyStateOver(spare, state);
      state.bodies.x.fill(7);
      state.bodies.tags.push(7);
      if (state.note) state.note.time++;
      expect(copy).toEqual(wanted);
    }),
    { seed: 1 },
  );
});
