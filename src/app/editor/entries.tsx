import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { pathKey, valueAt } from '../../core/paths.ts';
import type { Shape } from '../../core/shape.ts';
import { shownText, t, tIn } from '../../core/words.ts';
import type { Path } from '../../games/editor-contract.ts';
import { Labelled } from '../../ui/labelled.tsx';
import { NumberField } from '../../ui/number-field.tsx';
import { Switch } from '../../ui/switch.tsx';
import type { Editing } from './editing.ts';
import { useStoredText } from './use-stored-text.ts';

/** Longer text gets several lines. */
const ONE_LINE_CHARACTERS = 100;
/** Larger numbers are typed with an exponent, which a number pad lacks. */
const LARGEST_PLAIN_NUMBER = 1e10;
/** Past the level's own bodies come its crowds. */
const MOST_FOLLOWABLE = 300;

export interface EntryProps<Form extends Shape = Shape> {
  editing: Editing;
  shape: Form;
  /** The entry shows and sets the value at each of these. */
  paths: readonly Path[];
  title: string;
  /** For an entry with fields of its own. */
  startsOpen?: boolean;
}

export function errorAt(editing: Editing, paths: readonly Path[]): string | undefined {
  const faults = editing.faults.value;
  const keys = new Set(faults.length > 0 ? paths.map(pathKey) : []);
  return faults.find(({ path }) => keys.has(pathKey(path)))?.message;
}

interface ChoiceProps {
  title: string;
  options: readonly string[];
  labels?: Record<string, string>;
  value: unknown;
  error?: string;
  onChange(option: string): void;
}

export function ChoiceEntry({ title, options, labels, value, error, onChange }: ChoiceProps): JSX.Element {
  const shown = options.find((option) => option === value);
  return (
    <Labelled label={title} error={error}>
      {(links) => (
        <select {...links} value={shown ?? ''} onChange={(event) => onChange(event.currentTarget.value)}>
          {shown === undefined && (
            <option value="" disabled>
              {t('Choose…')}
            </option>
          )}
          {options.map((option) => (
            <option key={option} value={option}>
              {labels?.[option] ?? option}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

/** The bodies that a note can follow, if that is the field. They are stored in English, so nobody could type them. */
function useFollowable(editing: Editing, [list, index, field]: Path, value: unknown): string[] | undefined {
  const stage =
    list === 'notes' && field === 'follows' ? editing.level.notes[index as number]?.stage : undefined;
  const names = useMemo(
    () => (stage === undefined ? undefined : editing.insight?.bodyNames(editing.reading.value.safe, stage)),
    [stage, editing.objects.value.length],
  );
  const held = names?.filter((name, place) => place < MOST_FOLLOWABLE || name === value);
  return held && [...new Set(held)];
}

/** A number, text, switch or choice. */
export function ValueEntry({ editing, shape, paths, title }: EntryProps): JSX.Element | null {
  const [first, ...others] = paths.map((path) => valueAt(editing.json.value, path) ?? shape.fallback());
  const isMixed = others.some((other) => other !== first);
  const value = isMixed ? undefined : first;
  const placeholder = isMixed
    ? t('Mixed')
    : shape.omissible && shape.type === 'number'
      ? t('Usual')
      : undefined;
  const error = errorAt(editing, paths);
  const set = (next: unknown, gesture?: string): void =>
    void editing.apply(
      paths.map((path) => ({ path, value: next })),
      { gesture },
    );
  // All that is typed during one visit to a field is one step of undo.
  const type = (next: unknown): void => set(next, `typing ${pathKey(paths[0])}`);

  const followable = useFollowable(editing, paths[0], value);
  const [shownValue, take] = useStoredText(String(value ?? ''));

  const names = followable ?? (shape.nameIn && editing.kit.names?.(editing.level, shape.nameIn));
  if (names) {
    const options = shape.fallback() === '' ? ['', ...names] : names;
    const labels = Object.fromEntries(
      options.map((name) => [name, name ? shownText(name) : tIn('body', 'None')]),
    );
    return <ChoiceEntry {...{ title, options, labels, value, error }} onChange={set} />;
  }
  switch (shape.type) {
    case 'flag':
      return (
        <Switch label={title} description={error ?? placeholder} checked={value === true} onChange={set} />
      );
    case 'choice':
      return (
        <ChoiceEntry
          title={title}
          options={shape.options}
          labels={shape.labels}
          value={value}
          error={error}
          onChange={set}
        />
      );
    case 'number':
      return (
        <NumberField
          label={title}
          unit={shape.unit}
          notation={editing.kit.notation?.(editing.level, paths[0])}
          value={typeof value === 'number' || value === undefined ? value : String(value)}
          placeholder={placeholder}
          error={error}
          plain={shape.min >= 0 && shape.max < LARGEST_PLAIN_NUMBER}
          onChange={type}
          onUnreadable={(text) => (text.trim() ? type(text) : isMixed || type(undefined))}
        />
      );
    case 'text': {
      const text = {
        value: shownValue,
        placeholder,
        onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
          type(take(currentTarget.value) || (shape.omissible ? undefined : '')),
      };
      return (
        <Labelled label={title} error={error}>
          {(links) =>
            shape.maxLength > ONE_LINE_CHARACTERS ? (
              <textarea {...links} {...text} rows={2} />
            ) : (
              <input {...links} {...text} type="text" autocomplete="off" />
            )
          }
        </Labelled>
      );
    }
    default:
      return null;
  }
}
