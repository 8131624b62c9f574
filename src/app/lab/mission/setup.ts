import {
  type Goal,
  isSettled,
  MAX_CHANGES,
  type Mission,
  mayChange,
  otherOf,
  sceneFor,
} from '../../../games/missions.ts';
import type { ChangeAction, ChangeKit, OverlayName } from '../../../games/scene-contract.ts';
import { type Hidden, NOTHING_HIDDEN } from '../../inspector/hidden.ts';
import type { Setup } from '../experiment.ts';
import type { Target } from '../passings.ts';
import type { Assignment } from './assignment.ts';
import type { Role } from './role.ts';
import type { MissionState } from './state.ts';

const ACTIONS: ChangeAction[] = ['burn', 'move', 'weigh'];

/** What a ruler and a clock would give. It is a list of what stays, so that a new reading starts out hidden. */
const BY_EYE = {
  quantities: ['time', 'x', 'y', 'distance', 'radius', 'ruler'],
  overlays: ['trails', 'labels', 'strobe', 'grid'],
  plots: ['position', 'distance', 'separation', 'angle-between'],
};
const SPEEDS = {
  quantities: ['vx', 'vy', 'speed', 'heading', 'orbitalSpeed'],
  overlays: ['velocity'],
  plots: ['velocity'],
};
const DISTANCES = ['distance', 'separation'];

export function hiddenBy({ showsReadings, showsPath, goals }: Mission): Hidden {
  const isAhead = (name: OverlayName): boolean => !showsPath && name === 'orbit';
  if (showsReadings) return { ...NOTHING_HIDDEN, overlay: isAhead };
  const asksFor = (wanted: string): boolean =>
    goals.some((goal) => goal.kind === 'measure' && goal.quantity === wanted);
  const hides =
    (kind: keyof typeof BY_EYE) =>
    (name: string): boolean =>
      (asksFor('distance') && DISTANCES.includes(name)) ||
      !(BY_EYE[kind].includes(name) || (!asksFor('speed') && SPEEDS[kind].includes(name)));
  return { masses: true, quantity: hides('quantities'), overlay: hides('overlays'), plot: hides('plots') };
}

function targetOf(goal: Goal, idOf: (name: string) => number): Target | undefined {
  if (goal.kind === 'measure' || goal.kind === 'escape' || !otherOf(goal)) return undefined;
  const [within, maxSpeed] = goal.kind === 'reach' ? [goal.distance, goal.maxSpeed] : [0, 0];
  return { id: idOf(otherOf(goal)), within, maxSpeed, isHit: goal.kind === 'hit' };
}

/** The scene with this student's numbers, and no more freedom than the mission gives. */
export function setupFor(assignment: Assignment, role: Role, kit: ChangeKit): Setup {
  const { scene, sheet, changes, hasFlight } = assignment;
  const { goals, unlocked, showsPath } = scene.mission;
  const level = sceneFor(scene, { seed: sheet.seed, changes: [] });
  const isWatching = role.kind === 'watch';
  const isHeld = (): boolean => role.kind === 'student' && assignment.duePrediction.value >= 0;
  const hidden = hiddenBy(scene.mission);
  return {
    level,
    changes,
    hidden,
    view: {
      ...level.view,
      trail: hasFlight ? scene.mission.limits.time : level.view.trail,
      selected: level.view.selected || unlocked[0]?.body || goals[0].body,
      overlays: level.view.overlays.filter((name) => name !== 'race' && !hidden.overlay(name)),
    },
    freedom: {
      fixed: level.impulses,
      mostChanges: MAX_CHANGES,
      allows: (body, action, time) =>
        !isWatching &&
        !isHeld() &&
        (action ? [action] : ACTIONS).some((each) => mayChange(scene, body, each, time)),
      isDecided: (state) => hasFlight && isSettled(scene, state as MissionState),
      targets: goals.flatMap((goal) => targetOf(goal, (name) => kit.idOfName(level, name)) ?? []),
      lastTick: kit.lastTickOf(scene),
      deltaV: scene.mission.limits.deltaV || Infinity,
      showsPath,
    },
  };
}
