import { t } from '../../../../core/words.ts';
import type { Problem } from '../../../editor-contract.ts';
import type { Level } from '../../model/schema.ts';

const OUTSIDE = t('is outside the field');
const LISTS = [
  'bubbles',
  'bosses',
  'blocks',
  'doors',
  'belts',
  'platforms',
  'ladders',
  'creatures',
  'pickups',
] as const;

export function doubts(level: Level): Problem[] {
  const { width, height, startX } = level;
  const outside = LISTS.flatMap((list) =>
    level[list].flatMap((thing, i) => {
      const axis = thing.x > width ? 'x' : 'y' in thing && thing.y > height ? 'y' : undefined;
      return axis ? [{ path: [list, i, axis], message: OUTSIDE }] : [];
    }),
  );
  return startX > width ? [{ path: ['startX'], message: OUTSIDE }, ...outside] : outside;
}

export function reachableStages({ rounds, panic, versus }: Level): number {
  // A drawn round is played again.
  if (versus) return Infinity;
  if (!rounds || panic) return 1;
  return rounds.last === 0 ? Infinity : rounds.last - rounds.first + 1;
}

export function missingGoal({ bubbles, bosses, rounds, panic, versus }: Level): string | undefined {
  if (panic)
    return t(
      'In Panic the bubbles never stop, so it is played for a score. To give it an end, turn off Panic in the Level tab.',
    );
  if (rounds?.last === 0)
    return t(
      'The rounds never end, so it is played for a score. To give it an end, set a last round in the Level tab.',
    );
  return rounds || versus || bubbles.length + bosses.length > 0
    ? undefined
    : t('There is nothing to pop yet. Add a bubble or a boss.');
}
