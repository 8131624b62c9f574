import { stat, writeFile } from 'node:fs/promises';
import { BotError } from '../bots/checked-bot.ts';
import { whyNotWon } from '../bots/why.ts';
import { TICKS_PER_SECOND } from '../core/game.ts';
import { levelOf } from '../documents/document.ts';
import { DocumentError } from '../documents/error.ts';
import { writeDocument } from '../documents/files.ts';
import type { Run } from '../timeline/run.ts';
import { solve as playWithBot, type SolveOptions } from '../timeline/solve.ts';
import { BotFile } from './bot-file.ts';
import { BadInput, causeOf, EXIT, explain, printJson, raiseExitCode, showProgress } from './output.ts';
import { openSource } from './sources.ts';

interface SolveFlags {
  seed?: number;
  bot?: string;
  out?: string;
}

/** The same for every name of one file: through a link, or in another letter case. */
function identityOf(file: string): Promise<string | undefined> {
  return stat(file, { bigint: true }).then(
    (found) => (found.isFile() ? `${found.dev} ${found.ino}` : undefined),
    () => undefined,
  );
}

async function playFile(file: string, ...run: Parameters<BotFile['play']>): Promise<Run> {
  try {
    return await new BotFile(file).play(...run);
  } catch (error) {
    throw error instanceof BotError ? new BadInput(error.message) : error;
  }
}

export async function solve(source: string, { seed, bot: botFile, out }: SolveFlags): Promise<void> {
  const [target, ...inputs] = await Promise.all(
    [out, source, botFile].map(async (file) => file && identityOf(file)),
  );
  if (target && inputs.includes(target))
    throw new BadInput(`${out}: --out would overwrite this file, which is an input.`);
  const opened = await openSource(source, seed);
  const { game, bot } = opened.model;
  const options: SolveOptions = {
    seed: seed ?? (opened.kind === 'replay' ? opened.recording.seed : undefined),
    onProgress: (tick) => showProgress(() => `Playing: ${tick / TICKS_PER_SECOND} s of game time`),
  };
  const run = botFile
    ? await playFile(botFile, game, levelOf(opened), options)
    : bot && playWithBot(game, levelOf(opened), bot, options);
  if (!run) throw new DocumentError(`A ${game.id} level has no goal to solve. "orbicade simulate" runs it.`);
  const recording = run.recording();
  await printJson(recording.result);
  if (recording.result.outcome !== 'won') raiseExitCode(EXIT.notWonOrReproduced);
  const why = whyNotWon(run);
  if (why) explain(why);
  if (!out) return;
  await writeFile(out, writeDocument({ kind: 'replay', recording })).catch((error) => {
    throw new BadInput(`${out}: The replay cannot be written: ${causeOf(error)}.`);
  });
}
