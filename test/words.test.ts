import { describe, expect, test } from 'vitest';
import { collect, faultsIn, merge } from '../tools/words/catalogue.ts';
import { messagesOf, parseEntries, readEntries, translatedTags, writeEntries } from '../tools/words/po.ts';
import { pseudoOf } from '../tools/words/pseudo.ts';
import { findInCode } from '../tools/words/source.ts';

const { messages, faults } = collect();

test('no word reaches the page but through the catalogue', () => {
  expect(faults).toEqual([]);
});

test.each(translatedTags())('%s has no missing, stale or broken entry', (tag) => {
  expect(faultsIn(messages, readEntries(tag))).toEqual([]);
});

test('the pseudo-language is 40% longer, and keeps every value and plural', () => {
  const entries = messages.map((message) => ({ ...message, translation: pseudoOf(message.english) }));
  expect(faultsIn(messages, entries)).toEqual([]);
  const prose = entries.filter(({ english }) => !english.includes('{'));
  const lengthOf = (field) => prose.reduce((sum, entry) => sum + entry[field].length, 0);
  expect(lengthOf('translation') / lengthOf('english')).toBeCloseTo(1.4, 1);
});

describe('the checks', () => {
  const message = (english, context = '') => ({ english, context, places: ['a.ts'] });
  const used = [
    message('Play'),
    message('{count, plural, one {# star} other {# stars}}'),
    message('{fire}!', 'stored'),
  ];
  const translated = (...translations) =>
    used.map((each, index) => ({ ...each, translation: translations[index] }));
  const good = translated('Jogar "já"\n', '{count, plural, other {# estrelas}}', '¡{fire}!');

  test('find what is missing, stale or broken', () => {
    expect(faultsIn(used, good)).toEqual([]);
    expect(faultsIn(used, good.slice(1))).toEqual(['"Play" is not translated']);
    expect(faultsIn(used.slice(1), good)).toEqual(['"Play" is no longer used']);
    expect(faultsIn(used, translated('Jogar {agora', '{count, plural, one {# estrela}}', '{fogo}!'))).toEqual(
      [
        expect.stringContaining('cannot be read'),
        expect.stringContaining('cannot be read'),
        '"{fire}!" must hold [{fire}], and holds [{fogo}]',
      ],
    );
  });

  test('find words that bypass the catalogue', () => {
    const code = `const a = <p title="Hi" class="card">Hello {won ? 'Won' : t('Lost')} {t(word)}
      <code translate={false}>npm start</code> · {count}</p>;`;
    const found = findInCode('a.tsx', code);
    expect(found.messages.map(({ english }) => english)).toEqual(['Lost']);
    expect(found.faults.toSorted()).toEqual([
      'a.tsx:1: "Hello" needs t()',
      'a.tsx:1: "Hi" needs t()',
      'a.tsx:1: "Won" needs t()',
      'a.tsx:1: t() needs its English as a literal',
    ]);
  });

  test('keep a translator’s work, however their tool saved it', () => {
    const entries = good.with(0, { ...good[0], comment: 'Check this', fuzzy: true });
    const file = writeEntries('pt-BR', entries);
    for (const saved of [file, `\ufeff${file.replaceAll('\n', '\r\n')}`])
      expect(writeEntries('pt-BR', merge(used, parseEntries(Buffer.from(saved))))).toBe(file);
    expect(Object.values(messagesOf(entries))).toEqual([good[1].translation, good[2].translation]);
  });
});
