import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRandom, nextRandom } from '../../src/core/random.ts';
import { recordingOf } from '../../src/documents/document.ts';
import { readDocument, writeDocument } from '../../src/documents/files.ts';
import { writeFragment } from '../../src/documents/links.ts';
import { csvChunks } from '../../src/export/csv.ts';
import { catalog, games, models } from '../../src/games/models.ts';
import { createLevel } from '../../src/index.ts';
import { bundleForNode } from '../../tools/bundle.ts';
import { replayFiles } from '../../tools/shipped-replays.ts';
import { atMost, figure, interleave, median, type Row, type Section, timed } from '../measure.ts';

const MINUTE_TICKS = 3600;
/** Room for a site's address in front of the fragment. */
const ADDRESS_CHARACTERS = 40;
const BUNDLE_FOLDER = '.cache/bench-command';

function links(): Row[] {
  return models.flatMap((model) => {
    const lengths = catalog
      .filter((entry) => entry.model === model)
      .flatMap(replayFiles)
      .flatMap((file) => recordingOf(readDocument(readFileSync(file), models)) ?? [])
      .map((recording) => ({
        ...recording,
        inputs: recording.inputs.filter(({ tick }) => tick < MINUTE_TICKS),
      }))
      .map((recording) => ADDRESS_CHARACTERS + writeFragment({ kind: 'replay', recording }).length);
    if (lengths.length === 0) return [];
    return {
      measure: `Median link to a run of up to a minute, ${model.game.id}`,
      ...atMost(median(lengths), 2000, ' characters'),
      detail: `${lengths.length} shipped replays; the longest is ${Math.max(...lengths)}`,
    };
  });
}

function largeScene(count: number, seed: number): Row {
  const random = createRandom(seed);
  const draw = (): number => nextRandom(random);
  const bodies = Array.from({ length: count }, () => ({
    mass: draw(),
    x: draw(),
    y: draw(),
    vx: draw(),
    vy: draw(),
  }));
  const level = createLevel(games.lab, { gravity: 1, step: 1, bodies });
  const text = writeDocument({ kind: 'level', level });
  const { model } = readDocument(text, models);
  const [read, write, csv] = interleave(
    3,
    timed(1, () => readDocument(text, models)),
    timed(1, () => writeDocument({ kind: 'level', level })),
    timed(1, () => [...csvChunks(model, level, { until: 0 })]),
  );
  return {
    measure: `Opening a scene of ${figure(count)} bodies`,
    result: `${figure(read)} ms`,
    detail: `${figure(text.length / 1e6)} MB; writing it ${figure(write)} ms; one CSV sample ${figure(csv)} ms`,
  };
}

async function startUp(): Promise<Row> {
  await bundleForNode(BUNDLE_FOLDER);
  const clocked =
    (...words: string[]) =>
    (): number => {
      const start = performance.now();
      execFileSync(process.execPath, words);
      return performance.now() - start;
    };
  const [command, bare] = interleave(
    9,
    clocked(`${BUNDLE_FOLDER}/cli.js`, 'show', 'space-junk/classic-mode'),
    clocked('-e', '0'),
  );
  return {
    measure: 'orbicade show, from start to exit',
    ...atMost(command, 200, ' ms'),
    detail: `by the clock; Node alone takes ${figure(bare)} ms`,
  };
}

export const measure: Section = async (seed) => [
  ...links(),
  largeScene(5000, seed),
  largeScene(50_000, seed),
  await startUp(),
];
