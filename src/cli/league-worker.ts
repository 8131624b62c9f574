import { BotError } from '../bots/checked-bot.ts';
import type { Match } from '../bots/league.ts';
import { LEAGUE_RUN_SECONDS } from '../bots/limits.ts';
import { modelOf, referee } from '../bots/referee.ts';
import { whyNotWon } from '../bots/why.ts';
import type { RunResult } from '../core/recording.ts';
import { BotFile } from './bot-file.ts';

export interface Task extends Match {
  /** Without one, the built-in bot plays. */
  botFile?: string;
}

export interface Played {
  result: RunResult;
  why: string;
}

let bot: BotFile | undefined;

/** A string is the message of a bot's mistake: an error would lose its class on the way to the command. */
export default async function play({ botFile, ...match }: Task): Promise<Played | string> {
  if (!botFile) {
    const { recording, why } = referee.playBuiltIn(match);
    return { result: recording.result, why };
  }
  const level = referee.layOut(match);
  const deadlineMs = performance.now() + LEAGUE_RUN_SECONDS * 1000;
  try {
    bot ??= new BotFile(botFile);
    const run = await bot.play(modelOf(level.game).game, level, {
      shouldStop: () => performance.now() > deadlineMs,
    });
    const why = whyNotWon(run);
    const result = run.result();
    const wasStopped = result.outcome === 'unfinished' && !why;
    return { result, why: wasStopped ? `It was stopped after thinking for ${LEAGUE_RUN_SECONDS} s.` : why };
  } catch (error) {
    if (error instanceof BotError) return error.message;
    throw error;
  }
}
