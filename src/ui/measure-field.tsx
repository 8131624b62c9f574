import type { JSX } from 'preact';
import { notationFor } from '../core/measures.ts';
import type { Measure, Units } from '../core/units.ts';
import { NumberField, type NumberFieldProps } from './number-field.tsx';

interface MeasureFieldProps extends Omit<NumberFieldProps, 'unit' | 'notation'> {
  units: Units;
  measure: Measure;
  /** A stored number of the usual size, which chooses the unit. By default the value does. */
  typical?: number;
}

/** A stored number, shown in the school unit that suits it. Any other unit may be typed after the number. */
export function MeasureField({ units, measure, typical, ...field }: MeasureFieldProps): JSX.Element {
  const size = typical ?? (typeof field.value === 'number' ? field.value : 0);
  return <NumberField {...field} notation={notationFor(units, measure, size)} />;
}
