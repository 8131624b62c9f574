import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { dequal } from 'dequal';
import { type CatalogEntry, loadLevel } from '../src/core/catalog.ts';
import type { GameModel } from '../src/core/model.ts';
import { recordingOf } from '../src/documents/document.ts';
import { readDocument } from '../src/documents/files.ts';
import { Run } from '../src/timeline/run.ts';
import { judge } from '../src/timeline/verify.ts';

const STARS = [1, 2, 3];

export function replayFolder({ game }: GameModel): string {
  return join(import.meta.dirname, '../src/games', game.id, 'levels/replays');
}

/** `<slug>.json` wins the level; `<slug>.2.json` and so on show the stars that it does not. */
export function replayFiles({ model, shipped }: CatalogEntry): string[] {
  const folder = replayFolder(model);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.split('.')[0] === shipped.slug).map((name) => join(folder, name));
}

/** The stars, by name, that none of these finished runs has earned. */
export function starsNotShown(model: GameModel, runs: Run[]): string[] {
  const featsOfRuns = runs.map(({ level, state, status }) => {
    const feats = model.starFeats?.(level, state) ?? [];
    return feats.length > 0
      ? feats
      : STARS.map((star) => ({ label: `star ${star}`, earned: status.stars >= star }));
  });
  return featsOfRuns[0]
    .filter((_, i) => !featsOfRuns.some((feats) => feats[i].earned))
    .map(({ label }) => label);
}

/** Re-runs a level's replays, and says what keeps them from proving the level as it is shipped now. */
export function faultsOfReplays(entry: CatalogEntry): string[] {
  const { model, shipped } = entry;
  const files = replayFiles(entry);
  if (!files.some((file) => basename(file) === `${shipped.slug}.json`)) return ['it has no replay'];
  const level = JSON.parse(JSON.stringify(loadLevel(entry)));
  const runs: Run[] = [];
  for (const file of files) {
    const recording = recordingOf(readDocument(readFileSync(file), [model]));
    if (!recording || !dequal(recording.level, level))
      return [`${basename(file)} is of another version of the level`];
    const run = Run.from(model.game, recording);
    run.seek(run.length);
    const { mismatch } = judge(recording, run.result());
    if (mismatch || run.status.phase !== 'won') return [`${basename(file)}: ${mismatch ?? 'not a win'}`];
    runs.push(run);
  }
  return starsNotShown(model, runs).map((star) => `no replay earns "${star}"`);
}
