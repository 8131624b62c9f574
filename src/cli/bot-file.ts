import { spawnSync } from 'node:child_process';
import { Console } from 'node:console';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { InputBase } from '../core/game.ts';
import type { LevelBase } from '../core/level.ts';
import type { Bot, GameModel } from '../core/model.ts';
import { quote } from '../documents/error.ts';
import { validate } from '../documents/validate.ts';
import { BadInput, causeOf } from './output.ts';

/**
 * Lets a bot in any folder import 'orbicade', and gives it the very version that runs it. A `.js` bot
 * is an ES module whatever the nearest package.json says, since `npm init` may write "commonjs" there.
 */
function prepareImport(url: string): void {
  const library = JSON.stringify(new URL(/* @vite-ignore */ './index.js', import.meta.url));
  const hook = `export const resolve = (name, context, next) =>
    name === ${JSON.stringify(url)} && name.endsWith('.js')
      ? { url: name, format: 'module', shortCircuit: true }
      : next(name === 'orbicade' ? ${library} : name, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

/** A failed import does not say where a syntax error is, but `node --check` does. */
function syntaxErrorLine(file: string): string | undefined {
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], {
    input: readFileSync(file),
    encoding: 'utf8',
  });
  return /^\[stdin\]:(\d+)/.exec(stderr)?.[1];
}

/** Loads a user's bot, wrapped so that each of its mistakes becomes a message that names the file. */
export async function loadBot(
  file: string,
  { game }: GameModel,
): Promise<Bot<LevelBase, unknown, InputBase>> {
  if (!existsSync(file)) throw new BadInput(`${file}: There is no such file.`);
  // Stack traces name the real file, not a link to it.
  const url = pathToFileURL(realpathSync(file)).href;
  prepareImport(url);
  // Standard output holds the result alone, whatever a bot logs.
  globalThis.console = new Console(process.stderr);
  const lineOf = (error: unknown): string | undefined =>
    /^:(\d+)/.exec(String((error as Error | undefined)?.stack).split(url)[1] ?? '')?.[1];
  const blame = (when: string, error: unknown, line = lineOf(error)): BadInput =>
    new BadInput(`${file}${line ? `:${line}` : ''}: The bot failed ${when}: ${causeOf(error)}`);
  const { default: create } = await import(/* @vite-ignore */ url).catch((error) => {
    throw blame('to load', error, error instanceof SyntaxError ? syntaxErrorLine(file) : undefined);
  });
  const wrongShape = new BadInput(
    `${file}: The default export must take the level and return a function from state to input, as in: export default (level) => (state) => ({})`,
  );
  if (typeof create !== 'function') throw wrongShape;

  return (level) => {
    let play: unknown;
    try {
      play = create(structuredClone(level));
    } catch (error) {
      throw blame('when it was given the level', error);
    }
    if (typeof play !== 'function') throw wrongShape;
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
        throw blame(`at tick ${tick}`, error);
      }
    };
  };
}
