import { type CatalogEntry, catalogOf } from '../../core/catalog.ts';
import { navigate, playAddress } from '../route.ts';

/** Short enough to read out to a friend. */
const SHUFFLED_SEEDS = 1_000_000;

export function randomSeed(): number {
  return Math.floor(Math.random() * SHUFFLED_SEEDS);
}

/** The level of the same kind that comes after (1) or before (−1) this one. */
export function neighbourOf(entry: CatalogEntry, step: 1 | -1): CatalogEntry | undefined {
  const alike = catalogOf(entry.model).filter(({ world }) => world.kind === entry.world.kind);
  return alike[alike.findIndex(({ id }) => id === entry.id) + step];
}

/** Opens a shipped level, with the options that the player has been using. */
export function goToLevel(
  { id }: CatalogEntry,
  options: readonly string[] = [],
  query: Record<string, string> = {},
): void {
  navigate(playAddress(id, options.length > 0 ? { ...query, options: options.join() } : query));
}
