import type { Page } from '@playwright/test';
import { loadLevel } from '../src/core/catalog.ts';
import type { LevelBase } from '../src/core/level.ts';
import { writeFragment } from '../src/documents/links.ts';
import { entryOf } from '../tools/choose-levels.ts';
import { startAt } from '../tools/site.ts';

export const HARMLESS = { propellant: { damage: 0 }, planet: { damage: 0 } };
const UNWINNABLE = { ...HARMLESS, belt: { inner: 99_000, outer: 100_000, seconds: 3600 } };

/** Classic levels, changed only so that random play does not end them. */
export const LASTING_CLASSICS = {
  'space-junk/classic-mode': UNWINNABLE,
  'space-junk/spawners': UNWINNABLE,
  'space-junk/war-of-the-worlds': UNWINNABLE,
  'toshi-bird/challenge': { lives: 0, launchSpeed: 50, gravity: 0 },
  'bubble-trouble/marathon': { lives: 99, graceSeconds: 10, seconds: 0 },
};

function changed<Value>(value: Value, changes: unknown): Value {
  if (typeof changes !== 'object' || Array.isArray(changes)) return changes as Value;
  const parts = Object.entries(changes ?? {}).map(([key, part]) => [
    key,
    changed(value[key as keyof Value], part),
  ]);
  return { ...value, ...Object.fromEntries(parts) };
}

export function changedLevel(id: string, changes: object, seed: number): LevelBase {
  return changed(loadLevel(entryOf(id), seed), changes);
}

export function startChanged(page: Page, level: LevelBase): Promise<void> {
  return startAt(page, writeFragment({ kind: 'level', level }));
}
