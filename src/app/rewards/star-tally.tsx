import type { JSX } from 'preact';
import type { CatalogEntry } from '../../core/catalog.ts';
import { t } from '../../core/words.ts';
import { Icon } from '../../ui/icon.tsx';
import { standings } from '../records.ts';

/** The stars earned on these levels, out of all that they have. */
export function StarTally({ entries }: { entries: readonly CatalogEntry[] }): JSX.Element {
  const records = standings();
  const starred = entries.filter(({ world }) => world.kind !== 'endless');
  const earned = starred.reduce((sum, { id }) => sum + (records.get(id)?.stars ?? 0), 0);
  return (
    <span class="star-count">
      <Icon name="star" filled /> {earned} / {3 * starred.length}
      <span class="visually-hidden"> {t('stars')}</span>
    </span>
  );
}
