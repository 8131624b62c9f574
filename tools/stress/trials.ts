import type { LevelBase } from '../../src/core/level.ts';
import type { GameModel } from '../../src/core/model.ts';
import type { Scene } from '../../src/games/lab/model/scene.ts';
import { isMission } from '../../src/games/missions.ts';
import type { Level as JunkLevel } from '../../src/games/space-junk/model/level.ts';
import { stressHands } from './hands.ts';
import { type Effort, stressLevel } from './levels.ts';
import { stressMission } from './missions.ts';
import { stressPlans } from './plans.ts';

/** A judge's work for each tick of effort. At the full effort that is enough for any shipped mission. */
const WORK_PER_TICK = 1e5;

/** Every trial that suits a level, by its kind. Each throws on a fault, and returns how many ticks it ran. */
export function* trialsOf(
  model: GameModel,
  level: LevelBase,
  seed: number,
  effort: Effort,
): Generator<[string, () => number]> {
  const ticks = (): number => {
    const { count } = model.game.bodies(model.game.start(level, seed));
    return Math.ceil(Math.min(effort.ticks, effort.bodyTicks / Math.max(1, count)) / 3);
  };
  yield ['play', () => stressLevel(model, level, seed, effort)];
  if (level.game === 'space-junk' && (level as JunkLevel).planner)
    yield ['plans', () => stressPlans(level as JunkLevel, seed, ticks())];
  if (level.game !== 'lab') return;
  const scene = level as Scene;
  if (isMission(scene)) yield ['missions', () => stressMission(scene, seed, effort.ticks * WORK_PER_TICK)];
  else yield ['hands', () => stressHands(scene, seed, ticks())];
}
