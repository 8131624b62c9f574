import { dequal } from 'dequal';
import { catalogOf, loadLevel } from '../../core/catalog.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';

/*
 * An endless level that lists its stages is most of a link, and a run sees only the first few. So a
 * shared run leaves out the rest, and whoever opens it lays them out again from the seed. It still
 * holds all that it needs to verify, whatever becomes of the generator.
 */

/** The shipped endless level of which this one is all, or the beginning. */
function shippedWhole(model: GameModel, level: LevelBase): LevelBase | undefined {
  const { game, stages } = model;
  if (!stages) return undefined;
  return catalogOf(model)
    .filter(({ world }) => world.kind === 'endless')
    .map((entry) => loadLevel(entry, level.seed))
    .find(
      (whole) => fingerprint(game, stages.first(whole, stages.count(level))) === fingerprint(game, level),
    );
}

/** The same run, without the stages after the one that it ended on. */
export function abridged(model: GameModel, recording: Recording, lastStage: number): Recording {
  const whole = shippedWhole(model, recording.level);
  // A copy with words of its own would lose them.
  return model.stages && whole && dequal(whole, recording.level)
    ? { ...recording, level: model.stages.first(recording.level, lastStage + 1) }
    : recording;
}

/** Undoes `abridged`, so that a friend who gets further finds the stages that follow. */
export function unabridged(model: GameModel, recording: Recording): Recording {
  const whole = shippedWhole(model, recording.level);
  const isCut = whole && model.stages?.count(whole) !== model.stages?.count(recording.level);
  return isCut ? { ...recording, level: whole } : recording;
}
