import { valueAt } from '../../core/paths.ts';
import { shownText, storedText } from '../../core/words.ts';

const NEW_NAMES: Record<string, string> = {
  'space-junk': storedText('My Space Junk level'),
  'toshi-bird': storedText('My Toshi Bird level'),
  'bubble-trouble': storedText('My Bubble Trouble level'),
  lab: storedText('My Lab scene'),
};

export function newNameFor(gameId: string): string {
  return NEW_NAMES[gameId] ?? storedText('My level');
}

/** As it is stored, for a draft that may be invalid. */
export function nameOf(json: unknown): string {
  return String(valueAt(json, ['name']) || storedText('Untitled'));
}

export function shownNameOf(json: unknown): string {
  return shownText(nameOf(json));
}
