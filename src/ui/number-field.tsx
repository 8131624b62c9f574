import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Notation, readNumber, writeNumber } from '../core/number-text.ts';
import { Labelled } from './labelled.tsx';

export interface NumberFieldProps {
  label: string;
  unit?: string;
  /** For a number that is shown in another unit than it is stored in. */
  notation?: Notation;
  /** Text stands for an entry that was kept although it is no number. */
  value: number | string | undefined;
  placeholder?: string;
  /** Reads on from the label, as in "must be from 1 to 9". */
  error?: string;
  /** Asks a phone for its number pad, which may have no minus and no "e". */
  plain?: boolean;
  /** Called on each keystroke that leaves a number. */
  onChange(value: number): void;
  /** Called with an entry that is no number, or is empty when the field is left. */
  onUnreadable?(text: string): void;
}

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, unit, value, placeholder, error, plain, onChange, onUnreadable } = props;
  // Typed text stays up only while the value is the one that it gave, so an undo or a drag replaces it.
  const [typed, setTyped] = useState<{
    text: string;
    values: unknown[];
    finished: boolean;
    notation: Notation;
  }>();
  const live = typed?.values.includes(value) ? typed : undefined;
  if (typed && !live) setTyped(undefined);
  else if (live && live.values.length > 1 && value === live.values[1]) setTyped({ ...live, values: [value] });
  // The unit may follow the value's size, but not in the middle of typing.
  const notation = live?.notation ?? props.notation ?? { unit, read: readNumber, write: writeNumber };
  const text = live?.text ?? (typeof value === 'number' ? notation.write(value) : (value ?? ''));
  const reading = notation.read(text);
  const isWaiting = 'problem' in reading && (text === '' || (reading.unfinished && live?.finished === false));

  const take = (entry: string, finished: boolean): void => {
    const read = notation.read(entry);
    const isPassedOn = 'value' in read || (onUnreadable && (finished || !read.unfinished));
    const given = 'value' in read ? read.value : entry;
    const values = isPassedOn && given !== value ? [value, given] : [value];
    setTyped(
      finished && (isPassedOn || entry === '') ? undefined : { text: entry, values, finished, notation },
    );
    if (!isPassedOn || given === value) return;
    if (typeof given === 'number') onChange(given);
    else onUnreadable?.(given);
  };
  const finish = (): void => live && take(live.text, true);

  return (
    <Labelled
      label={label}
      unit={notation.unit}
      error={'problem' in reading && !isWaiting ? reading.problem : error}
    >
      {(links) => (
        <input
          {...links}
          type="text"
          inputMode={plain ? 'decimal' : 'text'}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={40}
          value={text}
          placeholder={placeholder}
          onInput={(event) => take(event.currentTarget.value, false)}
          onBlur={finish}
          onKeyDown={(event) => event.key === 'Enter' && finish()}
        />
      )}
    </Labelled>
  );
}
