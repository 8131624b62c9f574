import type { Board } from '../../api/index.ts';
import type { CatalogEntry } from '../../core/catalog.ts';
import { shownText, t } from '../../core/words.ts';
import { arcadeCatalog } from '../../games/arcade.ts';
import type { Player } from '../../platform/online/players.ts';
import { wordsFor } from '../daily.ts';
import { seenLevels } from './gallery/seen.ts';

export const entryOf = (level: string): CatalogEntry | undefined =>
  arcadeCatalog.find(({ id }) => id === level);

export const dayWords = (day: number): string => wordsFor(day, { day: 'numeric', month: 'long' });

/** Such as "Kessler · Hard". */
export function boardName({ level, options, day }: Board): string {
  const entry = entryOf(level);
  const chosen = (entry?.model.options ?? []).filter(({ id }) => options.includes(id));
  const name = entry?.shipped.source.name ?? seenLevels().find((seen) => seen.level === level)?.title;
  return [
    name === undefined ? t('a level from the gallery') : shownText(name),
    ...chosen.map(({ label }) => label),
    ...(day === undefined ? [] : [dayWords(day)]),
  ].join(' · ');
}

/** What the people who share a device know a player as. */
export function knownName({ groups, name }: Player): string {
  return groups[0]?.myName ?? name;
}
