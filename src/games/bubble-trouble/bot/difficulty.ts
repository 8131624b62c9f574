import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Difficulty } from '../../../core/model.ts';
import { createRandom, nextRandom, randomBetween } from '../../../core/random.ts';
import { game } from '../model/game.ts';
import type { Input, Level } from '../model/schema.ts';
import type { State } from '../model/state.ts';
import { createBot } from './index.ts';

const TRIES = 60;
const MAX_TICKS = 600 * TICKS_PER_SECOND;
const DELAY_TICKS = 6;
const BLUR_PX = 12;
const SPEED_ERROR = 0.2;
/** How often, per tick, its attention wanders, and for how long its fingers then stay as they are. */
const LAPSE_CHANCE = 0.01;
const LAPSE_TICKS = 18;

/** One try by a player who reacts late, misjudges bubbles and now and then looks away. */
function playClumsily(level: Level, attempt: number): State {
  const random = createRandom(attempt);
  const play = createBot({ marginPx: 30, greed: 0.7 }, (bubble) => {
    bubble.x += randomBetween(random, -BLUR_PX, BLUR_PX);
    bubble.vx *= 1 + randomBetween(random, -SPEED_ERROR, SPEED_ERROR);
    bubble.vy *= 1 + randomBetween(random, -SPEED_ERROR, SPEED_ERROR);
  })(level);
  const state = game.start(level, level.seed);
  let input: Input = { move: 0, fire: 0, move2: 0, fire2: 0 };
  const pending = Array.from({ length: DELAY_TICKS }, () => input);
  let lapseTicks = 0;
  while (state.outcome === 'playing' && state.tick < MAX_TICKS) {
    if (nextRandom(random) < LAPSE_CHANCE) lapseTicks = LAPSE_TICKS;
    if (lapseTicks-- <= 0) input = { ...input, ...play(state) };
    pending.push(input);
    game.step(level, state, pending.shift() ?? input, []);
  }
  return state;
}

/** A lost try counts 1, and a won try the share of lives it cost, which tells easy levels apart. */
export function difficulty(level: Level): Difficulty {
  const ends = Array.from({ length: TRIES }, (_, attempt) => playClumsily(level, attempt));
  const losses = ends.filter(({ outcome }) => outcome !== 'won').length;
  const cost = ends.reduce(
    (sum, { outcome, hitsTaken, lives }) => sum + (outcome === 'won' ? hitsTaken / (hitsTaken + lives) : 1),
    0,
  );
  const hits = ends.reduce((sum, { hitsTaken }) => sum + hitsTaken, 0) / TRIES;
  return { value: cost / TRIES, measure: `lost ${losses} of ${TRIES}, hit ${hits.toFixed(1)} times a try` };
}
