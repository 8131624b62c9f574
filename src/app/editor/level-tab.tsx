import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { pathKey, valueAt } from '../../core/paths.ts';
import { chosen, type Shape } from '../../core/shape.ts';
import { t } from '../../core/words.ts';
import type { Path } from '../../games/editor-contract.ts';
import type { Editing } from './editing.ts';
import { ValueEntry } from './entries.tsx';
import { Form } from './form.tsx';
import { titleOf } from './wording.ts';

interface Setting {
  path: Path;
  shape: Shape;
  /** With the titles of the sections around it, as in "Ship › Health". */
  title: string;
}

/** Every single value in the sections that are switched on. Lists hold objects, which are found in the field. */
function settingsIn(outer: Shape, json: unknown, path: Path = [], titles: string[] = []): Setting[] {
  const shape = chosen(outer, valueAt(json, path));
  if (shape.type === 'list' || shape.type === 'fixed') return [];
  if (shape.type !== 'object') return [{ path, shape, title: titles.join(' › ') }];
  if (outer.omissible && valueAt(json, path) === undefined) return [];
  return Object.entries(shape.fields).flatMap(([name, field]) =>
    settingsIn(field, json, [...path, name], [...titles, titleOf(field, name)]),
  );
}

/** Without case or accents, which people leave out when they search. */
const folded = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** Each word must be in the title, or in the field's name in a file. */
function matches({ path, title }: Setting, search: string): boolean {
  const text = [title, ...path].join(' ');
  return folded(search)
    .split(' ')
    .every((word) => folded(text).includes(word));
}

function Found({ editing, search }: { editing: Editing; search: string }): JSX.Element {
  const found = settingsIn(editing.shape, editing.json.value).filter((setting) => matches(setting, search));
  return (
    <div class="form">
      {found.length === 0 && <p class="muted">{t('Nothing found. Try another word.')}</p>}
      {found.map(({ path, shape, title }) => (
        <div key={pathKey(path)} class="form-row">
          <ValueEntry editing={editing} shape={shape} paths={[path]} title={title} />
        </div>
      ))}
    </div>
  );
}

interface LevelTabProps {
  editing: Editing;
  search: Signal<string>;
  /** A field that has a tab of its own. */
  elsewhere?: string;
}

/** The level's rules. A game has dozens, many inside sections, so they can be searched. */
export function LevelTab({ editing, search, elsewhere }: LevelTabProps): JSX.Element {
  const stages = editing.kit.stages?.list[0];
  return (
    <>
      <input
        type="search"
        aria-label={t('Find a setting')}
        placeholder={t('Find a setting')}
        value={search.value}
        onInput={(event) => {
          search.value = event.currentTarget.value;
        }}
      />
      {search.value.trim() ? (
        <Found editing={editing} search={search.value} />
      ) : (
        <Form editing={editing} paths={[[]]} shows={(name) => name !== stages && name !== elsewhere} />
      )}
    </>
  );
}
