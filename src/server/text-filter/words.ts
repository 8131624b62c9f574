const DISGUISES: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', '@': 'a', $: 's' };
/** A capital between small letters starts a new word. */
const WORD = /[\p{L}\d@$](?:(?!(?<=\p{Ll})\p{Lu}\p{Ll})[\p{L}\p{M}\d@$]){0,60}/gu;

export interface Word {
  typed: string;
  /** Its place in the text. */
  start: number;
  /** In lower case and without accents, but for ñ and ç: a "cono" is only a cone. */
  plain: string;
}

export function wordsIn(text: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: typed, index: start }) => ({
    typed,
    start,
    plain: plainOf(typed),
  }));
}

function plainOf(word: string): string {
  return word
    .toLowerCase()
    .replace(/[^ñç\x20-\x7e]/gu, (letter) => letter.normalize('NFD').replace(/\p{M}/gu, ''))
    .replace(/[01345@$]/g, (sign) => DISGUISES[sign]);
}
