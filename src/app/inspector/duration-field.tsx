import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMeasure } from '../../core/measures.ts';
import type { Units } from '../../core/units.ts';
import { t } from '../../core/words.ts';
import { MeasureField } from '../../ui/measure-field.tsx';

export interface DurationFieldProps {
  label: string;
  units: Units;
  duration: Signal<number>;
  least: number;
  /** Told whether what is typed is the duration in force. */
  onEntry?(isGood: boolean): void;
}

/** Longer than any scene may ask for. */
const LONGEST = 1e24;
const SHOWN_DIGITS = 12;

/** A length of time. An entry out of range shows an error and leaves the last good one in force. */
export function DurationField({ label, units, duration, least, onEntry }: DurationFieldProps): JSX.Element {
  const [refused, setRefused] = useState<number | string>();
  const take = (value: number | string): void => {
    const isGood = typeof value === 'number' && value >= least * (1 - 1e-4) && value <= LONGEST;
    setRefused(isGood ? undefined : value);
    if (isGood) duration.value = Math.max(least, value);
    onEntry?.(isGood);
  };
  const rule =
    typeof refused === 'number' && refused > LONGEST
      ? t('must be at most {duration}', { duration: formatMeasure(units, 'time', LONGEST) })
      : t('must be at least {duration}', { duration: formatMeasure(units, 'time', least, 5) });
  return (
    <MeasureField
      label={label}
      units={units}
      measure="time"
      typical={duration.value}
      value={refused ?? Number(duration.value.toPrecision(SHOWN_DIGITS))}
      error={refused === undefined ? undefined : rule}
      onChange={take}
      onUnreadable={take}
    />
  );
}
