import { expect, it } from 'vitest';
import { models } from '../games/models.ts';
import { readDocument } from './files.ts';
import { parseJson } from './json.ts';
import { LIMITS } from './limits.ts';

const listOf = (count, item) => `[${Array(count).fill(item)}]`;

it.each([
  ['m', 'Did you mean "mass"?'],
  ['r', 'Did you mean "radius"?'],
  ['v', 'Did you mean "vx" or "vy"?'],
  ['z', 'The Lab is flat, like the games: there are only "x" and "y".'],
  ['VZ', 'The Lab is flat, like the games: there are only "vx" and "vy".'],
  ['k', 'The fields here are '],
])('says what %s in a body may stand for', (field, advice) => {
  const bodies = [{ mass: 1, x: 0, y: 0, [field]: 1 }];
  const scene = JSON.stringify({ format: 1, game: 'lab', gravity: 1, step: 1, bodies });
  expect(() => readDocument(scene, models)).toThrow(`bodies[0].${field} is not a known field. ${advice}`);
});

it.each([
  ['lists and objects', () => listOf(4, listOf(200_000, '{}'))],
  ['values', () => listOf(16, listOf(200_000, '0'))],
  ['characters in one text', () => JSON.stringify('\n'.repeat(LIMITS.stretchCharacters))],
  ['stretch of white space', () => `[${' '.repeat(LIMITS.stretchCharacters + 1)}]`],
  ['different field names', () => `{${Array.from({ length: 130_000 }, (_, i) => `"a${i}":{"b${i}":0}`)}}`],
])('refuses too many %s before building them', (what, text) => {
  expect(() => parseJson(text())).toThrow(new RegExp(`more than the limit of \\d+ .*${what}`));
});

it('takes long texts, and an escaped quote for no end of one', () => {
  const text = `"${'a'.repeat(800_000)}`;
  expect(parseJson(JSON.stringify([text, text]))).toEqual([text, text]);
});
