import { t, tIn } from '../../../core/words.ts';
import type { Party } from '../../view-contract.ts';
import { peopleSeats } from '../bot/team.ts';
import { isBot } from '../model/lives.ts';
import type { Level } from '../model/schema.ts';
import { PIP_LOOKS, type PipLook } from './art/pip.ts';

/** By seat. Their colours are those of `PLAYER_HUES`. */
export const PLAYER_LOOKS: readonly PipLook[] = [
  PIP_LOOKS.pip,
  PIP_LOOKS.friend,
  PIP_LOOKS.third,
  PIP_LOOKS.fourth,
];
const COLOUR_NAMES = [
  tIn('player', 'Pink'),
  tIn('player', 'Green'),
  tIn('player', 'Gold'),
  tIn('player', 'Blue'),
];

export function colourOfPlayer(seat: number): string {
  return PLAYER_LOOKS[seat].colours.trim;
}

export function nameOfPlayer(level: Level, seat: number, party?: Party): string {
  return isBot(level, seat)
    ? t('{colour} bot', { colour: COLOUR_NAMES[seat] })
    : (party?.names[seat] ?? COLOUR_NAMES[seat]);
}

/** The seats of the people at this screen, in the order of their sets of keys. */
export function seatsHere(level: Level, party?: Party): readonly number[] {
  return party?.ownSeats ?? peopleSeats(level);
}
