import { t, tIn } from '../../../../core/words.ts';
import type { Path, Problem } from '../../../editor-contract.ts';
import { isGoal } from '../../model/kinds.ts';
import { type Level, startingCount } from '../../model/level.ts';

function inOrder(path: Path, least: number, most: number, mostTitle: string): Problem[] {
  return least > most ? [{ path, message: t('is more than {field}', { field: mostTitle }) }] : [];
}

export function doubts(level: Level): Problem[] {
  return [
    ...level.groups.flatMap(({ inner, outer, minSpeed, maxSpeed }, i) => [
      ...inOrder(['groups', i, 'inner'], inner, outer, tIn('space-junk field', 'Farthest')),
      ...inOrder(['groups', i, 'minSpeed'], minSpeed, maxSpeed, tIn('space-junk field', 'Fastest')),
    ]),
    ...(['spawner', 'shooter'] as const).flatMap((section) =>
      inOrder(
        [section, 'minSeconds'],
        level[section].minSeconds,
        level[section].maxSeconds,
        t('Longest wait'),
      ),
    ),
  ];
}

export function missingGoal(level: Level): string | undefined {
  if (level.belt.seconds > 0 || startingCount(level, (kind) => isGoal(level, kind)) > 0) return undefined;
  return level.belt.outer > 0
    ? t(
        'This level scores without end. To give it an end, add a goal, such as unobtainium, or set a time to spend in the belt.',
      )
    : t('There is nothing to win yet. Add a goal, such as unobtainium to collect or a spawner to destroy.');
}
