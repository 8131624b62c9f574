import type { CatalogEntry } from '../src/core/catalog.ts';
import { catalog } from '../src/games/models.ts';

/** The shipped levels that these game ids and level ids name, or all of them. Exits on an unknown name. */
export function chooseLevels(names: string[]): readonly CatalogEntry[] {
  const isNamed = (entry: CatalogEntry, name: string): boolean =>
    name === entry.id || name === entry.model.game.id;
  const unknown = names.find((name) => !catalog.some((entry) => isNamed(entry, name)));
  if (unknown !== undefined) {
    console.error(`"${unknown}" is neither a game nor a level id.`);
    process.exit(2);
  }
  return catalog.filter((entry) => names.length === 0 || names.some((name) => isNamed(entry, name)));
}

export function hasGoal({ world }: CatalogEntry): boolean {
  return ['classic', 'campaign', 'versus', 'puzzle'].includes(world.kind);
}

export function entryOf(levelId: string): CatalogEntry {
  return chooseLevels([levelId])[0];
}
