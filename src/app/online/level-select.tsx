import type { JSX } from 'preact';
import type { CatalogEntry } from '../../core/catalog.ts';
import { shownText, t } from '../../core/words.ts';
import { findView } from '../../games/views.ts';

interface LevelSelectProps {
  entries: readonly CatalogEntry[];
  /** Its headings are games, not worlds. */
  byGame?: boolean;
  chosen: CatalogEntry;
  onChoose(entry: CatalogEntry): void;
}

export function LevelSelect({ entries, byGame, chosen, onChoose }: LevelSelectProps): JSX.Element {
  const headingOf = ({ model, world }: CatalogEntry): string | undefined =>
    byGame ? findView(model.game.id)?.card.title : world.name;
  return (
    <select
      class="level-select"
      aria-label={t('Level')}
      value={chosen.id}
      onChange={({ currentTarget }) =>
        onChoose(entries.find(({ id }) => id === currentTarget.value) ?? chosen)
      }
    >
      {[...new Set(entries.map(headingOf))].map((heading) => (
        <optgroup key={heading} label={heading}>
          {entries
            .filter((entry) => headingOf(entry) === heading)
            .map(({ id, shipped }) => (
              <option key={id} value={id}>
                {shownText(shipped.source.name)}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
