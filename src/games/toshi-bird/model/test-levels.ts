import * as v from 'valibot';
import { type Level, levelSchema, type stageSchema } from './level.ts';

/** A level of one stage for tests, with the target out of the way unless the stage says otherwise. */
export function levelWith(
  stage: Partial<v.InferInput<typeof stageSchema>>,
  rules: Partial<Level> = {},
): Level {
  const stages = [{ start: { x: 100, y: 360 }, targets: [{ x: -3000, y: -3000 }], ...stage }];
  return v.parse(levelSchema, { format: 1, game: 'toshi-bird', ...rules, stages });
}
