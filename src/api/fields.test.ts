import { expect, it } from 'vitest';
import { tidied } from './fields.ts';

it('tidies a name without changing what is seen of it', () => {
  const typed = [
    '  Ada \n\u202eL\u200b. ',
    'Jose\u0301 Mun\u0303oz',
    '👩\u200d🚀',
    '\u200d \u0000',
    `x${'\u0301'.repeat(50)}`,
  ];
  expect(typed.map((text) => tidied(text))).toEqual([
    'Ada L.',
    'José Muñoz',
    '👩\u200d🚀',
    '',
    `x${'\u0301'.repeat(4)}`,
  ]);
  expect(tidied('😀'.repeat(30), 20)).toBe('😀'.repeat(20));
});
