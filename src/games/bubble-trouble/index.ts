import { withDecimalMark } from '../../core/locale.ts';
import type { PlayableModel } from '../../core/model.ts';
import { t } from '../../core/words.ts';
import { difficulty } from './bot/difficulty.ts';
import { createBot, STEADY, starBots } from './bot/index.ts';
import { worlds } from './levels/index.ts';
import { nameOfBody } from './model/bodies.ts';
import { featsOf, game } from './model/game.ts';
import type { Input } from './model/input.ts';
import type { Level } from './model/schema.ts';
import { options } from './model/seats.ts';
import type { GameEvent, State } from './model/state.ts';
import { seating } from './seating.ts';

export const model: PlayableModel<Level, State, Input, GameEvent> = {
  game,
  worlds,
  options,
  seating,
  laws: (level, state) => ({
    gravity: 0,
    coulomb: 0,
    uniformGravityX: state.gravityX,
    uniformGravityY: level.gravity,
    walls: { left: 0, top: state.ceiling, right: level.width, bottom: level.height, restitution: 1 },
  }),
  bodyName: (_, state, index) => nameOfBody(state, index),
  bot: createBot(STEADY),
  starBots,
  starFeats(level, state) {
    const labels = [
      level.versus ? t('Win the match') : t('Clear the field'),
      level.versus
        ? t('Win every round')
        : t('Finish within {seconds} s', { seconds: withDecimalMark(level.parSeconds) }),
      level.parHits === 0
        ? t('Lose no life')
        : t('Lose at most {count} of your lives', { count: level.parHits }),
    ];
    return featsOf(level, state).map((earned, i) => ({ label: labels[i], earned }));
  },
  difficulty,
};
