import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { trialsCsv } from '../src/app/lab/trials.ts';
import { formatMeasure, notationFor, readMeasure } from '../src/core/measures.ts';
import { readNumber, writeNumber } from '../src/core/number-text.ts';
import { UNITS, unitFor } from '../src/core/units.ts';
import { ENGLISH, speak } from '../src/core/words.ts';
import { readHeading } from '../src/documents/table/columns.ts';
import { runaway, shownStop } from '../src/games/lab/model/stops.ts';
import { readTable } from '../src/index.ts';
import { messagesOf, readEntries, translatedTags } from '../tools/words/po.ts';

const ENTRIES = Object.fromEntries(translatedTags().map((tag) => [tag, readEntries(tag)]));
const LOCALES = { en: 'en', 'pt-BR': 'pt-BR', es: 'es', 'es-MX': 'es' };
const { si, astronomical } = UNITS;
const [DAY, AU] = [86_400, 149_597_870_700];
const KM = { name: 'km', size: 1000 };

function speakAs(locale) {
  const tag = LOCALES[locale];
  speak({ tag, locale, messages: messagesOf(ENTRIES[tag] ?? []) });
}
afterEach(() => speak(ENGLISH));

test.each([
  ['pt-BR', si, 'time', 259 * DAY, '259 dias'],
  ['pt-BR', si, 'length', 24.1e9, '24,1 milhões de km'],
  ['pt-BR', si, 'length', 1.5e9, '1,5 milhão de km'],
  ['pt-BR', si, 'length', 1.9999e9, '2 milhões de km'],
  ['pt-BR', si, 'length', 4.5e12, '4,5 bilhões de km'],
  ['pt-BR', { ...astronomical, numbers: 'scene' }, 'length', 1.5, '1,5 UA'],
  ['pt-BR', { ...astronomical, numbers: 'scene' }, 'time', 0, '0 anos'],
  ['pt-BR', { ...astronomical, numbers: 'scene' }, 'speed', 6.28, '6,28 UA/ano'],
  ['es', si, 'length', 1e9, '1 millón de km'],
  ['es', si, 'length', 1.5e9, '1,5 millones de km'],
  ['es', si, 'length', 4.5e12, '4,5 mil millones de km'],
  ['es-MX', si, 'time', 2.5 * DAY, '2.5 días'],
])('case %#: in %s a measure has its own words and plural', (locale, units, measure, value, text) => {
  speakAs(locale);
  expect(formatMeasure(units, measure, value).replaceAll('\u00a0', ' ')).toBe(text);
});

test.each([
  ['length', '24 milhões de km', 24e9],
  ['length', '24 MILHOES', 24e9],
  ['length', '1,5 bilhão de quilômetros', 1.5e12],
  ['length', '2 mil millones de kilómetros', 2e12],
  ['length', '2 billones de km', 2e15],
  ['length', '384 mil', 384e6],
  ['length', '2 miles', 2 * 1609.344],
  ['length', '2 miles de km', 2e6],
  ['length', '2 milhas', 2 * 1609.344],
  ['length', '2 milímetros', 0.002],
  ['length', '1,5 ua', 1.5 * AU],
  ['length', '1 año luz', 9.46073047e15],
  ['time', '259 días', 259 * DAY],
  ['time', '2 horas', 7200],
  ['speed', '36 km por hora', 10],
  ['mass', '2 massas da Terra', 2 * 5.972168e24],
  ['mass', '1 masa solar', 1.98841e30],
  ['angle', '90 graus', 90],
])('a %s typed as %j is known even on an English page', (measure, typed, value) => {
  expect(readMeasure(si, measure, typed, KM).value / value).toBeCloseTo(1, 6);
});

test.each([
  ['en', '1.234', '1,234', /1234 or 1\.234/],
  ['es-MX', '1.234', '1,234', /1234 o 1\.234/],
  ['pt-BR', '1,234', '1.234', /1234 ou 1,234/],
  ['es', '1,234', '1.234', /1234 o 1,234/],
])('in %s, %s is a decimal and %s is refused', (locale, decimal, doubtful, meanings) => {
  speakAs(locale);
  expect(writeNumber(1.234)).toBe(decimal);
  expect(readNumber(decimal)).toEqual({ value: 1.234 });
  expect(readNumber(doubtful).problem).toMatch(meanings);
});

const MEASURES = ['length', 'time', 'mass', 'speed', 'acceleration', 'energy', 'gravity', 'charge'];
const anyUnits = fc
  .tuple(fc.constantFrom(...Object.values(UNITS)), fc.constantFrom('school', 'scene'))
  .map(([units, numbers]) => ({ ...units, numbers }));
/** Chance alone would seldom give three decimals, which look like thousands. */
const thousandths = fc.integer({ min: -999_999, max: 999_999 }).map((count) => count / 1000 + 0);
const anySize = fc.integer({ min: -2500, max: 2500 }).map((power) => 10 ** (power / 100));

describe.each(Object.keys(LOCALES))('in %s', (locale) => {
  test('whatever a field shows reads back as exactly that number', () => {
    speakAs(locale);
    const anyNumber = fc.oneof(thousandths, fc.double({ noNaN: true, noDefaultInfinity: true }));
    fc.assert(
      fc.property(anyNumber, (value) => {
        expect(readNumber(writeNumber(value))).toEqual({ value: value + 0 });
      }),
      { numRuns: 500 },
    );
    fc.assert(
      fc.property(
        anyUnits,
        fc.constantFrom(...MEASURES),
        anySize,
        thousandths,
        (units, measure, usual, shown) => {
          const { size, read, write } = notationFor(units, measure, usual);
          expect(read(write(shown * size))).toEqual({ value: shown * size });
        },
      ),
      { numRuns: 300 },
    );
  });

  test('whatever a reading shows can be typed back with its unit', () => {
    speakAs(locale);
    fc.assert(
      fc.property(anyUnits, fc.constantFrom(...MEASURES), anySize, (units, measure, value) => {
        const shown = formatMeasure(units, measure, value, 4);
        const { value: typed } = readMeasure(units, measure, shown, unitFor(units, measure, 1));
        expect(typed / value, shown).toBeCloseTo(1, 2);
      }),
      { numRuns: 500 },
    );
  });

  test.each([
    'name,mass (kg),x (million km),y (km),vx (km/s),vy (km/s),pinned\nA,2,1.524,-1000,0,0.5,no',
    'Nome;Massa em kg;Posição x (milhões de km);y (km);vx (km/s);Velocidade em y (km/s);Fixo\nA;2;1,524;-1.000;0;0,5;não',
    'Nombre\tMasa\tx\ty\tvx\tVelocidad y\tFijo\n\tkg\tmillones de km\tkilómetros\tkm/s\tkm/s\t\nA\t2\t1.524\t-1,000\t0\t0.5\tfalso',
  ])('the table %j gives the same scene', (text) => {
    speakAs(locale);
    expect(readTable(text, { step: 1 })).toMatchObject({
      name: 'Table of bodies',
      bodies: [{ name: 'A', mass: 2, x: 1.524e9, y: -1e6, vy: 500, pinned: false }],
    });
  });

  test('with nothing to settle 384.400, it is a decimal only under English headings', () => {
    speakAs(locale);
    const xUnder = (mass, x) => readTable(`${mass};x;y\n1;${x};0`, { gravity: 1, step: 1 }).bodies[0].x;
    expect(xUnder('mass', '384.400')).toBe(384.4);
    expect(() => xUnder('mass', '384,400')).toThrow('384400');
    for (const x of ['384.400', '384,400']) expect(() => xUnder('massa', x)).toThrow(/384400 .+ 384[.,]4000/);
    expect(xUnder('massa', '384,4000')).toBe(384.4);
  });

  test('the CSV of measurements is in English', () => {
    speakAs(locale);
    const trial = { scene: 'The planets', body: 'Mars', values: { time: 2.5 * DAY, semiMajorAxis: 1.5e9 } };
    expect(trialsCsv([trial], si)).toBe(
      '\uFEFFScene,Body,Time in days,Semi-major axis in million km\nThe planets,Mars,2.5,1.5\n',
    );
  });
});

test.each(translatedTags())('the headings and the table that %s suggests can be read', (tag) => {
  const headings = ENTRIES[tag].filter(({ context }) => context === 'column');
  expect(headings).not.toEqual([]);
  for (const { english, translation } of headings)
    expect(readHeading(translation), translation).toMatchObject({
      name: readHeading(english).name,
      unit: '',
    });
  const example = ENTRIES[tag].find(({ english }) => english.startsWith('name, mass (kg)'));
  const numbersOf = (text) => readTable(text, { step: 1 }).bodies.map((body) => ({ ...body, name: '' }));
  expect(numbersOf(example.translation)).toEqual(numbersOf(example.english));
});

test('why a scene stopped is kept in English, and shown in the language with its body', () => {
  speakAs('pt-BR');
  expect(runaway('Moon')).toMatch(/^Body Moon went/);
  expect(shownStop(runaway('Moon'))).toMatch(/^O corpo “Lua” foi/);
});
