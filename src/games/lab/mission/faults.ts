import type { Path } from '../../../core/paths.ts';
import { t } from '../../../core/words.ts';
import type { Scene } from '../model/scene.ts';
import { type Goal, otherOf } from './goals.ts';
import type { Mission } from './mission.ts';

/** A whole class is marked by running every hand-in to its end. */
const MAX_TICKS = 1_000_000;
/** Varying a scene looks at every pair of its bodies, to find the moons. */
const MAX_VARIED_BODIES = 500;

interface Fault {
  /** From the mission down. */
  path: Path;
  message: string;
}

function* rangeFaults(goal: Goal, path: Path): Generator<Fault> {
  const numbers: Record<string, unknown> = goal;
  for (const name of ['Period', 'Eccentricity', 'Distance']) {
    const [least, most] = [Number(numbers[`min${name}`]), Number(numbers[`max${name}`])];
    if (least >= most && (most > 0 || name === 'Eccentricity'))
      yield {
        path: [...path, `max${name}`],
        message: t('must be more than {field}', { field: `min${name}` }),
      };
  }
}

function needsOther(goal: Goal): boolean {
  if (goal.kind === 'survive') return goal.minDistance > 0 || goal.maxDistance > 0;
  return goal.kind !== 'measure' || !['mass', 'speed', 'acceleration'].includes(goal.quantity);
}

/** What makes a mission unfit for its scene, which gives bodies these ids. */
export function* faultsOf(
  mission: Mission,
  { step, bodies }: Scene,
  idOf: (name: string) => number,
): Generator<Fault> {
  function* nameFaults(path: Path, name: string, isNeeded: boolean, notThis?: string): Generator<Fault> {
    if (!name && isNeeded) yield { path, message: t('must name a body') };
    else if (name && idOf(name) < 0)
      yield { path, message: t('names no body: {name}', { name: JSON.stringify(name) }) };
    else if (name && name === notThis) yield { path, message: t('must name another body') };
  }
  for (const [index, goal] of mission.goals.entries()) {
    const path = ['goals', index];
    yield* nameFaults([...path, 'body'], goal.body, true);
    const field = 'target' in goal ? 'target' : 'around';
    yield* nameFaults([...path, field], otherOf(goal), needsOther(goal), goal.body);
    yield* rangeFaults(goal, path);
    if (goal.kind === 'reach' && goal.distance === 0)
      yield { path: [...path, 'distance'], message: t('must be more than 0') };
  }
  for (const [index, { body }] of mission.unlocked.entries())
    yield* nameFaults(['unlocked', index, 'body'], body, true);
  for (const [index, { kind, body, around }] of mission.variations.entries()) {
    yield* nameFaults(['variations', index, 'body'], body, true);
    const isNeeded = kind === 'angle' || kind === 'distance';
    yield* nameFaults(['variations', index, 'around'], around, isNeeded, body);
  }
  if (mission.variations.length > 0 && bodies.length > MAX_VARIED_BODIES)
    yield {
      path: ['variations'],
      message: t('need a scene of at most {most} listed bodies', { most: MAX_VARIED_BODIES }),
    };
  const { time } = mission.limits;
  if (time < step || time > MAX_TICKS * step)
    yield {
      path: ['limits', 'time'],
      message: t("must be from 1 to {most} of the scene's time steps", { most: MAX_TICKS }),
    };
}
