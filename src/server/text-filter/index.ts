import type { RefusalDetail } from '../../api/index.ts';
import { Refused } from '../refused.ts';
import { rudeEnglishIn } from './english.ts';
import { rudeIberianIn } from './iberian.ts';
import { wordsIn } from './words.ts';

const MOST_QUOTED = 60;
/** Ways to reach a child outside the game: a web or e-mail address, a handle, or a telephone number. */
const CONTACT = [
  /(https?:\/\/|\bwww\.|\bwa\.me\b)\S*|[a-z\d-]{1,30}\.(net|org|gg|io|tv|app|xyz|co\.uk|br|mx)\b/i,
  // "Com" and "Es" start sentences, after a full stop that may lack its space.
  /[a-zA-Z\d-]{1,30}\.(com|COM|Com(?! \p{L})|es(?! \p{L}))(?!\p{L})/u,
  /@[a-z\d_]{3,}/i,
  /(?<![\d.,] ?)(\+\d|\b0\d)[\d ()-]{8,}\d|\b\d{3}\)?[ .-]\d{3}[ .-]\d{4}\b/,
  // As Brazil, Mexico, Argentina and Spain write theirs.
  /(?<!\d[.,]? ?)((\(\d\d\) ?|\b\d\d ?)\d{4,5}[ -]\d{4}|\b9\d{4}-\d{4}|\b[67]\d\d( \d\d){3})\b/,
];

function faultIn(text: string): RefusalDetail['filtered'] {
  const [contact] = CONTACT.flatMap((pattern) => pattern.exec(text)?.[0] ?? []);
  if (contact) return { kind: 'contact', words: contact.slice(0, MOST_QUOTED) };
  const words = wordsIn(text);
  const rude = rudeEnglishIn(text, words) ?? rudeIberianIn(words);
  return rude ? { kind: 'rude', words: rude.slice(0, MOST_QUOTED) } : undefined;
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
    const filtered = faultIn(text);
    if (filtered)
      throw new Refused(
        'filtered-text',
        `Public text may hold no rude word, address or telephone number: ${JSON.stringify(filtered.words)}.`,
        { detail: { filtered } },
      );
  }
}
