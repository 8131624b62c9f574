import type { Board } from '../../api/index.ts';
import { type CatalogEntry, writtenLevel } from '../../core/catalog.ts';
import { hasDaily } from '../../core/daily.ts';
import { optionChoices, versionOf } from '../../core/origin.ts';
import { findEntry } from '../../games/models.ts';
import { galleryIdIn, visibleItem } from '../gallery/visible.ts';
import { notFound } from '../refused.ts';
import { hashOf } from '../secrets.ts';
import type { Database } from '../store/store.ts';

const ID_LENGTH = 16;
const versions = new Map<string, Map<string, string>>();

/** For each choice of options, the level's fingerprint and seed rule. */
function versionsOf(entry: CatalogEntry): Map<string, string> {
  if (!versions.has(entry.id)) {
    const seed = entry.shipped.shuffled ? 'any' : writtenLevel(entry).seed;
    const all = optionChoices(entry).map((choice): [string, string] => [
      choice.toSorted().join(),
      `${versionOf(entry, choice)} ${seed}`,
    ]);
    versions.set(entry.id, new Map(all));
  }
  return versions.get(entry.id) as Map<string, string>;
}

/** When a level comes to play differently, its `version` changes and its boards start again. */
export function boardId({ level, options, day, league }: Board, version: string): string {
  return hashOf(JSON.stringify([level, options, day, league, version])).slice(0, ID_LENGTH);
}

export function shippedBoardId(entry: CatalogEntry, board: Board): string {
  const isKnown = board.day === undefined || (hasDaily(entry) && board.options.length === 0);
  return boardId(board, (isKnown && versionsOf(entry).get(board.options.join())) || notFound());
}

export function optionsIn(joined: string): string[] {
  return joined.split(',').filter(Boolean).sort();
}

export async function findBoard(db: Database, board: Board, viewer?: string): Promise<string> {
  const entry = findEntry(board.level);
  if (entry) return shippedBoardId(entry, board);
  if (board.day !== undefined || board.options.length > 0) notFound();
  return boardId(board, (await visibleItem(db, galleryIdIn(board.level) ?? notFound(), viewer)).version);
}
