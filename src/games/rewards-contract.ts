import type { LevelBase } from '../core/level.ts';
import type { Sky } from '../render/backdrop.ts';
import type { Pen, Sprite } from '../render/sprite.ts';

/** A way for the hero to look. A run carries its id to `GameView.open`. */
export interface HeroLook {
  id: string;
  name: string;
  /** How many of the game's stars earn it. They are not spent. */
  stars: number;
  portrait: Sprite;
}

/** A picture's stage, around (0, 0), which is always in view. A backdrop should reach far beyond it. */
export const STAGE = { width: 640, height: 400 };

/** Paints a moving picture, `seconds` after it came up. With reduced motion only a late moment is shown. */
export type Painter = (pen: Pen, seconds: number, look: string | undefined) => void;

export interface Scene {
  sky: Sky;
  paint: Painter;
  /** Tells the story, and stands for the picture where that cannot be seen. */
  caption: string;
}

/** What `games/<game>/view/rewards/index.ts` exports as `rewards`. It is loaded on demand. */
export interface GameRewards<Level extends LevelBase = LevelBase> {
  /** In order of price. The first is the usual one, and free. */
  looks: readonly HeroLook[];
  /** A world as the map shows it and as it ends, from its last level and its place in the campaign. */
  world(last: Level, index: number): Scene & { landmark: Sprite };
  /** The pages that follow the last world. */
  ending: readonly Scene[];
}
