import type { JSX } from 'preact';
import { Labelled } from '../../ui/labelled.tsx';

interface PickerProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, text: string])[];
  onChange(value: Value): void;
}

/** A labelled drop-down. */
export function Picker<Value>({ label, value, options, onChange }: PickerProps<Value>): JSX.Element {
  return (
    <Labelled label={label}>
      {(links) => (
        <select
          {...links}
          value={options.findIndex(([each]) => each === value)}
          onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
        >
          {options.map(([, text], i) => (
            <option key={i} value={i}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
