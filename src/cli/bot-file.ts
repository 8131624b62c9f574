import { spawnSync } from 'node:child_process';
import { Console } from 'node:console';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { BotError, blame, CHANGED_STATE, checkedBot } from '../bots/checked-bot.ts';
import type { Game } from '../core/game.ts';
import type { LevelBase } from '../core/level.ts';
import type { Run } from '../timeline/run.ts';
import { type SolveOptions, solve } from '../timeline/solve.ts';
import { verify } from '../timeline/verify.ts';

/**
 * Lets a bot in any folder import 'orbicade', and gives it the very version that runs it. A `.js` bot
 * is an ES module whatever the nearest package.json says, since `npm init` may write "commonjs" there.
 * A query on the bot's address passes on to its own files, so that each run has them afresh.
 */
function prepareImport(url: string): void {
  const library = JSON.stringify(new URL(/* @vite-ignore */ './index.js', import.meta.url));
  const hook = `export const resolve = (name, context, next) => {
    if (name.split('?')[0] === ${JSON.stringify(url)} && ${url.endsWith('.js')})
      return { url: name, format: 'module', shortCircuit: true };
    const run = name.startsWith('.') && /\\?run=\\d+$/.exec(context.parentURL);
    return next(name === 'orbicade' ? ${library} : name + (run || ''), context);
  };`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

/** A failed import does not say where a syntax error is, but `node --check` does. */
function syntaxErrorLine(file: string): number | undefined {
  const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], {
    input: readFileSync(file),
    encoding: 'utf8',
  });
  return Number(/^\[stdin\]:(\d+)/.exec(stderr)?.[1]) || undefined;
}

/** A user's bot. Each of its mistakes becomes a BotError that names the file. */
export class BotFile {
  private readonly file: string;
  private readonly url: string;
  private runs = 0;

  constructor(file: string) {
    if (!existsSync(file)) throw new BotError(`${file}: There is no such file.`);
    this.file = file;
    // Stack traces name the real file, not a link to it.
    this.url = pathToFileURL(realpathSync(file)).href;
    prepareImport(this.url);
    // Standard output holds the result alone, whatever a bot logs.
    globalThis.console = new Console(process.stderr);
  }

  /** Loads the module anew, so that no run remembers another. */
  async play(game: Game, level: LevelBase, options: SolveOptions): Promise<Run> {
    const url = this.runs++ === 0 ? this.url : `${this.url}?run=${this.runs}`;
    try {
      const { default: create } = await import(/* @vite-ignore */ url).catch((error) => {
        const { message, line } = blame(url, 'load', error);
        throw new BotError(message, (error instanceof SyntaxError && syntaxErrorLine(this.file)) || line);
      });
      const run = solve(game, level, checkedBot(create, url, game), options);
      // A bot is handed the live state, which is quicker than a copy on every tick but lets it cheat.
      if (verify(game, run.recording()).mismatch) throw new BotError(CHANGED_STATE);
      return run;
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      throw new BotError(`${this.file}${error.line ? `:${error.line}` : ''}: ${error.message}`);
    }
  }
}
