import * as v from 'valibot';
import { cosmetic, flag, list, text, wholeNumber } from '../../../core/fields.ts';
import { fingerprint } from '../../../core/fingerprint.ts';
import { FORMAT } from '../../../core/level.ts';
import { MAX_NAME_LENGTH } from '../../../core/provenance.ts';
import { t } from '../../../core/words.ts';
import { game } from '../model/game.ts';
import { nameOfId } from '../model/names.ts';
import { MAX_LISTED_BODIES, NAME_LENGTH } from '../model/ranges.ts';
import { idOfName } from '../model/scene.ts';
import { type Attempt, attemptSchema, type MissionScene } from './attempt.ts';
import { MAX_CHANGES } from './mission.ts';

const namedBodySchema = v.strictObject({
  name: text('Name', NAME_LENGTH),
  id: wholeNumber('Place among the bodies', { min: 0, max: MAX_LISTED_BODIES }),
});

/** It holds no scene and no result: marking runs it in the teacher's own mission. */
export const handInSchema = v.strictObject({
  format: v.literal(FORMAT),
  game: v.literal('lab'),
  student: v.pipe(text('Student', MAX_NAME_LENGTH), v.regex(/\S/, t('must be a name'))),
  mission: v.strictObject({
    name: cosmetic(text('Name', 80)),
    fingerprint: text('Fingerprint', 64),
    /** The bodies that the changes name, which the teacher may since have renamed or translated. */
    named: v.optional(list('Bodies named', namedBodySchema, { max: 2 * MAX_CHANGES }), () => []),
  }),
  /** What the student's own screen said. */
  passed: v.optional(flag('Passed'), false),
  attempt: attemptSchema,
});

/** What a student sends: an attempt, with their name and the mission that it is for. */
export interface HandIn extends v.InferOutput<typeof handInSchema> {}

export function missionFingerprint(scene: MissionScene): string {
  return fingerprint(game, scene);
}

export function makeHandIn(scene: MissionScene, student: string, attempt: Attempt, passed: boolean): HandIn {
  const names = new Set(attempt.changes.flatMap(({ body, around }) => [body, around]));
  const named = [...names].map((name) => ({ name, id: idOfName(scene, name) })).filter(({ id }) => id >= 0);
  return {
    format: FORMAT,
    game: 'lab',
    student: student.trim(),
    mission: { name: scene.name, fingerprint: missionFingerprint(scene), named },
    passed,
    attempt,
  };
}

/** A hand-in's attempt with this seed, and with its bodies called what this mission calls them. */
export function attemptIn(scene: MissionScene, { mission, attempt }: HandIn, seed: number): Attempt {
  // In another mission, a body's place says less than its name does.
  const named = mission.fingerprint === missionFingerprint(scene) ? mission.named : [];
  const names = new Map(named.map(({ name, id }) => [name, nameOfId(scene, id)]));
  const changes = attempt.changes.map((change) => ({
    ...change,
    body: names.get(change.body) ?? change.body,
    around: names.get(change.around) ?? change.around,
  }));
  return { ...attempt, seed, changes };
}
