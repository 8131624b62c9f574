import type { Goals } from '../../core/achievement.ts';
import type { Game } from '../../core/game.ts';
import type { Recording } from '../../core/recording.ts';
import { Run } from '../../timeline/run.ts';

/** What one run has done. */
export interface Review {
  /** The ids of its achievements. */
  earned: string[];
  tallies: Record<string, number>;
  seconds: number;
}

/** Plays a run again under every watcher. Like a star, an achievement takes a person who had no help. */
export function review(game: Game, { achievements, tallies }: Goals, recording: Recording): Review {
  const run = Run.from(game, recording);
  const counts = !recording.assisted && recording.maker.kind === 'player';
  const tricks = (counts ? achievements : []).map(({ id, watch }) => ({
    id,
    sees: watch(run.level, run.state),
    done: false,
  }));
  const sums = tallies.map(({ id, watch }) => ({ id, adds: watch(run.level, run.state), total: 0 }));
  while (run.tick < run.length && run.status.phase === 'playing') {
    const events: unknown[] = [];
    run.replayTick(events);
    for (const trick of tricks) trick.done ||= trick.sees(run.state, events);
    for (const sum of sums) sum.total += sum.adds(run.state, events);
  }
  return {
    earned: tricks.filter(({ done }) => done).map(({ id }) => id),
    tallies: Object.fromEntries(sums.map(({ id, total }) => [id, total])),
    seconds: run.tick * game.secondsPerTick(run.level),
  };
}
