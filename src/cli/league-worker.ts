// Threads load this alone, so it imports nothing that main.ts does: that would start the command again.
import { BotError } from '../bots/checked-bot.ts';
import type { Match } from '../bots/league.ts';
import { modelOf, referee } from '../bots/referee.ts';
import { whyNotWon } from '../bots/why.ts';
import type { RunResult } from '../core/recording.ts';
import { BotFile } from './bot-file.ts';

export interface Task extends Match {
  /** Without one, the built-in bot plays. */
  botFile?: string;
  /** How long a user's bot may take. */
  seconds: number;
}

export interface Played {
  result: RunResult;
  why: string;
}

/** Where the bundle has put this module, for the threads to load. */
export const address = import.meta.url;

let bot: BotFile | undefined;

/** A string is the message of a bot's mistake: an error would lose its class on the way to the command. */
export async function playMatch({ botFile, seconds, ...match }: Task): Promise<Played | string> {
  if (!botFile) {
    const { recording, why } = referee.playBuiltIn(match);
    return { result: recording.result, why };
  }
  const level = referee.layOut(match);
  const deadlineMs = performance.now() + seconds * 1000;
  try {
    bot ??= new BotFile(botFile);
    const run = await bot.play(modelOf(level.game).game, level, {
      shouldStop: () => performance.now() > deadlineMs,
    });
    const why = whyNotWon(run);
    const result = run.result();
    const wasStopped = result.outcome === 'unfinished' && !why;
    return { result, why: wasStopped ? `It was stopped after thinking for ${seconds} s.` : why };
  } catch (error) {
    if (error instanceof BotError) return error.message;
    throw error;
  }
}
