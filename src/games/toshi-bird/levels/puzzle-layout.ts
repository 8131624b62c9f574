import { createRandom } from '../../../core/random.ts';
import { layOut } from '../model/course.ts';
import { noProgress } from '../model/flight.ts';
import type { Level, Stage } from '../model/level.ts';
import { landingWith, widestWindow } from '../solver/windows.ts';
import { inventStage, recipeFor } from './endless-layout.ts';

/** Seeds take these in turn, so each day of the week has its own. `like` is the endless stage that it resembles. */
const THEMES: { like: number; backdrop: Level['backdrop'] }[] = [
  { like: 7, backdrop: 'aurora' },
  { like: 11, backdrop: 'clockwork' },
  { like: 13, backdrop: 'candy' },
  { like: 16, backdrop: 'ember' },
  { like: 4, backdrop: 'dawn' },
  { like: 5, backdrop: 'abyss' },
  { like: 6, backdrop: 'ink' },
];

/** The room for error of the shot that earns every star. */
const MIN_PUZZLE_DEGREES = 2;
const FORGIVING = { minDegrees: 3, targetRadius: 48 };

function hasPerfectShot(level: Level, stage: Stage): boolean {
  if (stage.snacks.length === 0) return false;
  const course = layOut(level, stage);
  const window = widestWindow(course, noProgress(course), {
    goal: landingWith(stage.snacks.length),
    stepDegrees: MIN_PUZZLE_DEGREES,
  });
  return window !== undefined && window.degrees >= MIN_PUZZLE_DEGREES;
}

/** One stage, kept only once the solver has eaten its snack and landed with a single shot. */
export function layOutPuzzle(level: Level, seed: number): Level {
  const { like, backdrop } = THEMES[seed % THEMES.length];
  const random = createRandom(seed);
  for (;;) {
    const stage = inventStage(level, { ...recipeFor(like, random), ...FORGIVING }, random);
    if (stage && hasPerfectShot(level, stage)) return { ...level, backdrop, stages: [stage] };
  }
}
