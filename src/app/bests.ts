import type { CatalogEntry } from '../core/catalog.ts';
import { fingerprint } from '../core/fingerprint.ts';
import { originOf, versionOf } from '../core/origin.ts';
import type { Recording } from '../core/recording.ts';
import { t } from '../core/words.ts';
import { openRecording } from '../documents/document.ts';
import { DocumentError } from '../documents/error.ts';
import { betterRun, type Records } from '../platform/storage/records.ts';

/** The best runs under one record. Every "Best" on screen is the score of one of these, so it can be watched. */
export interface Bests {
  unassisted?: Recording;
  assisted?: Recording;
  /** On the level as it was before it last changed. */
  earlier?: Recording;
}

/** A shipped level's record: `key` is its `recordKey` or `dailyKey`. */
export interface RecordSlot {
  key: string;
  entry: CatalogEntry;
  options: readonly string[];
}

function opened(stored: unknown, { model }: CatalogEntry): Recording | undefined {
  try {
    return openRecording(stored, [model]).recording;
  } catch (error) {
    if (error instanceof DocumentError) return undefined;
    throw error;
  }
}

/** Release 1 kept a best run with no version. Its level says which it is. */
async function fileByVersion(records: Records, { key, entry, options }: RecordSlot): Promise<void> {
  for (const assisted of [false, true]) {
    const stored = await records.bestRun(key, { assisted });
    const level = stored ? opened(stored, entry)?.level : undefined;
    if (!level) continue;
    const origin = originOf(entry.model, level, entry);
    const isCurrent = origin.kind === 'shipped' && origin.entry.id === entry.id;
    const version = isCurrent ? versionOf(entry, options) : fingerprint(entry.model.game, level);
    await records.giveVersion(key, assisted, version);
  }
}

export async function loadBests(records: Records, slot: RecordSlot): Promise<Bests> {
  await fileByVersion(records, slot);
  const current = versionOf(slot.entry, slot.options);
  const bests: Bests = {};
  for (const { version, run } of await records.bestRuns(slot.key)) {
    const recording = opened(run, slot.entry);
    if (!recording) continue;
    const { earlier } = bests;
    if (version === current) bests[recording.assisted ? 'assisted' : 'unassisted'] = recording;
    else if (earlier?.assisted === recording.assisted) bests.earlier = betterRun(earlier, recording);
    else if (!earlier || earlier.assisted) bests.earlier = recording;
  }
  return bests;
}

/** The bests that are worth a mention, each with its label, such as "Assisted best". */
export function notableBests({ unassisted, assisted, earlier }: Bests): NotableBest[] {
  const outdoes = (run?: Recording): boolean => !run || !unassisted || betterRun(unassisted, run) === run;
  const all = [
    { kind: 'best', label: t('Best'), recording: unassisted },
    { kind: 'best', label: t('Assisted best'), recording: outdoes(assisted) ? assisted : undefined },
    {
      kind: 'earlier-best',
      label: earlier?.assisted ? t('Assisted best on an earlier version') : t('Best on an earlier version'),
      recording: earlier,
    },
  ];
  return all.filter(
    (best): best is NotableBest =>
      best.recording !== undefined &&
      (best.recording.result.outcome === 'won' || best.recording.result.score > 0),
  );
}

export interface NotableBest {
  kind: 'best' | 'earlier-best';
  label: string;
  recording: Recording;
}
