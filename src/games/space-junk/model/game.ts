import { type Game, SECONDS_PER_TICK } from '../../../core/game.ts';
import { type Input, inputSchema } from './input.ts';
import { type Level, levelSchema } from './level.ts';
import { start } from './start.ts';
import type { JunkEvent, State } from './state.ts';
import { step } from './step.ts';

export const game: Game<Level, State, Input, JunkEvent> = {
  id: 'space-junk',
  rulesVersion: 1,
  levelSchema,
  inputSchema,
  secondsPerTick: () => SECONDS_PER_TICK,
  start,
  step,
  status: ({ phase, score, stars }) => ({ phase, stage: 0, score, stars }),
  bodies: (state) => state.bodies,
};
