import assert from 'node:assert/strict';
import { createRandom, randomBetween, randomIndex } from '../../src/core/random.ts';
import {
  judgeAttempt,
  type MissionScene,
  makeHandIn,
  markHandIn,
  marksCsv,
  newAttempt,
  readHandIns,
  seedFor,
  writeHandInLink,
} from '../../src/games/missions.ts';
import { pick } from '../random-play.ts';
import { randomChange } from './hands.ts';

const ANSWERS = ['', 'Faster', '=1+1', 'Órbita, "circular"\n🚀'];
const MEASUREMENTS = [null, 0, -1, 1, 1e300];

/**
 * A student does anything at all, allowed or not, and hands it in. Throws unless the teacher gets the student's own
 * verdict from the link, in words with no broken number. Returns how many ticks were judged.
 */
export function stressMission(scene: MissionScene, seed: number, work?: number): number {
  const random = createRandom(seed);
  const student = `Student ${seed}`;
  const { unlocked, limits, goals, steps } = scene.mission;
  const bodies = [...unlocked.map(({ body }) => body), pick(random, scene.bodies).name];
  const changes = Array.from({ length: randomIndex(random, 5) }, () => {
    const time = pick(random, [0, randomBetween(random, 0, limits.time)]);
    return randomChange(scene, pick(random, [bodies[0], pick(random, bodies)]), time, random) ?? [];
  }).flat();
  const attempt = {
    ...newAttempt(seedFor(scene, student)),
    changes,
    measurements: goals.map(() => pick(random, MEASUREMENTS)),
    answers: steps.map(() => pick(random, ANSWERS)),
  };
  const verdict = judgeAttempt(scene, attempt, work);
  const handIn = makeHandIn(scene, student, attempt, verdict.outcome === 'passed');
  const [received] = readHandIns(writeHandInLink(handIn, 'https://example.org/') ?? '');
  assert('handIn' in received && received.handIn, 'The link cannot be read.');
  const mark = markHandIn(scene, received.handIn, { work });
  assert.deepEqual(mark.verdict, verdict, 'The teacher and the student get different verdicts.');
  assert.doesNotMatch(marksCsv(scene, [mark]), /NaN|Infinity|∞|undefined|[{}]/);
  return Math.round(verdict.time / scene.step);
}
