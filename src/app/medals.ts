import type { CatalogEntry } from '../core/catalog.ts';
import { t } from '../core/words.ts';

export const MEDALS = [t('Bronze'), t('Silver'), t('Gold')];

/** The score for each medal of a daily challenge. `npm run bench -- medals` measures them with the bots. */
export const MEDAL_SCORES: Readonly<Record<string, readonly number[]>> = {
  'space-junk/kessler': [400, 850, 1700],
  'toshi-bird/endless': [5000, 15_000, 30_000],
  'bubble-trouble/panic': [2000, 7000, 18_000],
  'bubble-trouble/marathon': [50, 150, 350],
};

/** From 0 for none to 3 for gold. A level with no target scores, as the puzzle, has a medal for each star. */
export function medalsFor({ id }: CatalogEntry, { score, stars }: { score: number; stars: number }): number {
  return MEDAL_SCORES[id]?.filter((target) => score >= target).length ?? stars;
}
