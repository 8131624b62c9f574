import type { Bot } from '../../../core/model.ts';
import type { Input, Level } from '../model/schema.ts';
import type { Bubble, State } from '../model/state.ts';
import { forecast } from './forecast.ts';
import { choose, type Style, TICKS_PER_CHOICE } from './plan.ts';

/** While its input stands, it looks again this often. Being odd, it also varies where steps end. */
const TICKS_PER_LOOK = 5;

export const STEADY: Style = { marginPx: 14, greed: 1 };

/** A player for one shooter or both. `misjudge` blurs its view of each bubble. */
export function createBot(style: Style, misjudge?: (bubble: Bubble) => void): Bot<Level, State, Input> {
  return (level) => {
    let input: Input = { move: 0, fire: 0, move2: 0, fire2: 0 };
    let waitTicks = 0;
    return (state) => {
      if (--waitTicks > 0) return input;
      const ahead = forecast(level, state, misjudge);
      const [one, two] = state.shooters.map((shooter) => choose({ ...ahead, level, state, shooter, style }));
      const before = input;
      input = { ...one, move2: two?.move ?? 0, fire2: two?.fire ?? 0 };
      const changed = (Object.keys(input) as (keyof Input)[]).some((field) => input[field] !== before[field]);
      waitTicks = changed ? TICKS_PER_CHOICE : TICKS_PER_LOOK;
      return input;
    };
  };
}

/** Bolder and warier players, for the stars that the steady one misses. */
export function starBots(): Bot<Level, State, Input>[] {
  return [8, 20, 5, 28].flatMap((marginPx) => [3, 0.5, 8].map((greed) => createBot({ marginPx, greed })));
}
