import type { Game, InputBase } from '../core/game.ts';
import type { LevelBase } from '../core/level.ts';
import type { Bot } from '../core/model.ts';
import { t } from '../core/words.ts';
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

export const CHANGED_STATE = t(
  'The bot changed the state, which it may only read. Work on cloneState(state), and sort its lists with toSorted().',
);

const WRONG_SHAPE = t(
  'The default export must take the level and return a function from state to input, as in: {code}',
  { code: 'export default (level) => (state) => ({})' },
);

/** As its module loaded, as it was given the level, or at a tick. */
type When = 'load' | 'level' | number;

function failureAt(when: When, cause: string): string {
  if (when === 'load') return t('The bot failed to load: {cause}', { cause });
  if (when === 'level') return t('The bot failed when it was given the level: {cause}', { cause });
  return t('The bot failed at tick {tick}: {cause}', { tick: when, cause });
}

/** Tells of something that the module at `url` threw. */
export function blame(url: string, when: When, error: unknown): BotError {
  if (error instanceof BotError) return error;
  const { stack, message = error } = Object(error) as Error;
  const line = /^:(\d+)/.exec(String(stack).split(url)[1] ?? '')?.[1];
  return new BotError(failureAt(when, String(message)), line ? Number(line) : undefined);
}

/** The default export of the module at `url`, wrapped so that each of its mistakes is a BotError. */
export function checkedBot(create: unknown, url: string, game: Game): Bot<LevelBase, unknown, InputBase> {
  if (typeof create !== 'function') throw new BotError(WRONG_SHAPE);
  return (level) => {
    let play: unknown;
    try {
      play = create(structuredClone(level));
    } catch (error) {
      throw blame(url, 'level', error);
    }
    if (typeof play !== 'function') throw new BotError(WRONG_SHAPE);
    let tick = 0;
    return (state) => {
      try {
        const input = play(state) ?? {};
        if (input instanceof Promise) throw new Error(t('it returned a promise, and a bot cannot be async.'));
        if (typeof input !== 'object')
          throw new Error(t('it returned {value}, not an object.', { value: quote(input) }));
        const valid = validate(game.inputSchema, input, ['input']);
        tick++;
        return valid;
      } catch (error) {
        throw blame(url, tick, error);
      }
    };
  };
}
