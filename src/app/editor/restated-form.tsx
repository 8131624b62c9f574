import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pathKey, valueAt } from '../../core/paths.ts';
import { t } from '../../core/words.ts';
import type {
  Path,
  Problem,
  RestatedField,
  RestatedValues,
  Restatement,
} from '../../games/editor-contract.ts';
import { NumberField } from '../../ui/number-field.tsx';
import type { Editing } from './editing.ts';
import { ChoiceEntry } from './entries.tsx';
import { Form } from './form.tsx';

const AS_STORED = 'stored';
/** The choice outlasts the selection, since one body after another is entered the same way. */
const wanted = signal(AS_STORED);

interface RestatedProps {
  editing: Editing;
  path: Path;
  restatement: Restatement;
}

function RestatedFields({
  editing,
  path,
  restatement: { fields, replaces, edits },
}: RestatedProps): JSX.Element {
  // What was entered stays while the level is what it made. Worked out again it could differ: a speed of 0 has no direction.
  const [entered, setEntered] = useState<{ values: RestatedValues; made: string; problem?: Problem }>();
  const stored = (): string =>
    JSON.stringify(replaces.map((name) => valueAt(editing.json.value, [...path, name])));
  const live = entered?.made === stored() ? entered : undefined;
  const values = live?.values ?? Object.fromEntries(fields.map(({ name, value }) => [name, value]));
  const enter = (name: string, value: number | string): void => {
    const next = { ...values, [name]: value };
    const result = edits(next);
    const refused =
      Array.isArray(result) &&
      editing.apply(result, { gesture: `restating ${pathKey(path)} ${name}`, careful: true });
    const problem = Array.isArray(result)
      ? refused
        ? { path: [name], message: t('is too large or too small') }
        : undefined
      : result;
    setEntered({ values: next, made: stored(), problem });
  };
  const entry = (field: RestatedField): JSX.Element => {
    const { name, title } = field;
    const shared = {
      value: values[name],
      error: live?.problem?.path[0] === name ? live.problem.message : undefined,
      onChange: (value: number | string) => enter(name, value),
    };
    return 'options' in field ? (
      <ChoiceEntry
        key={name}
        title={title}
        options={Object.keys(field.options)}
        labels={field.options}
        {...shared}
      />
    ) : (
      <NumberField key={name} label={title} notation={field.notation(Number(values[name]))} {...shared} />
    );
  };
  return (
    <>
      {fields.map(
        (field, i) =>
          i % 2 === 0 && (
            <div key={field.name} class="form-row">
              {fields.slice(i, i + 2).map(entry)}
            </div>
          ),
      )}
    </>
  );
}

interface SelectionFormProps {
  editing: Editing;
  paths: readonly Path[];
  shows(name: string): boolean;
}

/** The selection's form, under the choice of another way to enter some of its fields where the game has one. */
export function SelectionForm({ editing, paths, shows }: SelectionFormProps): JSX.Element {
  const offered = (paths.length === 1 && editing.kit.restatements?.(editing.level, paths[0])) || [];
  const chosen = offered.find(({ id }) => id === wanted.value);
  return (
    <>
      {offered.length > 0 && (
        <div class="form">
          <div class="form-row">
            <ChoiceEntry
              title={t('Enter its start as')}
              options={[AS_STORED, ...offered.map(({ id }) => id)]}
              labels={Object.fromEntries([
                [AS_STORED, t('x and y parts')],
                ...offered.map(({ id, label }) => [id, label]),
              ])}
              value={chosen?.id ?? AS_STORED}
              onChange={(id) => {
                wanted.value = id;
              }}
            />
          </div>
          {chosen && (
            <RestatedFields key={chosen.id} editing={editing} path={paths[0]} restatement={chosen} />
          )}
        </div>
      )}
      <Form
        editing={editing}
        paths={paths}
        shows={(name) => shows(name) && !chosen?.replaces.includes(name)}
      />
    </>
  );
}
