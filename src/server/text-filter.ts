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
/** The others count only where a word starts, or Pachinko would be refused. */
const RUDE_ANYWHERE = ['fuck', 'shit', 'cunt', 'bitch', 'nigger', 'penis', 'porn', 'whore', 'wank'];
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
  return matcher.getAllMatches(text).some((match) => {
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
    const isWithinWord = /^\p{L}\p{Ll}$/u.test(
      text.slice(Math.max(0, match.startIndex - 1), match.startIndex + 1),
    );
    return !isWithinWord || RUDE_ANYWHERE.includes(word);
  });
}

export function textsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === 'string') found.add(value);
  else if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) textsIn(part, found);
  return found;
}

/** Throws if there is text anywhere in these values that strangers should not be shown. */
export function checkPublicText(...values: unknown[]): void {
  for (const typed of textsIn(values)) {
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
