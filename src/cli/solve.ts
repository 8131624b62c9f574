import { stat, writeFile } from 'node:fs/promises';
import { TICKS_PER_SECOND } from '../core/game.ts';
import { levelOf } from '../documents/document.ts';
import { DocumentError } from '../documents/error.ts';
import { writeDocument } from '../documents/files.ts';
import { solve as playWithBot } from '../timeline/solve.ts';
import { verify } from '../timeline/verify.ts';
import { loadBot } from './bot-file.ts';
import { BadInput, causeOf, EXIT, printJson, raiseExitCode, showProgress } from './output.ts';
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

export async function solve(source: string, { seed, bot: botFile, out }: SolveFlags): Promise<void> {
  const [target, ...inputs] = await Promise.all(
    [out, source, botFile].map(async (file) => file && identityOf(file)),
  );
  if (target && inputs.includes(target))
    throw new BadInput(`${out}: --out would overwrite this file, which is an input.`);
  const opened = await openSource(source, seed);
  const { game } = opened.model;
  const bot = botFile ? await loadBot(botFile, opened.model) : opened.model.bot;
  if (!bot) throw new DocumentError(`A ${game.id} level has no goal to solve. "orbicade simulate" runs it.`);
  const recording = playWithBot(game, levelOf(opened), bot, {
    seed: seed ?? (opened.kind === 'replay' ? opened.recording.seed : undefined),
    onProgress: (tick) => showProgress(() => `Playing: ${tick / TICKS_PER_SECOND} s of game time`),
  }).recording();
  // A bot is handed the live state, which is quicker than a copy on every tick but lets it cheat.
  if (botFile && verify(game, recording).mismatch)
    throw new BadInput(
      `${botFile}: The bot changed the state, which it may only read. Work on cloneState(state), and sort its lists with toSorted().`,
    );
  await printJson(recording.result);
  if (recording.result.outcome !== 'won') raiseExitCode(EXIT.notWonOrReproduced);
  if (!out) return;
  await writeFile(out, writeDocument({ kind: 'replay', recording })).catch((error) => {
    throw new BadInput(`${out}: The replay cannot be written: ${causeOf(error)}.`);
  });
}
