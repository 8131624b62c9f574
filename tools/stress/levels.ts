import assert from 'node:assert/strict';
import type { LevelBase } from '../../src/core/level.ts';
import type { GameModel } from '../../src/core/model.ts';
import { createRandom, randomIndex } from '../../src/core/random.ts';
import { recordingOf } from '../../src/documents/document.ts';
import { readLink, writeFragment } from '../../src/documents/links.ts';
import { totals } from '../../src/physics/totals.ts';
import { Run } from '../../src/timeline/run.ts';
import { verify } from '../../src/timeline/verify.ts';
import { playAtRandom } from '../random-play.ts';

const COLUMNS = ['x', 'y', 'vx', 'vy', 'mass', 'radius', 'charge'] as const;

export function checkTick(run: Run): void {
  const { score, stars, stage } = run.status;
  if (!(Number.isFinite(score) && [0, 1, 2, 3].includes(stars) && stage >= 0))
    assert.fail(`At tick ${run.tick} the status is ${score} points, ${stars} stars, stage ${stage}.`);
  const bodies = run.game.bodies(run.state);
  for (let i = 0; i < bodies.count; i++) {
    if (i > 0 && bodies.id[i] <= bodies.id[i - 1]) assert.fail(`At tick ${run.tick} the ids do not ascend.`);
    for (const column of COLUMNS)
      if (!Number.isFinite(bodies[column][i]))
        assert.fail(`At tick ${run.tick} body ${bodies.id[i]} has ${column} = ${bodies[column][i]}.`);
  }
}

function checkExport(model: GameModel, { level, state }: Run): void {
  const bodies = model.game.bodies(state);
  const names = Array.from({ length: bodies.count }, (_, i) => model.bodyName(level, state, i));
  assert.equal(new Set(names).size, bodies.count, 'Two bodies share a name.');
  for (const [name, sum] of Object.entries(totals(bodies, model.laws(level, state))))
    assert(Number.isFinite(sum), `The total ${name} is ${sum}.`);
}

/** A run stops after this many ticks, or sooner once its bodies summed over its ticks reach `bodyTicks`. */
export interface Effort {
  ticks: number;
  bodyTicks: number;
}

/**
 * Plays a level at random, rewinds, and plays on. Throws unless every number stays finite, the
 * level stays unchanged, and the run verifies from its link. Returns how many ticks were played.
 */
export function stressLevel(model: GameModel, level: LevelBase, seed: number, effort: Effort): number {
  const written = JSON.stringify(level);
  const random = createRandom(seed);
  const run = new Run(model.game, level, seed);
  let played = 0;
  const playHalf = (): void => {
    let bodyTicks = 0;
    for (const _tick of playAtRandom(run, random, effort.ticks / 2)) {
      checkTick(run);
      played++;
      bodyTicks += model.game.bodies(run.state).count;
      if (bodyTicks >= effort.bodyTicks / 2) return;
    }
  };
  checkTick(run);
  playHalf();
  run.seek(run.tick - randomIndex(random, Math.ceil(run.tick / 2)));
  playHalf();
  checkExport(model, run);
  assert.equal(JSON.stringify(level), written, 'Playing changed the level.');
  const shared = recordingOf(
    readLink(writeFragment({ kind: 'replay', recording: run.recording() }), [model]),
  );
  assert.equal(shared && verify(model.game, shared).mismatch, undefined);
  return played;
}
