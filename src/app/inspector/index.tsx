import type { JSX } from 'preact';
import type { Field } from '../field/field.ts';

export interface InspectorProps {
  field: Field;
  onClose(): void;
  /** Shows another run of the same game in the field, from its start. */
  watch(run: Field['run']): void;
}

export function Inspector(_: InspectorProps): JSX.Element | null {
  return null;
}
