import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { formatCount, formatDate, formatFixed, formatList, formatPercent } from './locale.ts';
import { formatNumber } from './numbers.ts';
import { ENGLISH, inEnglish, messageId, STORED, shownText, speak, t, tIn } from './words.ts';

const STARS = '{name} has {count, plural, one {# star} other {# stars}}';
const PORTUGUESE = {
  tag: 'pt-BR',
  locale: 'pt-BR',
  messages: {
    [messageId('Play')]: 'Jogar',
    [messageId('Play', 'playback')]: 'Reproduzir',
    [messageId('Earth', STORED)]: 'Terra',
    [messageId(STARS)]: '{count, plural, one {# estrela} other {# estrelas}} para {name}',
  },
};

afterEach(() => speak(ENGLISH));

test('a message follows the language, with its plurals and word order, or else stays English', () => {
  const said = () => [
    t('Play'),
    tIn('playback', 'Play'),
    t('Retry'),
    t(STARS, { name: 'Ana', count: 1 }),
    t(STARS, { name: 'Ana', count: 1200 }),
  ];
  const english = ['Play', 'Play', 'Retry', 'Ana has 1 star', 'Ana has 1,200 stars'];
  expect(said()).toEqual(english);
  speak(PORTUGUESE);
  expect(inEnglish(said)).toEqual(english);
  expect(said()).toEqual(['Jogar', 'Reproduzir', 'Retry', '1 estrela para Ana', '1.200 estrelas para Ana']);
});

test('only stored text is translated as a level’s', () => {
  speak(PORTUGUESE);
  expect(['Earth', 'Play', 'constructor', '{fire}'].map(shownText)).toEqual([
    'Terra',
    'Play',
    'constructor',
    '{fire}',
  ]);
});

test('a user’s text goes into a message untouched', () => {
  const awkward = fc.constantFrom('\\u0041', '\\x41', '{count}', '#', "'{", '$&', '\u0000', '<b>', 'name');
  const text = fc.array(fc.oneof(awkward, fc.string())).map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (name) => {
      expect(t(STARS, { name, count: 2 })).toBe(`${name} has 2 stars`);
    }),
  );
});

test.each([
  ['en', 'en-GB', '−6.28 | 5.97 × 10²⁴ | 1.50 | 1,234,567 | 25% | 4 January | a, b and c'],
  ['pt-BR', 'pt-BR', '−6,28 | 5,97 × 10²⁴ | 1,50 | 1.234.567 | 25% | 4 de janeiro | a, b e c'],
  ['es', 'es-ES', '−6,28 | 5,97 × 10²⁴ | 1,50 | 1.234.567 | 25 % | 4 de enero | a, b y c'],
  ['es', 'es-MX', '−6.28 | 5.97 × 10²⁴ | 1.50 | 1,234,567 | 25% | 4 de enero | a, b y c'],
])('numbers, dates and lists in %s for %s', (tag, locale, expected) => {
  speak({ tag, locale, messages: {} });
  const written = [
    formatNumber(-6.283, 3),
    formatNumber(5.972e24, 3),
    formatFixed(1.5, 2),
    formatCount(1_234_567),
    formatPercent(0.25),
    formatDate(1_799_064_000_000, { day: 'numeric', month: 'long', timeZone: 'UTC' }),
    formatList(['a', 'b', 'c']),
  ];
  expect(written.join(' | ').replaceAll('\u00a0', ' ')).toBe(expected);
});
