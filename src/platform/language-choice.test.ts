import { expect, test } from 'vitest';
import { bestLanguage, localeFor } from './language-choice.ts';

test.each([
  [['pt-BR', 'en'], 'pt-BR', 'pt-BR'],
  [['PT_br'], 'pt-BR', 'pt-BR'],
  [['pt'], 'pt-BR', 'pt-BR'],
  [['pt-PT', 'en-GB'], 'pt-BR', 'pt-PT'],
  [['fr-FR', 'es-419', 'en'], 'es', 'es-419'],
  [['es', 'en-US', 'es-MX'], 'es', 'es-MX'],
  [['en', 'pt-BR'], 'en', 'en'],
  [['C', '', '<b>', 'en-ZA'], 'en', 'en-ZA'],
])('someone who wants %j reads %s, with the numbers of %s', (wanted, tag, locale) => {
  expect(bestLanguage(wanted, ['en', 'es', 'pt-BR'])).toBe(tag);
  expect(localeFor(tag, wanted)).toBe(locale);
});

test('a country’s own translation comes before its language’s, and no language is forced', () => {
  expect(bestLanguage(['pt-PT'], ['pt-BR', 'pt-PT'])).toBe('pt-PT');
  expect(bestLanguage(['ja'], ['en', 'es'])).toBeUndefined();
});
