import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type CatalogEntry, loadLevel } from '../../src/core/catalog.ts';
import { UNAIDED } from '../../src/core/provenance.ts';
import { createRandom } from '../../src/core/random.ts';
import type { Recording } from '../../src/core/recording.ts';
import { recordingOf } from '../../src/documents/document.ts';
import { readDocument, writeDocument } from '../../src/documents/files.ts';
import { arcadeCatalog, arcadeModels } from '../../src/games/arcade.ts';
import type * as Library from '../../src/index.ts';
import { Run } from '../../src/timeline/run.ts';
import { playAtRandom } from '../../tools/random-play.ts';
import { replayFiles } from '../../tools/shipped-replays.ts';
import { atMost, cpuMilliseconds, figure, interleave, median, type Row, timed } from '../measure.ts';

const EVERY_NTH_LEVEL = 3;
const FRESH_SEEDS = 5;

const textOf = (recording: Recording): string =>
  writeDocument({ kind: 'replay', recording: { ...recording, ...UNAIDED } }, { compact: true });

/** The worker's whole job beside the library's `readDocument` and `verify`, both from the bundle in `folder`. */
export async function* checking(folder: string, seed: number): AsyncGenerator<Row> {
  const load = (name: string) => import(pathToFileURL(join(folder, name)).href);
  const { default: work } = await load('verifier.js');
  const library: typeof Library = await load('index.js');
  const check = ({ id }: CatalogEntry, replay: string): void => {
    const { message } = work({ job: 'checkRun', input: { level: id, replay } });
    if (message) throw new Error(`${id}: ${message}`);
  };
  const verify = (replay: string): void => {
    const opened = library.readDocument(replay);
    if (library.verify(opened.model.game, recordingOf(opened) as Recording).mismatch)
      throw new Error('Not reproduced.');
  };

  for (const model of arcadeModels) {
    const runs = arcadeCatalog
      .filter(
        (entry, index) => entry.model === model && !entry.shipped.shuffled && index % EVERY_NTH_LEVEL === 0,
      )
      .flatMap((entry) =>
        replayFiles(entry)
          .slice(0, 1)
          .map((file) => ({ entry, file })),
      )
      .map(({ entry, file }) => ({
        entry,
        text: textOf(recordingOf(readDocument(readFileSync(file), [model])) as Recording),
      }));
    const [checked, bare] = interleave(
      5,
      timed(1, () => runs.forEach(({ entry, text }) => void check(entry, text))),
      timed(1, () => runs.forEach(({ text }) => void verify(text))),
    );
    yield {
      measure: `Server's check ÷ reading and re-running, ${model.game.id}`,
      ...atMost(checked / bare, 1.3, '×'),
      detail: `${figure(checked / runs.length)} ms against ${figure(bare / runs.length)} ms a run, over ${runs.length} levels`,
    };
  }

  // Here the server must also lay the level out, and see how the built-in bot would begin.
  for (const entry of arcadeCatalog.filter(
    ({ shipped, world }) => shipped.shuffled && world.kind !== 'versus',
  )) {
    const costs = Array.from({ length: FRESH_SEEDS }, (_, index) => {
      const run = new Run(entry.model.game, loadLevel(entry, seed + 1000 + index));
      for (const _tick of playAtRandom(run, createRandom(seed + index), 3600));
      const text = textOf(run.recording());
      return [cpuMilliseconds(() => check(entry, text)), cpuMilliseconds(() => verify(text))];
    });
    const [checked, bare] = [0, 1].map((column) => median(costs.map((cost) => cost[column])));
    yield {
      measure: `The same on a seed that is new to it, ${entry.id}`,
      ...atMost(checked / bare, 1.3, '×'),
      detail: `${figure(checked)} ms against ${figure(bare)} ms, for random play of up to a minute`,
    };
  }
}
