import { type Change, deltaVOf, isMove } from '../model/change.ts';
import { idOfName } from '../model/scene.ts';
import type { Attempt, MissionScene } from './attempt.ts';
import { variedFor } from './variation.ts';

/** Sums of burns that were typed in other units come out a rounding above the limit. */
const ROUNDING = 1e-9;

export type Action = 'burn' | 'move' | 'weigh';

export type Breach =
  | { kind: 'locked'; action: Action; body: string }
  | { kind: 'late' | 'no-such-body'; body: string }
  | { kind: 'delta-v' | 'burns'; used: number; limit: number };

/** Whether a student may do this to a body at this time. Without a time: at any time at all. */
export function mayChange({ mission }: MissionScene, body: string, action: Action, time = 0): boolean {
  return mission.unlocked.some(
    (entry) => entry.body === body && entry[action] && (time === 0 || !entry.atStartOnly),
  );
}

function actionsOf(change: Change): Action[] {
  const does = { burn: deltaVOf(change) > 0, move: isMove(change), weigh: change.mass !== undefined };
  return (['move', 'weigh', 'burn'] as const).filter((action) => does[action]);
}

/** Only a scene's own checks keep masses fit for the physics, and an attempt has not been through them. */
function isFitMass(scene: MissionScene, { body, mass }: Change): boolean {
  return mass === undefined || mass >= 0 || scene.bodies[idOfName(scene, body)].pinned;
}

function breachBy(scene: MissionScene, change: Change): Breach | undefined {
  const { body, around, time } = change;
  const stranger = [body, around || body].find((name) => idOfName(scene, name) < 0);
  if (stranger !== undefined) return { kind: 'no-such-body', body: stranger };
  for (const action of actionsOf(change)) {
    if (!mayChange(scene, body, action)) return { kind: 'locked', action, body };
    if (!mayChange(scene, body, action, time)) return { kind: 'late', body };
  }
  // Stopping a body dead is a burn whose cost cannot be read from the change.
  const { deltaV, burns } = scene.mission.limits;
  if (change.fromRest && (deltaV > 0 || burns > 0 || !mayChange(scene, body, 'burn', time)))
    return { kind: 'locked', action: 'burn', body };
  return isFitMass(scene, change) ? undefined : { kind: 'locked', action: 'weigh', body };
}

function allowedChanges(scene: MissionScene, changes: readonly Change[]): Change[] {
  return changes.filter((change) => actionsOf(change).length > 0 && !breachBy(scene, change));
}

export function spentOn(changes: readonly Change[]): { deltaV: number; burns: number } {
  const costs = changes.map(deltaVOf).filter((cost) => cost > 0);
  return { deltaV: costs.reduce((sum, cost) => sum + cost, 0), burns: costs.length };
}

/** Each lock and limit that these changes break, once. */
export function breachesOf(scene: MissionScene, changes: readonly Change[]): Breach[] {
  const locks = changes.flatMap((change) => breachBy(scene, change) ?? []);
  const breaches = [...new Map(locks.map((breach) => [JSON.stringify(breach), breach])).values()];
  const { limits } = scene.mission;
  const { deltaV, burns } = spentOn(changes);
  if (limits.deltaV > 0 && deltaV > limits.deltaV * (1 + ROUNDING))
    breaches.push({ kind: 'delta-v', used: deltaV, limit: limits.deltaV });
  if (limits.burns > 0 && burns > limits.burns)
    breaches.push({ kind: 'burns', used: burns, limit: limits.burns });
  return breaches;
}

/** The scene that an attempt runs: the student's numbers, and those of their changes that no lock forbids. */
export function sceneFor(
  scene: MissionScene,
  { seed, changes }: Pick<Attempt, 'seed' | 'changes'>,
): MissionScene {
  return { ...variedFor(scene, seed), impulses: [...scene.impulses, ...allowedChanges(scene, changes)] };
}
