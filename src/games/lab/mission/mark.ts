import { type Attempt, type MissionScene, seedFor } from './attempt.ts';
import type { Goal } from './goals.ts';
import { attemptIn, type HandIn, missionFingerprint } from './hand-in.ts';
import { judgeAttempt, type MissionVerdict } from './verdict.ts';

/**
 * A pass that a student saw must outlive a better integrator, which moves every path a little. So a claimed
 * pass is allowed this share of each bound. That is far more than such a change, and far less than a miss that shows.
 */
const SLACK = 1e-3;

/** One hand-in as the teacher's own mission judges it. It is plain data, fit to store as JSON. */
export interface Mark {
  student: string;
  /** What was run: the hand-in's attempt, with the student's own seed. */
  attempt: Attempt;
  verdict: MissionVerdict;
  /** What the hand-in says of itself, none of which is believed. */
  claims: { seed: number; passed: boolean; missionName: string };
  isSameMission: boolean;
}

export interface MarkOptions {
  /** The student's seed, where it follows from something other than the name on the hand-in. */
  seed?: number;
  /** After this much work the outcome is `unjudged`. See core/work.ts. */
  work?: number;
}

function loosened(goal: Goal): Goal {
  const bounds = Object.entries(goal).map(([name, value]) => {
    if (typeof value !== 'number') return [name, value];
    const isLeast = name.startsWith('min') || name === 'holdTime' || goal.kind === 'escape';
    return [name, value * (isLeast ? 1 - SLACK : 1 + SLACK)];
  });
  return Object.fromEntries(bounds);
}

/** Re-runs a hand-in in the teacher's own mission, with the numbers that belong to its student. */
export function markHandIn(scene: MissionScene, handIn: HandIn, { seed, work }: MarkOptions = {}): Mark {
  const { student, passed, mission } = handIn;
  const attempt = attemptIn(scene, handIn, seed ?? seedFor(scene, student));
  let verdict = judgeAttempt(scene, attempt, work);
  if (passed && verdict.outcome === 'failed' && verdict.breaches.length === 0) {
    const goals = scene.mission.goals.map(loosened);
    const again = judgeAttempt({ ...scene, mission: { ...scene.mission, goals } }, attempt, work);
    if (again.outcome === 'passed') verdict = again;
  }
  return {
    student,
    attempt,
    verdict,
    claims: { seed: handIn.attempt.seed, passed, missionName: mission.name },
    isSameMission: mission.fingerprint === missionFingerprint(scene),
  };
}
