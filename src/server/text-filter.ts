import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { Refused } from './refused.ts';

/** Physics and its history, which the list of words takes for something else. */
const INNOCENT = [
  'cockpit',
  'cockatoo',
  'peacock',
  'uranus',
  'sextant',
  'sextuple',
  'analemma',
  'cumulus',
  'retardation',
  'blue tit',
];
/** Ways to reach a child outside the game: a web or e-mail address, a handle, or a telephone number. */
const CONTACT = [
  /https?:\/\/|\bwww\.|[a-z\d]\.(com|net|org|gg|io|tv|app|xyz|co\.uk)\b/i,
  /@[a-z\d_]{3}/i,
  /(?<![\d.,] ?)(\+\d|\b0\d)[\d ()-]{8,}\d|\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b/,
];

let matcher: RegExpMatcher | undefined;

function isRude(text: string): boolean {
  if (!matcher) {
    const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
    matcher = new RegExpMatcher({
      blacklistedTerms,
      whitelistedTerms: [...whitelistedTerms, ...INNOCENT],
      ...englishRecommendedTransformers,
    });
  }
  return matcher.hasMatch(text);
}

/** Throws for text that strangers should not be shown. */
export function checkPublicText(...texts: string[]): void {
  for (const typed of texts) {
    const text = typed.normalize('NFKC').replace(/\p{Cf}/gu, '');
    // A colour's hex digits would be read as letters in disguise.
    if (/^#[\da-f]{3,8}$/i.test(text)) continue;
    if (CONTACT.some((pattern) => pattern.test(text)) || isRude(text))
      throw new Refused(
        'filtered-text',
        `Public text may hold no rude word, address or telephone number: ${JSON.stringify(typed.slice(0, 60))}.`,
      );
  }
}
