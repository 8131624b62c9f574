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

export interface WorldArt {
  /** Behind its stretch of the map. */
  scenery: Sky;
  /** Stands on the map where it ends. */
  landmark: Sprite;
  /** Shown once its last level is won. */
  moment: Scene;
}

/** A world that has the same sky on the map and in its moment. */
export function worldUnder(sky: Sky, landmark: Sprite, caption: string, paint: Painter): WorldArt {
  return { scenery: sky, landmark, moment: { sky, caption, paint } };
}

/** Looks from a game's table of art, and a name and price for each. */
export function priced<Id extends string, Art>(
  art: Record<Id, Art>,
  prices: Record<NoInfer<Id>, readonly [name: string, stars: number]>,
  portraitOf: (art: Art) => Sprite,
): HeroLook[] {
  return (Object.keys(art) as Id[]).map((id) => {
    const [name, stars] = prices[id];
    return { id, name, stars, portrait: portraitOf(art[id]) };
  });
}

/** What `games/<game>/view/rewards/index.ts` exports as `rewards`. It is loaded on demand. */
export interface GameRewards<Level extends LevelBase = LevelBase> {
  /** In order of price. The first is the usual one, and free. */
  looks: readonly HeroLook[];
  /** From a world's last level and its place in the campaign, so that any list of worlds has pictures. */
  world(last: Level, index: number): WorldArt;
  /** The pages that follow the last world. */
  ending: readonly Scene[];
}
