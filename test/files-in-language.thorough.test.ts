import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

const output = (script, args = [], input = '') =>
  execFileSync(process.execPath, ['--import', 'tsx', script, ...args], { input, encoding: 'utf8' });

test('every file, link, fingerprint and CSV is the same in another language', () => {
  const messages = output('tools/words/print-pseudo.ts');
  const { word, ...english } = JSON.parse(output('test/files-in-language.ts'));
  const { word: foreignWord, ...foreign } = JSON.parse(
    output('test/files-in-language.ts', ['pseudo'], messages),
  );
  expect(foreignWord).not.toBe(word);
  expect(foreign).toEqual(english);
});
