import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import type { Word } from './words.ts';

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
/** How ordinary Portuguese and Spanish words start: "análise", "semente", "cúmulo", the "negro" of a black hole. */
const INNOCENT_STARTS =
  /^(.?a[nñ]al[aefgio]|[fprs]a[nñ]al|añal|añus|arseni|ass[aeio](?![sd]$|le)|bestial(?!it)|cum[aeipu]|fag([aeu]|o[ct].)|negro|peñi|piis|rape[im]|retard[ao]|semen[tc]|turd[eiu])/;
/** The others count only where a word starts, or Pachinko would be refused. */
const RUDE_ANYWHERE = ['fuck', 'shit', 'cunt', 'bitch', 'nigger', 'penis', 'porn', 'whore', 'wank'];

let matcher: RegExpMatcher | undefined;

/** The first rude word, as it was typed. */
export function rudeEnglishIn(text: string, words: Word[]): string | undefined {
  if (!matcher) {
    const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
    matcher = new RegExpMatcher({
      blacklistedTerms,
      whitelistedTerms: [...whitelistedTerms, ...INNOCENT],
      ...englishRecommendedTransformers,
    });
  }
  const plainAt = new Map(words.map(({ start, plain }) => [start, plain]));
  // Punctuation is taken for letters in disguise: "!" would hide the end of a word, and "(um" start a rude one.
  for (const match of matcher.getAllMatches(text.replace(/!(?!\p{L})|\(/gu, '.'))) {
    const { startIndex, endIndex } = match;
    const listed = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
    const isWithinWord = /^\p{L}\p{Ll}$/u.test(text.slice(Math.max(0, startIndex - 1), startIndex + 1));
    if (isWithinWord && !RUDE_ANYWHERE.includes(listed)) continue;
    if (INNOCENT_STARTS.test(plainAt.get(startIndex) ?? '')) continue;
    const word = words.find(({ start, typed }) => start <= startIndex && endIndex < start + typed.length);

    return word?.typed ?? text.slice(startIndex, endIndex + 1);
  }
  return undefined;
}
