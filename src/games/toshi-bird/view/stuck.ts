import { courseOf } from '../model/course.ts';
import { canRebuild } from '../model/game.ts';
import type { Level } from '../model/level.ts';
import type { State } from '../model/state.ts';
import { guardsLeft } from '../solver/plan.ts';

const FRUITLESS_SHOTS = 2;

/** The last shots did not land, hurt a magpie or free a snack. No search could prove that none will, so the player is asked. */
export function seemsStuck(level: Level, state: State): boolean {
  const before = state.recentMisses.at(-FRUITLESS_SHOTS)?.from;
  if (!before || !canRebuild(state)) return false;
  const course = courseOf(level, state.stage);
  const { heap } = state.progress;
  return before.heap.snacks === heap.snacks && guardsLeft(course, before.heap) === guardsLeft(course, heap);
}
