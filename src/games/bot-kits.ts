import type { BotKit } from '../core/bot-kit.ts';
import { type BotState as BubbleTrouble, kit as bubbleTrouble } from './bubble-trouble/bot-kit.ts';
import { type BotState as SpaceJunk, kit as spaceJunk } from './space-junk/bot-kit.ts';
import { type BotState as ToshiBird, kit as toshiBird } from './toshi-bird/bot-kit.ts';

/** The part of each game's state that the manual documents, and that later releases keep. */
export interface BotStates {
  bubbleTrouble: BubbleTrouble;
  spaceJunk: SpaceJunk;
  toshiBird: ToshiBird;
}

/** By game id. The workshop offers these games, in this order. */
export const botKits: ReadonlyMap<string, BotKit> = new Map<string, BotKit>([
  ['bubble-trouble', bubbleTrouble],
  ['toshi-bird', toshiBird],
  ['space-junk', spaceJunk],
]);
