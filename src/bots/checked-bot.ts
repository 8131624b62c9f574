import type { Game, InputBase } from '../core/game.ts';
import type { LevelBase } from '../core/level.ts';
import type { Bot } from '../core/model.ts';
import { quote } from '../documents/error.ts';
import { validate } from '../documents/validate.ts';

/** A mistake in a user's bot. */
export class BotError extends Error {
  /** In the bot's file, where that is known. */
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

export const CHANGED_STATE =
  'The bot changed the state, which it may only read. Work on cloneState(state), and sort its lists with toSorted().';

const WRONG_SHAPE =
  'The default export must take the level and return a function from state to input, as in: export default (level) => (state) => ({})';

/** Tells of something that the module at `url` threw. */
export function blame(url: string, when: string, error: unknown): BotError {
  if (error instanceof BotError) return error;
  const { stack, message = error } = Object(error) as Error;
  const line = /^:(\d+)/.exec(String(stack).split(url)[1] ?? '')?.[1];
  return new BotError(`The bot failed ${when}: ${String(message)}`, line ? Number(line) : undefined);
}

/** The default export of the module at `url`, wrapped so that each of its mistakes is a BotError. */
export function checkedBot(create: unknown, url: string, game: Game): Bot<LevelBase, unknown, InputBase> {
  if (typeof create !== 'function') throw new BotError(WRONG_SHAPE);
  return (level) => {
    let play: unknown;
    try {
      play = create(structuredClone(level));
    } catch (error) {
      throw blame(url, 'when it was given the level', error);
    }
    if (typeof play !== 'function') throw new BotError(WRONG_SHAPE);
    let tick = 0;
    return (state) => {
      try {
        const input = play(state) ?? {};
        if (input instanceof Promise) throw new Error('it returned a promise, and a bot cannot be async.');
        if (typeof input !== 'object') throw new Error(`it returned ${quote(input)}, not an object.`);
        const valid = validate(game.inputSchema, input, ['input']);
        tick++;
        return valid;
      } catch (error) {
        throw blame(url, `at tick ${tick}`, error);
      }
    };
  };
}
