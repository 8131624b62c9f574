import { loadLevel } from '../../src/core/catalog.ts';
import { findEntry } from '../../src/games/models.ts';
import { verify } from '../../src/timeline/verify.ts';

/** What each engine computes: every level laid out afresh for its seed, and its run re-run. */
export function results(cases) {
  return cases.map(({ id, recording }) => {
    const entry = findEntry(id);
    return { id, level: loadLevel(entry, recording.seed), ...verify(entry.model.game, recording) };
  });
}
