import { afterEach, expect, test } from 'vitest';
import { ENGLISH, messageId, STORED, shownText, speak } from './words.ts';

afterEach(() => speak(ENGLISH));

test("a body's name is translated whole, or else without its number", () => {
  const words = { 'black hole': 'buraco negro', Moon: 'Lua', Star: 'Estrela', 'Star 1': 'Primeira' };
  const messages = Object.entries(words).map(([english, word]) => [messageId(english, STORED), word]);
  speak({ tag: 'pt-BR', locale: 'pt-BR', messages: Object.fromEntries(messages) });
  const names = ['black hole 12', 'Moon (3)', 'Star 1', 'Star 2', 'Rex 2', '7'];
  expect(names.map(shownText)).toEqual(['buraco negro 12', 'Lua (3)', 'Primeira', 'Estrela 2', 'Rex 2', '7']);
});
