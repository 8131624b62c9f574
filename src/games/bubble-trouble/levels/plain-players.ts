import type { Bot } from '../../../core/model.ts';
import type { Input } from '../model/input.ts';
import type { Level } from '../model/schema.ts';
import type { State } from '../model/state.ts';

type Player = Bot<Level, State, Input>;

/** Which way to walk, without a look at the bubbles. */
const WALKS: Record<string, (level: Level, tick: number) => number> = {
  stand: () => 0,
  left: () => -1,
  right: () => 1,
  pace: ({ width, walkSpeed }, tick) => (Math.floor((tick * walkSpeed) / (60 * width)) % 2 ? -1 : 1),
};
const TICKS_PER_PRESS = [10, 15, 24];

/** For tests: players who keep pressing fire and never aim, and so should not win a level that asks for anything. */
export const PLAIN_PLAYERS: Record<string, Player> = Object.fromEntries(
  Object.entries(WALKS).flatMap(([name, walk]) =>
    TICKS_PER_PRESS.map((period): [string, Player] => [
      `${name}/${period}`,
      (level) =>
        ({ tick }) => ({ move: walk(level, tick), fire: Number(tick % period < period - 3) }),
    ]),
  ),
);
