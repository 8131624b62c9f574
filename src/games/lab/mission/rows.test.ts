import { afterEach, expect, it } from 'vitest';
import { attemptAt, missionOf } from '../../../../test/mission-solutions.ts';
import { ENGLISH, messageId, STORED, speak } from '../../../core/words.ts';
import { goalWords, makeHandIn, markHandIn, marksCsv, rowsOf, seedFor, writeHandIn } from '../../missions.ts';

const PORTUGUESE = {
  tag: 'pt-BR',
  locale: 'pt-BR',
  messages: {
    [messageId('Far from the Sun', STORED)]: 'Longe do Sol',
    [messageId('Comet', STORED)]: 'Cometa',
    [messageId('Says that it passed, but it does not.')]: 'Diz que cumpriu, mas não cumpre.',
  },
};

const comet = missionOf('time-a-comet');
const attempt = {
  ...attemptAt('time-a-comet', seedFor(comet, 'Ana'), 1.5),
  answers: ['Far from the Sun', '', 'Comet'],
};

afterEach(() => speak(ENGLISH));

it('words a chosen answer, numbers and flags for the reader, and leaves a written answer alone', () => {
  const mark = markHandIn(comet, makeHandIn(comet, 'Ana', attempt, true));
  speak(PORTUGUESE);
  const [{ answers, flags }] = rowsOf(comet, [mark]);
  expect(answers).toEqual([expect.stringMatching(/^\d+,\d+/), expect.any(String), 'Longe do Sol', 'Comet']);
  expect(flags).toEqual([{ kind: 'false-claim', words: 'Diz que cumpriu, mas não cumpre.' }]);
  expect(goalWords(comet, comet.mission.goals[0])).toContain('Cometa');
});

it('gives the same hand-in, mark and CSV in every language', () => {
  const files = () => {
    const handIn = makeHandIn(comet, 'Ana', attempt, true);
    const mark = markHandIn(comet, handIn);
    return [writeHandIn(handIn), mark, marksCsv(comet, rowsOf(comet, [mark]))];
  };
  const english = files();
  speak(PORTUGUESE);
  expect(files()).toEqual(english);
});
