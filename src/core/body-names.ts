import { shownText } from './words.ts';

const NUMBERED = /^(.+?)( \d+| \(\d+\))$/;

/**
 * A `bodyName` in the user's language. It needs no level, since such names travel into scenes, notes and
 * tables. One that a game makes up, such as "planet 3", is a `storedText` and a number.
 */
export function shownBodyName(name: string): string {
  const whole = shownText(name);
  const numbered = whole === name && NUMBERED.exec(name);
  return numbered ? shownText(numbered[1]) + numbered[2] : whole;
}
