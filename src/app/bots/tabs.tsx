import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';

interface TabsProps<Id> {
  label: string;
  names: readonly (readonly [Id, string])[];
  open: Signal<Id>;
}

/** A row of buttons, of which one is down. */
export function Tabs<Id extends string>({ label, names, open }: TabsProps<Id>): JSX.Element {
  return (
    <nav class="bot-tabs" aria-label={label}>
      {names.map(([id, name]) => (
        <button
          key={id}
          type="button"
          aria-pressed={open.value === id}
          onClick={() => {
            open.value = id;
          }}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}

/** A part that scrolls, which a keyboard must be able to reach. */
export function Scroller({ label, children }: { label: string; children: JSX.Element }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: as above
    <section key={label} class="bot-scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
