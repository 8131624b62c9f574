import type { PlayableModel } from '../../core/model.ts';
import { captain, starBots } from './bot/captain.ts';
import { difficulty } from './bot/difficulty.ts';
import { worlds } from './levels/index.ts';
import { game } from './model/game.ts';
import type { Input } from './model/input.ts';
import { ledgerRows } from './model/ledger.ts';
import type { Level } from './model/level.ts';
import { bodyName } from './model/names.ts';
import { starFeats } from './model/outcome.ts';
import { type JunkEvent, type State, shipMotion } from './model/state.ts';
import { boost, options } from './model/variants.ts';

export const model: PlayableModel<Level, State, Input, JunkEvent> = {
  game,
  worlds,
  options,
  laws: ({ gravity, coulomb }) => ({ gravity, coulomb, uniformGravityX: 0, uniformGravityY: 0 }),
  bodyName,
  bot: captain,
  starBots,
  difficulty,
  starFeats,
  // Each run has its own sun, so a ghost is placed by where it stands from its own.
  poseOf: shipMotion,
  ledger: ledgerRows,
  boost,
};
