import type { CatalogEntry } from '../../core/catalog.ts';
import { DAY_MS, hasDaily } from '../../core/daily.ts';
import type { GameModel } from '../../core/model.ts';
import { type Origin, optionsOf, versionOf } from '../../core/origin.ts';
import { dailyKey, type Records, recordKey } from '../../platform/storage/records.ts';
import type { Run } from '../../timeline/run.ts';
import type { RecordSlot } from '../bests.ts';
import { dayNow } from '../daily.ts';
import { type Activity, shippedOf } from './activity.ts';

function dailySlot(entry: CatalogEntry, day: number): RecordSlot {
  return { key: dailyKey(entry.id, day * DAY_MS), entry, options: [] };
}

/** The record that an activity's runs count for. A link counts if its level is a shipped one, unchanged. */
export function slotOf(activity: Activity, origin: Origin): RecordSlot | undefined {
  const shipped = shippedOf(activity);
  if (shipped?.kind === 'daily') return dailySlot(shipped.entry, shipped.day);
  const source = shipped ?? (activity.kind !== 'trial' && origin.kind === 'shipped' && origin);
  if (!source) return undefined;
  const { entry } = source;
  const options = optionsOf(entry).flatMap(({ id }) => (source.options.includes(id) ? id : []));
  // Racing somebody's run of today's challenge is playing that challenge.
  const isTodays = activity.kind === 'challenge' && activity.rival.recording.seed === dayNow();
  if (isTodays && hasDaily(entry) && options.length === 0) return dailySlot(entry, dayNow());
  return { key: recordKey(entry.id, options), entry, options };
}

/** Books a run as it stands. Resolves to whether it has beaten an unassisted best, without help. */
export async function book(records: Records, model: GameModel, slot: RecordSlot, run: Run): Promise<boolean> {
  const recording = run.recording();
  const { stars, score, phase } = run.status;
  const feats = model.starFeats?.(run.level, run.state).map(({ earned }) => earned && stars > 0);
  const version = versionOf(slot.entry, slot.options);
  const { isBestRun, hadBestRun } = await records.add(slot.key, recording, { stars, feats, version });
  return isBestRun && hadBestRun && !recording.assisted && (phase === 'won' || score > 0);
}
