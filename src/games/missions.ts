import { unitFor } from '../core/units.ts';
import { inEnglish } from '../core/words.ts';
import {
  handInFile,
  handInFragment,
  openHandInJson,
  type Received,
  receiveHandIns,
} from '../documents/hand-ins.ts';
import { LIMITS } from '../documents/limits.ts';
import { csvText } from '../export/csv.ts';
import type { MissionScene } from './lab/mission/attempt.ts';
import { type HandIn, handInSchema } from './lab/mission/hand-in.ts';
import type { Mark } from './lab/mission/mark.ts';
import { questionsOf, type Row, rowsOf } from './lab/mission/rows.ts';
import { unitsOf } from './lab/model/units.ts';

// The Lab's missions, for the screens, the command and the server.

export {
  type Attempt,
  attemptSchema,
  isMission,
  MAX_ANSWER_LENGTH,
  type MissionScene,
  newAttempt,
  seedFor,
} from './lab/mission/attempt.ts';
export { type Goal, type GoalOf, otherOf } from './lab/mission/goals.ts';
export { type HandIn, handInSchema, makeHandIn, missionFingerprint } from './lab/mission/hand-in.ts';
export { type Mark, type MarkOptions, markHandIn } from './lab/mission/mark.ts';
export { MEASURE_OF } from './lab/mission/measuring.ts';
export type { GoalResult } from './lab/mission/miss.ts';
export { MAX_CHANGES, type Mission, type Step } from './lab/mission/mission.ts';
export { questionsOf, type Row, rowsOf } from './lab/mission/rows.ts';
export { mayChange, sceneFor } from './lab/mission/rules.ts';
export { isSettled, judgeAttempt, type MissionVerdict, verdictAt } from './lab/mission/verdict.ts';
export {
  answerWords,
  breachWords,
  goalWords,
  quantityWords,
  resultWords,
  verdictWords,
} from './lab/mission/wording.ts';
export { unitsOf };

export type ReceivedHandIn = Received<HandIn>;

/** Checks a hand-in that is already parsed from JSON. Throws a DocumentError. */
export function openHandIn(json: unknown): HandIn {
  return openHandInJson(json, handInSchema);
}

/** The hand-in in a file, or every hand-in's link in a text. One that cannot be read is a `problem` in the list. */
export function readHandIns(source: string | Uint8Array): ReceivedHandIn[] {
  return receiveHandIns(source, handInSchema);
}

/** A hand-in's file. */
export function writeHandIn(handIn: HandIn): string {
  return handInFile(handIn);
}

/** A link to the marking page at `siteUrl` that holds the whole hand-in, or undefined if only a file can. */
export function writeHandInLink(handIn: HandIn, siteUrl: string): string | undefined {
  const link = siteUrl.split('#')[0] + handInFragment(handIn);
  return link.length <= LIMITS.linkCharacters ? link : undefined;
}

const CSV_DIGITS = 6;

function csvOf(scene: MissionScene, rows: readonly Row[]): string {
  const { deltaV, time } = scene.mission.limits;
  const speedUnit = unitFor(unitsOf(scene), 'speed', deltaV);
  const timeUnit = unitFor(unitsOf(scene), 'time', time);
  const rounded = (value: number): number => Number(value.toPrecision(CSV_DIGITS));
  const header = [
    'student',
    'verdict',
    'why',
    `delta_v (${speedUnit.name})`,
    'burns',
    `time (${timeUnit.name})`,
    'tries',
    'flags',
  ];
  const lines = rows.map(({ student, verdict, reasons, attempt, flags, answers }) => [
    student,
    verdict.outcome,
    reasons.join(' '),
    rounded(verdict.deltaV / speedUnit.size),
    verdict.burns,
    rounded(verdict.time / timeUnit.size),
    attempt.tries,
    flags.map(({ words }) => words).join(' '),
    ...answers,
  ]);
  return [[...header, ...questionsOf(scene)], ...lines]
    .map((cells) => `${cells.map((cell) => (typeof cell === 'number' ? cell : csvText(cell))).join()}\n`)
    .join('');
}

/** A class's table for a spreadsheet, the same in every language. The header names the units, so the cells are bare numbers. */
export function marksCsv(scene: MissionScene, marks: readonly Mark[]): string {
  return inEnglish(() => csvOf(scene, rowsOf(scene, marks)));
}
