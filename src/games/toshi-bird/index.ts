import type { PlayableModel } from '../../core/model.ts';
import { carefulBot, hungryBot } from './bot.ts';
import { worlds } from './levels/index.ts';
import { bodyName } from './model/body-name.ts';
import { game } from './model/game.ts';
import type { Level } from './model/level.ts';
import { starFeats } from './model/scoring.ts';
import type { Event, Input, State } from './model/state.ts';
import { difficulty } from './solver/route.ts';

export const model: PlayableModel<Level, State, Input, Event> = {
  game,
  worlds,
  laws: ({ gravity }) => ({ gravity, coulomb: 0, uniformGravityX: 0, uniformGravityY: 0 }),
  bodyName,
  bot: carefulBot,
  starBots: () => [hungryBot],
  starFeats,
  difficulty,
  stages: {
    count: ({ stages }) => stages.length,
    first: (level, count) => ({ ...level, stages: level.stages.slice(0, count) }),
  },
};
