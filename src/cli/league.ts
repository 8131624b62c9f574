import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { campaignOf, type Match, matchesOf, totalsOf } from '../bots/league.ts';
import { LEAGUE_RUN_SECONDS } from '../bots/limits.ts';
import type { CatalogEntry } from '../core/catalog.ts';
import { DocumentError } from '../documents/error.ts';
import { didYouMean } from '../documents/validate.ts';
import { arcadeCatalog, arcadeModels } from '../games/arcade.ts';
import type { Played, Task } from './league-worker.ts';
import { BadInput, causeOf, print, printJson, showProgress } from './output.ts';

interface LeagueFlags {
  bot?: string;
  seeds: number;
  json?: boolean;
}

/** A run ends itself between two ticks. One that has not by now is stuck in a tick. */
const STUCK_SECONDS = 2 * LEAGUE_RUN_SECONDS;

function levelsNamed(name: string): CatalogEntry[] {
  const model = arcadeModels.find(({ game }) => game.id === name);
  const entries = model ? campaignOf(model) : arcadeCatalog.filter(({ id }) => id === name);
  if (entries.length > 0) return entries;
  const games = arcadeModels.map(({ game }) => game.id);
  const hint = didYouMean(name, [...games, ...arcadeCatalog.map(({ id }) => id)]);
  throw new DocumentError(`A league needs one of ${games.join(', ')}, or a level of theirs.${hint}`);
}

/** On every core, and in the order given. The first mistake of a bot ends it all. */
async function playAll(tasks: Task[]): Promise<Played[]> {
  const threads = Math.min(availableParallelism(), tasks.length);
  const pool = new Piscina<Task, Played | string>({
    filename: new URL(/* @vite-ignore */ './league-worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    // A thread that slept between runs would hold back what its bot has logged.
    atomics: 'disabled',
  });
  const played: Played[] = [];
  const waiting = tasks.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [i, task] of waiting) {
      const signal = task.botFile ? AbortSignal.timeout(STUCK_SECONDS * 1000) : undefined;
      const answer = await pool.run(task, { signal }).catch((error) => {
        if (!task.botFile) throw error;
        return `${task.botFile}: ${signal?.aborted ? 'The bot is stuck. Does a loop never end?' : causeOf(error)}`;
      });
      if (typeof answer === 'string') throw new BadInput(`${answer} (${task.level}, seed ${task.seed})`);
      played[i] = answer;
      done++;
      showProgress(() => `Playing: ${done} of ${tasks.length} runs`);
    }
  };
  await Promise.all(Array.from({ length: threads }, work)).catch(async (error) => {
    await pool.destroy();
    throw error;
  });
  await pool.close();
  return played;
}

/** One column for each bot, and the reasons of the first. */
function table(matches: Match[], bots: { name: string; played: Played[] }[]): string {
  const totals = bots.map(({ played }) => totalsOf(played.map(({ result }) => result)));
  const rows = [
    ['Level', 'Seed', ...bots.map(({ name }) => name), ''],
    ...matches.map(({ level, seed }, i) => [
      level,
      String(seed),
      ...bots.map(({ played }) => `${played[i].result.outcome} ${played[i].result.score}`),
      bots[0].played[i].why,
    ]),
    ['Wins', '', ...totals.map(({ wins }) => `${wins} of ${matches.length}`), ''],
    ['Score', '', ...totals.map(({ score }) => String(score)), ''],
  ];
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join('  '));
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}

export async function league(name: string, { bot, seeds, json }: LeagueFlags): Promise<void> {
  const matches = matchesOf(levelsNamed(name), seeds);
  const botFiles = bot !== undefined && !json ? [bot, undefined] : [bot];
  const played = await playAll(
    botFiles.flatMap((botFile) => matches.map((match) => ({ ...match, botFile }))),
  );
  if (json)
    return printJson(
      matches.map((match, i) => {
        const { outcome, score, ticks } = played[i].result;
        return { ...match, outcome, score, ticks };
      }),
    );
  const bots = botFiles.map((file, i) => ({
    name: file ?? 'Built-in bot',
    played: played.slice(i * matches.length, (i + 1) * matches.length),
  }));
  await print(table(matches, bots));
}
