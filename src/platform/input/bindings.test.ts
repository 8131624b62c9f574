import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EVERY_GAME, isBindable, rebind, withBindings } from './bindings.ts';

const action = (id, keys, more = {}) => ({ id, label: id, keys, ...more });
const shared = [action('pause', ['Escape'], { buttons: ['start'] }), action('inspect', ['KeyI'])];
const junk = { id: 'junk', actions: [action('up', ['ArrowUp']), action('aim', ['Space', 'KeyW'])] };
const bubbles = {
  id: 'bubbles',
  actions: [
    action('fire', ['Space'], { buttons: ['a'], player: 0 }),
    action('fire2', ['ArrowUp'], { buttons: ['a'], player: 1 }),
  ],
};
const keysIn = (scope, keys) =>
  Object.fromEntries(withBindings(scope, shared, { keys, buttons: {} }).map(({ id, keys }) => [id, keys]));

it('a key set in one game leaves the others untouched, and can be put back', () => {
  const [up] = junk.actions;
  const { bindings, moved } = rebind('keys', [junk], shared, {}, { action: up, input: 'KeyI' });
  expect(keysIn(junk, bindings)).toMatchObject({ up: ['KeyI'], inspect: ['ArrowUp'] });
  expect(moved).toEqual([{ scope: junk, action: shared[1], inputs: ['ArrowUp'] }]);
  expect(keysIn(bubbles, bindings)).toEqual(keysIn(bubbles, {}));
  expect(rebind('keys', [junk], shared, bindings, { action: up, input: 'ArrowUp' }).bindings).toEqual({});
});

it('after any changes, the last one holds, every action has a key and no key does two things', () => {
  const choices = [
    ...[junk, bubbles].flatMap((game) => game.actions.map((action) => ({ scopes: [game], action }))),
    ...shared.map((action) => ({ scopes: [EVERY_GAME, junk, bubbles], action })),
  ];
  const inputs = fc.constantFrom('Escape', 'KeyI', 'ArrowUp', 'Space', 'KeyW', 'KeyX');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...choices), inputs)), (changes) => {
      let keys = {};
      for (const [{ scopes, action }, input] of changes) {
        const before = keys;
        keys = rebind('keys', scopes, shared, keys, { action, input }).bindings;
        for (const game of [junk, bubbles]) {
          const held = keysIn(game, keys);
          if (scopes.includes(game)) expect(held[action.id]).toEqual([input]);
          else expect(held).toEqual(keysIn(game, before));
          const all = Object.values(held);
          expect(all).not.toContainEqual([]);
          expect(new Set(all.flat()).size).toBe(all.flat().length);
        }
      }
    }),
    { numRuns: 300 },
  );
});

it('stored keys that clash, or that the browser keeps, give way to the usual ones', () => {
  const keys = { 'junk/up': ['KeyI'], 'all/inspect': ['ArrowUp'], 'bubbles/fire': ['ControlLeft'] };
  expect(keysIn(junk, keys)).toMatchObject({ up: ['KeyI'], inspect: ['ArrowUp'] });
  expect(keysIn(bubbles, keys)).toEqual(keysIn(bubbles, {}));
  expect(['AltRight', 'MetaLeft', '', 'ShiftLeft', 'F2'].filter(isBindable)).toEqual(['ShiftLeft', 'F2']);
});

it('two players may have the same button, but neither may have a shared action’s', () => {
  const change = { action: bubbles.actions[0], input: 'start' };
  const buttons = rebind('buttons', [bubbles], shared, {}, change).bindings;
  const held = (buttons) => withBindings(bubbles, shared, { keys: {}, buttons }).map((each) => each.buttons);
  expect(held({})).toEqual([['a'], ['a'], ['start'], []]);
  expect(held(buttons)).toEqual([['start'], ['a'], [], []]);
});
