import type { Game } from '../../core/game.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import type { Saves } from '../../platform/storage/saves.ts';
import type { Run } from '../../timeline/run.ts';
import type { RecordSlot } from '../bests.ts';

/** What the flow of play needs from the page around it. A test gives it a tab of its own making. */
export interface Host {
  saves: Saves;
  /** Runs a recording to its last tick. Undefined if the user cancels. */
  loadRun(game: Game, recording: Recording): Promise<Run | undefined>;
  /** Told of each run that counts, just before it is booked. */
  reward?(recording: Recording): void;
  /** Told of each run that ends outside the editor, with its record if it has one. */
  send?(model: GameModel, recording: Recording, slot: RecordSlot | undefined): void;
  tell(text: string): void;
  /** Has this entry of the browser's history lead back to a visit, and show its path if it has one. */
  remember(key: string, path: string | undefined): void;
}
