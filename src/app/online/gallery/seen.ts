import * as v from 'valibot';
import type { GalleryItem } from '../../../api/index.ts';
import { fingerprint } from '../../../core/fingerprint.ts';
import type { LevelBase } from '../../../core/level.ts';
import type { GameModel } from '../../../core/model.ts';
import { saves } from '../../../platform/storage/index.ts';

const SETTING = 'gallerySeen';
const MOST_KEPT = 100;

const seenSchema = v.array(
  v.object({ level: v.string(), title: v.string(), game: v.string(), fingerprint: v.string() }),
);

export const galleryLevelId = (item: string): string => `gallery/${item}`;

/** The gallery's levels that were opened here, the latest first. A run or a remix finds its level among them. */
export function seenLevels(): v.InferOutput<typeof seenSchema> {
  const seen = saves.settings.all.peek()[SETTING];
  return v.is(seenSchema, seen) ? seen : [];
}

export function noteSeen({ id, title }: GalleryItem, { game }: GameModel, level: LevelBase): Promise<void> {
  const seen = { level: galleryLevelId(id), title, game: game.id, fingerprint: fingerprint(game, level) };
  const others = seenLevels().filter((other) => other.level !== seen.level);
  return saves.settings.set(SETTING, [seen, ...others].slice(0, MOST_KEPT));
}

/** The id of this level's board, if it is one from the gallery. */
export function galleryLevelOf({ game }: GameModel, level: LevelBase): string | undefined {
  const wanted = fingerprint(game, level);
  return seenLevels().find((seen) => seen.game === game.id && seen.fingerprint === wanted)?.level;
}
