import { expect, it } from 'vitest';
import { entryOf } from '../tools/choose-levels.ts';
import { keptDifficulty, measureDifficulty } from '../tools/measured-difficulty.ts';

// One quick level for each way of measuring, so that a change to a bot does not leave the kept figures behind.
it.each([
  'space-junk/backfire',
  'space-junk/transfer-window',
  'toshi-bird/slalom',
  'toshi-bird/knock-knock',
  'bubble-trouble/first-pop',
])('%s measures as it did', (id) => {
  const entry = entryOf(id);
  expect(measureDifficulty(entry), 'Run: npm run difficulty -- --again').toEqual(keptDifficulty(entry));
});
