import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import './labelled.css';

/** What ties a control to its label and its error. */
interface ControlLinks {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

interface LabelledProps {
  label: string;
  unit?: string;
  /** Reads on from the label, as in "must be from 1 to 9". */
  error?: string;
  children(links: ControlLinks): JSX.Element;
}

export function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A control with its label and unit above it and its error below. */
export function Labelled({ label, unit, error, children }: LabelledProps): JSX.Element {
  const id = useId();
  const errorId = error ? `${id}-error` : undefined;
  return (
    <div class="labelled">
      <label for={id}>
        {label}
        {unit && <span class="unit"> ({unit})</span>}
      </label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': errorId })}
      {error && (
        <p id={errorId} class="field-error" role="alert">
          {sentenceCase(error)}.
        </p>
      )}
    </div>
  );
}
