import type { Level } from './schema.ts';

export const DIVIDER_WIDTH = 16;

/** In versus, the part of the field that is a seat's. All are equally wide. */
export function laneOf({ width, players }: Level, seat: number): { left: number; right: number } {
  const pitch = (width + DIVIDER_WIDTH) / players;
  return { left: seat * pitch, right: (seat + 1) * pitch - DIVIDER_WIDTH };
}

export function seatAt({ width, players }: Level, x: number): number {
  return Math.min(players - 1, Math.floor((x * players) / (width + DIVIDER_WIDTH)));
}
