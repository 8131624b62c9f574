import { distance } from '../../../core/geometry.ts';
import { createRandom, type Random, randomBetween } from '../../../core/random.ts';
import { layOut } from '../model/course.ts';
import { noProgress } from '../model/flight.ts';
import type { Level, Stage } from '../model/level.ts';
import { straightShotEverLands } from '../solver/route.ts';
import { widestWindow } from '../solver/windows.ts';

const SHUFFLED_STAGES = [1, 2];
const REGION = { left: 427, right: 853, top: 240, bottom: 480 };
const MIN_WINDOW_DEGREES = 3;

function isFair(level: Level, stage: Stage): boolean {
  const { bodies } = stage;
  if (bodies.some((a) => bodies.some((b) => a !== b && distance(a, b) < a.radius + b.radius))) return false;
  const course = layOut(level, stage);
  if (straightShotEverLands(course)) return false;
  const window = widestWindow(course, noProgress(course), { stepDegrees: MIN_WINDOW_DEGREES });
  return window !== undefined && window.degrees >= MIN_WINDOW_DEGREES;
}

function shuffle(level: Level, stage: Stage, random: Random): Stage {
  for (;;) {
    const bodies = stage.bodies.map((body) => ({
      ...body,
      x: Math.round(randomBetween(random, REGION.left, REGION.right)),
      y: Math.round(randomBetween(random, REGION.top, REGION.bottom)),
    }));
    if (isFair(level, { ...stage, bodies })) return { ...stage, bodies };
  }
}

/** Places the planets of the second and third stages, so that a bent shot wins and the straight one does not. */
export function layOutStory(level: Level, seed: number): Level {
  const random = createRandom(seed);
  const stages = level.stages.map((stage, i) =>
    SHUFFLED_STAGES.includes(i) ? shuffle(level, stage, random) : stage,
  );
  return { ...level, stages };
}
