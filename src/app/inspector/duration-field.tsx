import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatQuantity } from '../../core/numbers.ts';
import { NumberField } from '../../ui/number-field.tsx';

export interface DurationFieldProps {
  label: string;
  unit: string;
  duration: Signal<number>;
  least: number;
  /** Told whether what is typed is the duration in force. */
  onEntry?(isGood: boolean): void;
}

/** Longer than any scene may ask for. */
const LONGEST = 1e24;
const SHOWN_DIGITS = 12;

/** A length of time. An entry out of range shows an error and leaves the last good one in force. */
export function DurationField({ label, unit, duration, least, onEntry }: DurationFieldProps): JSX.Element {
  const [refused, setRefused] = useState<number | string>();
  const take = (value: number | string): void => {
    const isGood = typeof value === 'number' && value >= least * (1 - 1e-9) && value <= LONGEST;
    setRefused(isGood ? undefined : value);
    if (isGood) duration.value = value;
    onEntry?.(isGood);
  };
  const limit =
    typeof refused === 'number' && refused > LONGEST
      ? `at most ${formatQuantity(LONGEST, unit)}`
      : `at least ${formatQuantity(least, unit)}`;
  return (
    <NumberField
      label={label}
      unit={unit}
      value={refused ?? Number(duration.value.toPrecision(SHOWN_DIGITS))}
      error={refused === undefined ? undefined : `must be ${limit}`}
      onChange={take}
      onUnreadable={take}
    />
  );
}
