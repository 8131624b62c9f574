import { shownText, storedText } from '../../../core/words.ts';

// Why a scene stops. The state holds the English, so that its hash is the same in every language.

export const TOO_MUCH_WORK = storedText(
  'One step holds too many orbits or impacts to follow. Shorten the step, give the closest bodies a radius, or choose leapfrog.',
);
const RUNAWAY = storedText(
  'Body {name} went too far or too fast to follow. Check the constants and masses, or shorten the step.',
);
const [BEFORE_NAME, AFTER_NAME] = RUNAWAY.split('{name}');

export function runaway(name: string): string {
  return BEFORE_NAME + name + AFTER_NAME;
}

export function shownStop(stopped: string): string {
  if (!stopped.endsWith(AFTER_NAME)) return shownText(stopped);
  const name = shownText(stopped.slice(BEFORE_NAME.length, -AFTER_NAME.length));
  return shownText(RUNAWAY).replace('{name}', () => name);
}
