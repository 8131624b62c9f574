import { readFileSync } from 'node:fs';
import { loadLevel } from '../../src/core/catalog.ts';
import { withOptions } from '../../src/core/origin.ts';
import { createRandom } from '../../src/core/random.ts';
import { recordingOf } from '../../src/documents/document.ts';
import { readDocument, writeDocument } from '../../src/documents/files.ts';
import { findEntry, findModel, models } from '../../src/games/models.ts';
import { Run } from '../../src/timeline/run.ts';
import { playAtRandom } from '../../tools/random-play.ts';
import { replayFiles } from '../../tools/shipped-replays.ts';

/** One shot wins it, and nothing moves before the shot. */
export const ONE_SHOT = 'toshi-bird/the-bend';
export const ENDLESS = 'bubble-trouble/panic';

export const asJson = (document) => JSON.parse(writeDocument(document));
export const replayOf = (recording) => asJson({ kind: 'replay', recording });

export function solutionOf(id) {
  return recordingOf(readDocument(readFileSync(replayFiles(findEntry(id))[0]), models));
}

/** A person's run with these inputs, to the end of the game or for `ticks`. */
export function played({ level, seed, inputs }, ticks = 20_000) {
  const run = new Run(findModel(level.game).game, level, seed);
  while (run.tick < ticks && run.status.phase === 'playing')
    run.advance(inputs.findLast(({ tick }) => tick <= run.tick)?.input ?? {});
  return run.recording();
}

export function delayed(recording, ticks) {
  return { ...recording, inputs: recording.inputs.map(({ tick, input }) => ({ tick: tick + ticks, input })) };
}

let lastWait = 0;

/** A win on ONE_SHOT that nobody has had yet. Each is slower, and so worse, than the one before. */
export function nextWin(changes = {}) {
  const solution = solutionOf(ONE_SHOT);
  return played(delayed({ ...solution, level: { ...solution.level, ...changes } }, ++lastWait));
}

let lastMashing = 0;

/** Somebody mashing the keys, as nobody has yet. */
export function mashed(id, wishes = {}) {
  const { seed, options = [], ticks = 300, leastChanges = 3 } = wishes;
  const entry = findEntry(id);
  const run = new Run(entry.model.game, withOptions(entry.model, loadLevel(entry, seed), options));
  for (const _tick of playAtRandom(run, createRandom(++lastMashing), ticks));
  const { length } = run.recording().inputs;
  // No hand changes keys on every other tick.
  return length < leastChanges || length > run.tick / 4 ? mashed(id, wishes) : run.recording();
}

export function sending(level, recording, more) {
  return { body: { level, replay: replayOf(recording), ...more } };
}

/** A home-made level with its proof, and a way to win it again. */
export function homeMade(name, changes = {}) {
  const proof = nextWin({ name, ...changes });
  return {
    document: asJson({ kind: 'level', level: proof.level, proof }),
    proof,
    win: () => nextWin({ name, ...changes }),
  };
}
