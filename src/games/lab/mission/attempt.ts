import * as v from 'valibot';
import { list, quantity, text, wholeNumber } from '../../../core/fields.ts';
import { hashJson } from '../../../core/hash.ts';
import { seedSchema } from '../../../core/level.ts';
import { changeSchema } from '../model/change.ts';
import type { Scene } from '../model/scene.ts';
import { MAX_CHANGES, MAX_GOALS, MAX_STEPS, type Mission } from './mission.ts';

export type MissionScene = Scene & { mission: Mission };

export function isMission(scene: Scene): scene is MissionScene {
  return scene.mission !== undefined;
}

export const MAX_ANSWER_LENGTH = 1000;

export const attemptSchema = v.strictObject({
  seed: seedSchema,
  changes: v.optional(list('Changes', changeSchema, { max: MAX_CHANGES }), () => []),
  /** One for each goal, in the scene's units; null where there is none. */
  measurements: v.optional(
    list('Measurements', v.nullable(quantity('Measurement', { min: -1e300, max: 1e300 })), {
      max: MAX_GOALS,
    }),
    () => [],
  ),
  /** One for each step; '' where there is none. */
  answers: v.optional(list('Answers', text('Answer', MAX_ANSWER_LENGTH), { max: MAX_STEPS }), () => []),
  /** How many verdicts the student has had. It is a claim, which re-running cannot check. */
  tries: v.optional(wholeNumber('Tries', { min: 0, max: 1e6 }), 0),
});

/** All that a student has done in a mission. */
export interface Attempt extends v.InferOutput<typeof attemptSchema> {}

export function newAttempt(seed: number): Attempt {
  return { seed, changes: [], measurements: [], answers: [], tries: 0 };
}

/** Text without its case, accents, spacing and punctuation, which people do not type alike twice. */
export function bareText(words: string): string {
  return words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');
}

/**
 * A student's numbers follow from who they are: a name, or an id in a class. The marker works the seed out
 * again, so work that is copied runs on the copier's own numbers. Another `scene.seed` deals everyone new ones.
 */
export function seedFor(scene: Scene, student: string): number {
  return Number.parseInt(hashJson([scene.seed, bareText(student) || student.trim()]).slice(0, 8), 16);
}
