import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CatalogEntry } from '../../core/catalog.ts';
import { formatCount } from '../../core/locale.ts';
import { optionChoices } from '../../core/origin.ts';
import { provenanceLabels } from '../../core/provenance.ts';
import { t } from '../../core/words.ts';
import { saves } from '../../platform/storage/index.ts';
import { recordKey } from '../../platform/storage/records.ts';
import { loadBests, notableBests, type RecordSlot } from '../bests.ts';

/** More would make one card taller than its neighbours. The briefing has them all. */
const MOST_LINES = 3;

async function linesOf(slot: RecordSlot): Promise<string[]> {
  const options = (slot.entry.model.options ?? []).filter(({ id }) => slot.options.includes(id));
  return notableBests(await loadBests(saves.records, slot)).map(({ label, recording }) =>
    [
      `${label} ${formatCount(recording.result.score)}`,
      ...options.map((option) => option.label),
      ...provenanceLabels({ ...recording, assisted: false }),
    ].join(' · '),
  );
}

/** The best scores on an endless level, or on one day's challenge. */
export function BestScores({ entry, dailyKey }: { entry: CatalogEntry; dailyKey?: string }): JSX.Element {
  const records = saves.records.all.value;
  const slots: RecordSlot[] = dailyKey
    ? [{ key: dailyKey, entry, options: [] }]
    : optionChoices(entry).map((options) => ({ key: recordKey(entry.id, options), entry, options }));
  const played = slots.filter(({ key }) => records.has(key));
  const [lines, setLines] = useState<string[]>([]);
  useEffect(() => {
    void Promise.all(played.map(linesOf)).then((all) => setLines(all.flat().slice(0, MOST_LINES)));
  }, [records, dailyKey]);
  if (lines.length === 0)
    return <span class="muted">{played.length > 0 ? t('Played') : t('Not played')}</span>;
  return (
    <div class="muted">
      {lines.map((line) => (
        <div key={line}>{line}</div>
      ))}
    </div>
  );
}
