import { hashJson } from '../../core/hash.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { openRecording } from '../../documents/document.ts';
import { DocumentError } from '../../documents/error.ts';
import { goalsOf } from '../../games/achievements.ts';
import type { Saves } from '../../platform/storage/saves.ts';
import { rulesMismatch } from '../../timeline/run.ts';
import type { Review } from './review.ts';

export interface Statistics {
  runs: number;
  wins: number;
  seconds: number;
  tallies: Record<string, number>;
}

/** Undefined if the run could not be reviewed just now. */
export type Reviewer = (recording: Recording) => Promise<Review | undefined>;

export const achievementKey = (gameId: string, id: string): string => `${gameId}/${id}`;

/** A run with help is not the same as one without, which may earn more. */
function logKey(gameId: string, { result, assisted }: { result: object; assisted?: unknown }): string {
  const { hash, ticks } = result as Recording['result'];
  return `${gameId}/${hash}-${ticks}${assisted ? '#assisted' : ''}`;
}

const checklistOf = (gameId: string): string => hashJson(goalsOf(gameId).achievements.map(({ id }) => id));

/** Turns runs into achievements and statistics. Its methods resolve to the keys of the achievements that are new. */
export class Logbook {
  private readonly saves: Saves;
  private readonly reviewer: Reviewer;
  /** One thing at a time, so that a run that has just ended is not also counted as an old best. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(saves: Saves, reviewer: Reviewer) {
    this.saves = saves;
    this.reviewer = reviewer;
  }

  /** A run of a shipped level that has just ended. */
  add(recording: Recording): Promise<string[]> {
    return this.inTurn(() => this.enter(recording, 1));
  }

  /** Goes through the best runs that were stored or imported without being reviewed. */
  catchUp(model: GameModel): Promise<string[]> {
    return this.inTurn(async () => {
      const { id } = model.game;
      const logged = new Map(await this.saves.trophies.log.startingWith(`${id}/`));
      const earned: string[] = [];
      for (const [, stored] of await this.saves.records.runs.startingWith(`${id}/`)) {
        if (logged.get(logKey(id, stored))?.checkedFor === checklistOf(id)) continue;
        try {
          const { recording } = openRecording(stored, [model]);
          if (!rulesMismatch(model.game, recording)) earned.push(...(await this.enter(recording, 0)));
        } catch (error) {
          if (!(error instanceof DocumentError)) throw error;
        }
      }
      return earned;
    });
  }

  async statistics(gameId: string): Promise<Statistics> {
    const sum: Statistics = { runs: 0, wins: 0, seconds: 0, tallies: {} };
    for (const [, { times, won, seconds, tallies }] of await this.saves.trophies.log.startingWith(
      `${gameId}/`,
    )) {
      sum.runs += times;
      sum.wins += won ? times : 0;
      sum.seconds += times * seconds;
      for (const [id, count] of Object.entries(tallies))
        sum.tallies[id] = (sum.tallies[id] ?? 0) + times * count;
    }
    return sum;
  }

  private async enter(recording: Recording, plays: number): Promise<string[]> {
    const { game } = recording.level;
    const reviewed = await this.reviewer(recording);
    if (!reviewed) return [];
    const { earned, ...figures } = reviewed;
    const fresh = await this.saves.trophies.earn(earned.map((id) => achievementKey(game, id)));
    await this.saves.trophies.log.update(logKey(game, recording), (held) => ({
      ...figures,
      times: Math.max(1, (held?.times ?? 0) + plays),
      won: recording.result.outcome === 'won',
      checkedFor: checklistOf(game),
    }));
    return fresh;
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }
}
