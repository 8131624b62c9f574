import type { CatalogEntry } from '../../core/catalog.ts';
import { DAY_MS, hasDaily } from '../../core/daily.ts';
import { arcadeCatalog } from '../../games/arcade.ts';
import { saves } from '../../platform/storage/index.ts';
import { dailyKey } from '../../platform/storage/records.ts';
import { medalsFor } from '../medals.ts';

export const dailies = arcadeCatalog.filter(hasDaily);

export interface DailyStanding {
  played: boolean;
  /** Made without help. */
  best: { score: number; stars: number } | undefined;
  medals: number;
}

export function standingOn(day: number, entry: CatalogEntry): DailyStanding {
  const record = saves.records.all.value.get(dailyKey(entry.id, day * DAY_MS));
  const best = record?.unassisted;
  return { played: record !== undefined, best, medals: best ? medalsFor(entry, best) : 0 };
}
