import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { device } from '../../platform/input/device.ts';
import { Button } from '../../ui/button.tsx';
import type { Assignment } from './assignment.ts';

interface MenuProps {
  label: string;
  /** What Space, Enter or a click beside the card does. */
  onGoOn(): void;
  /** Appears after this long, so that the last moment is seen and a last mashed key dismisses nothing. */
  delayMs?: number;
  /** Stays in view while the rest scrolls. */
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** Space and Enter go on, unless the keyboard has moved to another control. */
function listenForGoOn(veil: HTMLElement, goOn: () => void, signal: AbortSignal): void {
  let clicked: EventTarget | null = null;
  const onKey = (event: KeyboardEvent): void => {
    const control = (event.target as Element).closest('button, a, input, select, summary');
    const isForControl = control && control !== clicked && !control.matches('.primary');
    if (!['Space', 'Enter'].includes(event.code) || isForControl) return;
    event.preventDefault();
    if (!event.repeat) goOn();
  };
  document.addEventListener('keydown', onKey, { signal });
  veil.addEventListener('click', ({ target }) => target === veil && goOn(), { signal });
  veil.addEventListener(
    'change',
    ({ target }) => {
      clicked = (target as Element).matches(':focus-visible') ? null : target;
    },
    { signal },
  );
}

/** A card over the field. */
export function Menu({ label, onGoOn, delayMs = 0, footer, children }: MenuProps): JSX.Element | null {
  const veil = useRef<HTMLDivElement>(null);
  const goOn = useRef(onGoOn);
  goOn.current = onGoOn;
  const [open, setOpen] = useState(delayMs === 0);
  useLayoutEffect(() => {
    if (!veil.current) {
      const timer = setTimeout(() => setOpen(true), delayMs);
      return () => clearTimeout(timer);
    }
    const lifetime = new AbortController();
    veil.current.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    listenForGoOn(veil.current, () => goOn.current(), lifetime.signal);
    return () => lifetime.abort();
  }, [open]);
  if (!open) return null;
  return (
    <div ref={veil} class="veil">
      <section class="card menu" aria-label={label}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a part that scrolls must be reachable by keyboard */}
        <div class="menu-body" tabIndex={0}>
          {children}
        </div>
        <footer class="stack">{footer}</footer>
      </section>
    </div>
  );
}

/** The key that presses a menu's main button. */
export function GoOnPrompt(): JSX.Element | null {
  return device.value === 'touch' ? null : <kbd>{device.value === 'gamepad' ? 'A' : 'Space'}</kbd>;
}

export function LeaveButton({ leave }: Pick<Assignment, 'leave'>): JSX.Element {
  return (
    <span data-back>
      <Button icon="left" label={leave.label} onClick={leave.run} />
    </span>
  );
}
