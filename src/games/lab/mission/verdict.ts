import { spend, withWorkLimit } from '../../../core/work.ts';
import type { LabState } from '../model/state.ts';
import type { Attempt, MissionScene } from './attempt.ts';
import { measuredResult } from './measuring.ts';
import type { GoalResult } from './miss.ts';
import { lastTickOf, startWatched, stepWatched } from './progress.ts';
import { type Breach, breachesOf, sceneFor, spentOn } from './rules.ts';
import { variedFor } from './variation.ts';

/** Some seconds' worth. No shipped mission needs a tenth of it. */
export const JUDGING_WORK = 1e9;
const WORK_PER_TICK = 500;

export interface MissionVerdict {
  /** `unjudged` is for a run that could not be followed to its end. */
  outcome: 'running' | 'passed' | 'failed' | 'unjudged';
  /** One for each of the mission's goals. */
  goals: GoalResult[];
  breaches: Breach[];
  deltaV: number;
  burns: number;
  /** How far the run has got. */
  time: number;
}

/** Whether running on can change nothing. */
export function isSettled(scene: MissionScene, { tick, stopped, progress = [] }: LabState): boolean {
  const moving = progress.filter((_, index) => scene.mission.goals[index].kind !== 'measure');
  return (
    stopped !== '' ||
    tick >= lastTickOf(scene, scene.mission) ||
    moving.some(({ state }) => state === 'lost') ||
    moving.every(({ state }) => state === 'met')
  );
}

/** How an attempt stands at a state of `sceneFor(scene, attempt)`. `scene` is the mission as its teacher wrote it. */
export function verdictAt(scene: MissionScene, attempt: Attempt, state: LabState): MissionVerdict {
  const goals = scene.mission.goals.map((goal, index): GoalResult => {
    if (goal.kind === 'measure')
      return measuredResult(variedFor(scene, attempt.seed), goal, attempt.measurements[index]);
    return state.progress?.[index] ?? { state: 'waiting' };
  });
  const breaches = breachesOf(scene, attempt.changes);
  const awaitsAnswer = goals.every(({ state, miss }) => state === 'met' || miss?.kind === 'unanswered');
  const outcome = ((): MissionVerdict['outcome'] => {
    if (breaches.length > 0 || goals.some(({ state }) => state === 'lost')) return 'failed';
    if (goals.every(({ state }) => state === 'met')) return 'passed';
    if (awaitsAnswer || !isSettled(scene, state)) return 'running';
    return state.stopped ? 'unjudged' : 'failed';
  })();
  return { outcome, goals, breaches, ...spentOn(attempt.changes), time: state.tick * scene.step };
}

/** Runs an attempt to its end, or until it has cost `work`. The outcome is never `running`. */
export function judgeAttempt(scene: MissionScene, attempt: Attempt, work = JUDGING_WORK): MissionVerdict {
  const running = sceneFor(scene, attempt);
  const state = startWatched(running, scene.seed);
  const isFinished = withWorkLimit(
    work,
    () => {
      while (!isSettled(running, state)) {
        spend(WORK_PER_TICK);
        stepWatched(running, state, {}, []);
      }
      return true;
    },
    () => false,
  );
  const verdict = verdictAt(scene, attempt, state);
  return verdict.outcome === 'running'
    ? { ...verdict, outcome: isFinished ? 'failed' : 'unjudged' }
    : verdict;
}
