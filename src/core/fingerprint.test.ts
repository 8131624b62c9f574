import * as v from 'valibot';
import { expect, it } from 'vitest';
import { toy, toyLevel } from '../../test/toy-game.ts';
import { catalog, findEntry } from '../games/models.ts';
import { loadLevel } from './catalog.ts';
import { flag } from './fields.ts';
import { fingerprint } from './fingerprint.ts';

const printOf = (id, change = () => {}) => {
  const entry = findEntry(id);
  const level = structuredClone(loadLevel(entry));
  change(level);
  return fingerprint(entry.model.game, level);
};

it('differs between any two shipped levels', () => {
  const listed = catalog.filter(({ shipped }) => !shipped.generate);
  expect(new Set(listed.map(({ id }) => printOf(id))).size).toBe(listed.length);
});

it.each([
  ['bubble-trouble/first-pop', (level) => Object.assign(level.bubbles[0], { hue: 1 })],
  ['toshi-bird/bank-shot', (level) => Object.assign(level.stages[0], { name: 'x', prize: 'star-gate' })],
  ['space-junk/first-burn', (level) => Object.assign(level.bodies[0], { name: 'Sol' })],
])('leaves out the wording, looks and seed of %s', (id, restyle) => {
  const translated = printOf(id, (level) => {
    Object.assign(level, { name: 'Nível', hint: 'Olá', notes: [], seed: 77, backdrop: 'other' });
    restyle(level);
  });
  expect(translated).toBe(printOf(id));
});

it.each([
  ['bubble-trouble/first-pop', (level) => Object.assign(level, { pointsPerHit: 1000 })],
  ['bubble-trouble/first-pop', (level) => Object.assign(level, { panic: {} })],
  ['toshi-bird/bank-shot', (level) => Object.assign(level.stages[0].targets[0], { radius: 45.5 })],
  ['space-junk/first-burn', (level) => Object.assign(level.missile, { lead: 0 })],
])('changes with the rules of %s', (id, change) => {
  expect(printOf(id, change)).not.toBe(printOf(id));
});

it('follows which body a name stands for, and not the name', () => {
  const id = 'lab/hohmann-transfer';
  const renamed = printOf(id, ({ bodies, impulses }) => {
    for (const body of bodies) body.name += '!';
    for (const impulse of impulses) impulse.body += '!';
  });
  const redirected = printOf(id, ({ bodies, impulses }) => {
    impulses[0].body = bodies[0].name;
  });
  expect([renamed === printOf(id), redirected === printOf(id)]).toEqual([true, false]);
});

it('tells apart bodies that go by their numbers', () => {
  const pushing = (body) =>
    printOf('lab/hohmann-transfer', (scene) => {
      for (const each of scene.bodies) each.name = '';
      scene.impulses = [{ ...scene.impulses[0], body }];
    });
  expect(pushing('1')).not.toBe(pushing('2'));
});

it('outlasts new fields at their default, and the order of fields', () => {
  const level = toyLevel({ finish: 5, things: [{ kind: 'gem', x: 1, shiny: true }] });
  const windy = v.optional(flag('Windy'), false);
  const weather = v.optional(v.strictObject({ windy }), {});
  const entries = Object.entries({ ...toy.game.levelSchema.entries, windy, weather }).reverse();
  const later = { levelSchema: v.strictObject(Object.fromEntries(entries)) };
  const under = (fields) => fingerprint(later, v.parse(later.levelSchema, { ...level, ...fields }));
  expect(under({})).toBe(fingerprint(toy.game, level));
  expect(under({ weather: { windy: true } })).not.toBe(under({}));
});

it('is a value that stored keys can rely on', () => {
  expect(fingerprint(toy.game, toyLevel({ finish: 5 }))).toBe('2b91a3ce647a294a');
});
