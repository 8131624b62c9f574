import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CatalogEntry, loadLevel } from '../src/core/catalog.ts';
import { fingerprint } from '../src/core/fingerprint.ts';
import type { Difficulty } from '../src/core/model.ts';

// Measuring every level takes the bots many minutes, so each result is kept with the level's fingerprint.
const FILE = join(import.meta.dirname, '../test/difficulty.json');

interface Measured extends Difficulty {
  fingerprint: string;
}

const readAll = (): Record<string, Measured> => JSON.parse(readFileSync(FILE, 'utf8'));
const fingerprintOf = (entry: CatalogEntry): string => fingerprint(entry.model.game, loadLevel(entry));

/** What was measured on the level as it is shipped now, if anything. */
export function keptDifficulty(entry: CatalogEntry): Difficulty | undefined {
  const kept: Measured | undefined = readAll()[entry.id];
  return kept?.fingerprint === fingerprintOf(entry)
    ? { value: kept.value, measure: kept.measure }
    : undefined;
}

export function measureDifficulty(entry: CatalogEntry): Difficulty | undefined {
  const found = entry.model.difficulty?.(loadLevel(entry));
  return found && { value: Number(found.value.toFixed(3)), measure: found.measure };
}

export function keepDifficulty(entry: CatalogEntry, difficulty: Difficulty): void {
  const all = { ...readAll(), [entry.id]: { fingerprint: fingerprintOf(entry), ...difficulty } };
  const sorted = Object.entries(all).sort(([a], [b]) => (a < b ? -1 : 1));
  writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
}
