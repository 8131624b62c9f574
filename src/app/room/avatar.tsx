import type { JSX } from 'preact';
import type { Emote, Lobby } from '../../live/protocol.ts';

/** The first four are those of Bubble Trouble's seats. */
const FIRST_HUES = [317, 160, 42, 212];
/** Turning by this angle keeps any number of hues far apart. */
const GOLDEN_ANGLE = 137.5;

export function colourOf({ members, kind }: Lobby, member: number): string {
  const seat = members.flatMap(({ id, people }) => Array(people).fill(id)).indexOf(member);
  const hue = kind === 'friends' ? FIRST_HUES[seat] : undefined;
  return `hsl(${hue ?? (member * GOLDEN_ANGLE) % 360} 90% 72%)`;
}

export type Face = Emote | 'calm' | 'asleep';

const DOT_EYES = 'M19 21v2M29 21v2';
const GLAD_EYES = 'M16.5 23q2.5-4 5 0M26.5 23q2.5-4 5 0';
const FACES: Record<Face, string> = {
  calm: `${DOT_EYES}M20.5 28.5q3.5 2.5 7 0`,
  asleep: 'M16.5 23h5M26.5 23h5M23 29.5h2',
  hello: `${DOT_EYES}M18.5 27.5q5.5 6 11 0`,
  nice: 'M19 21v2M26.5 22.5h5M18.5 28q6.5 5 11-1',
  oops: 'M17 20l4 2.5-4 2.5M31 20l-4 2.5 4 2.5M19.5 31l3-1.5 3 1.5 3-1.5',
  help: 'M19 20v3M29 20v3M24 27.5a2.3 2.6 0 1 0 .01 0',
  laugh: `${GLAD_EYES}M19 27.5h10q-1 5.5-5 5.5t-5-5.5`,
  again: `${GLAD_EYES}M19.5 28q4.5 4.5 9 0`,
};
/** Each member's planet has its own outline, so that colour is not the only cue. */
const TRIMS = [
  'M8.3 28.5q-7.5 6-5 8.5t22-1 21-11.5q-.5-2.5-6.5-2.5',
  'M24 9V4.5m0-1.5v.1',
  'M13 12l-2.5-5.5L17 9M35 12l2.5-5.5L31 9',
  'M43 11v.1M5 37v.1M41.5 8.5a3 3 0 1 0 3 0z',
];

/** A little planet with a face. It takes its colour from `--player`. */
export function Avatar({ member, face = 'calm' }: { member: number; face?: Face }): JSX.Element {
  return (
    <svg class="mascot" viewBox="0 0 48 48" aria-hidden="true">
      <circle class="mascot-body" cx="24" cy="24" r="16" />
      <path class="mascot-shade" d="M37.5 15.4A16 16 0 0 1 13 35.6Q34 38 37.5 15.4" />
      <path class="mascot-shine" d="M13 18q2-5 7.5-6.5" />
      <path class="mascot-trim" d={TRIMS[member % TRIMS.length]} />
      <path class="mascot-face" d={FACES[face]} />
    </svg>
  );
}
