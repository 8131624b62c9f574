import assert from 'node:assert/strict';
import { createRandom, type Random, randomBetween, randomIndex } from '../../src/core/random.ts';
import { levelOf } from '../../src/documents/document.ts';
import { readDocument, writeDocument } from '../../src/documents/files.ts';
import type { Change } from '../../src/games/lab/model/change.ts';
import { nameOfId } from '../../src/games/lab/model/names.ts';
import type { Scene } from '../../src/games/lab/model/scene.ts';
import { changeKit } from '../../src/games/lab/view/change-kit.ts';
import { games, models } from '../../src/games/models.ts';
import { Run } from '../../src/timeline/run.ts';
import { pick } from '../random-play.ts';
import { checkTick } from './levels.ts';

const { game } = games.lab;
const CHANGES = 6;
/** Times what is usual in the scene. */
const BOLDNESS = [0, 1e-3, 0.1, 1, 10];

/** What a hand might do to a body, such as drop it on the very centre of another. Undefined if the Lab would refuse it. */
export function randomChange(scene: Scene, body: string, time: number, random: Random): Change | undefined {
  const otherId = randomIndex(random, scene.bodies.length);
  const other = scene.bodies[otherId];
  const usualSpeed = Math.max(...scene.bodies.map(({ vx, vy }) => Math.hypot(vx, vy))) || 1;
  const usualDistance = Math.max(...scene.bodies.map(({ x, y }) => Math.hypot(x, y))) || 1;
  const boldness = pick(random, BOLDNESS);
  const some = (usual: number): number => usual * boldness * randomBetween(random, -1, 1) || 0;
  const fields = pick<Partial<Change>>(random, [
    { x: other.x + some(usualDistance), y: other.y + some(usualDistance) },
    { mass: Math.abs(other.mass) * boldness },
    { vx: some(usualSpeed), vy: some(usualSpeed), fromRest: pick(random, [false, false, true]) },
    {
      forward: some(usualSpeed),
      outward: some(usualSpeed),
      around: pick(random, ['', nameOfId(scene, otherId)]),
    },
  ]);
  const change = { ...changeKit.blank(time, body), ...fields };
  return changeKit.problemWith(scene, change) ? undefined : change;
}

/**
 * Changes a running scene by hand, now or in its past. Throws unless every number stays finite, and the scene's file
 * gives the same motion from its start. Returns how many ticks were run.
 */
export function stressHands(scene: Scene, seed: number, ticks: number): number {
  const random = createRandom(seed);
  const names = scene.bodies.map((_, id) => nameOfId(scene, id));
  const run = new Run(game, scene, seed);
  let played = 0;
  const runTo = (to: Run<Scene>, tick: number): void => {
    to.seek(Math.min(tick, to.length));
    for (; to.tick < tick && to.status.phase === 'playing'; played++) {
      to.advance({});
      checkTick(to as Run);
    }
  };
  for (let made = 0; made < CHANGES && names.length > 0; made++) {
    const time = pick(random, [run.tick, randomBetween(random, 0, run.tick)]) * scene.step;
    const change = randomChange(scene, pick(random, names), time, random);
    const until = run.tick + 1 + randomIndex(random, Math.ceil(ticks / CHANGES));
    if (change)
      run.revise({ ...run.level, impulses: [...run.level.impulses, change] }, changeKit.tickOf(scene, time));
    runTo(run as Run<Scene>, until);
  }
  const shared = levelOf(readDocument(writeDocument({ kind: 'level', level: run.level }), models)) as Scene;
  const again = new Run(game, shared, seed);
  runTo(again as Run<Scene>, run.tick);
  assert.deepEqual(again.result(), run.result(), 'The shared scene moves differently.');
  return played;
}
