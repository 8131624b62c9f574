import { fingerprint } from '../../core/fingerprint.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import type { GameDocument } from '../../documents/document.ts';
import { writeDocument } from '../../documents/files.ts';
import type { RequestTo } from '../../platform/online/client.ts';
import { client, outbox } from '../../platform/online/index.ts';
import type { Player } from '../../platform/online/players.ts';
import type { RecordSlot } from '../bests.ts';
import { galleryLevelOf } from './gallery/seen.ts';
import { entryOf } from './words.ts';

/** A run of a level that has a board. */
export interface BoardRun {
  level: string;
  recording: Recording;
  daily: boolean;
  /** A seat on a run that was shared in a room. */
  ticket?: string;
}

export function boardRunOf({ key, entry }: RecordSlot, recording: Recording): BoardRun {
  return { level: entry.id, recording, daily: key.includes('@') };
}

/** Undefined unless its level is a shipped one or one from the gallery. */
export function finishedRunOf(
  model: GameModel,
  recording: Recording,
  slot: RecordSlot | undefined,
): BoardRun | undefined {
  if (slot) return boardRunOf(slot, recording);
  const level = galleryLevelOf(model, recording.level);
  return level ? { level, recording, daily: false } : undefined;
}

/** A student who has only joined a class has not chosen to send anything but what the teacher sets. */
export function sendsRuns({ listed, groups }: Player): boolean {
  return listed || groups.some(({ kind }) => kind === 'friends');
}

/** A defeat counts only where the point is to get far. */
export function isWorthABoard({ level, recording: { result } }: BoardRun): boolean {
  const kind = entryOf(level)?.world.kind;
  return result.outcome === 'won' || (result.score > 0 && (kind === 'endless' || kind === 'classic'));
}

export const hadHelp = ({ assisted, slowestSpeed }: Recording): boolean => assisted || slowestSpeed < 1;

export function jsonOf(document: GameDocument): object {
  return JSON.parse(writeDocument(document, { compact: true }));
}

/** A nickname that was typed for a link stays out of it. */
function replayOf(recording: Recording): object {
  const unsigned = { ...recording, maker: { kind: recording.maker.kind } };
  return jsonOf({ kind: 'replay', recording: unsigned });
}

export function runRequest({ level, recording, daily, ticket }: BoardRun): RequestTo<'sendRun'> {
  return { body: { level, replay: replayOf(recording), daily, ticket } };
}

/** One for each class that has set this level. */
export function handInRequests(
  { tasks }: Player,
  { game }: GameModel,
  recording: Recording,
  slot: RecordSlot | undefined,
): RequestTo<'handIn'>[] {
  const shipped = slot && !boardRunOf(slot, recording).daily ? slot.entry.id : undefined;
  return tasks
    .filter((task) =>
      task.level ? task.level === shipped : task.fingerprint === fingerprint(game, recording.level),
    )
    .map(({ group, assignment }) => ({ group, assignment, body: { document: replayOf(recording) } }));
}

/** Sends a run that has just ended wherever its player has chosen that such runs go. */
export function sendFinishedRun(model: GameModel, recording: Recording, slot: RecordSlot | undefined): void {
  const player = client.player.peek();
  if (!player) return;
  for (const request of handInRequests(player, model, recording, slot))
    void outbox.post(player, 'handIn', request);
  const run = finishedRunOf(model, recording, slot);
  if (run && sendsRuns(player) && isWorthABoard(run) && !hadHelp(recording))
    void outbox.post(player, 'sendRun', runRequest(run));
}

/** For many runs that the user has asked to send. Resolves once they are in the outbox. */
export async function sendToBoards(runs: readonly BoardRun[]): Promise<void> {
  const fit = runs.filter((run) => isWorthABoard(run) && !hadHelp(run.recording));
  await outbox.postAll(await client.ensurePlayer(), fit.map(runRequest));
}
