import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { device, keyLabel } from '../../platform/input/device.ts';
import { Button } from '../../ui/button.tsx';
import type { Session } from './session.ts';
import { watchBurst } from './stray-presses.ts';

interface MenuProps {
  label: string;
  /** What Space or Enter does. So does a click beside the card, unless it came up by itself. */
  onGoOn(): void;
  /** Comes up by itself after this long, so that the last moment is seen, and ignores fire that goes on. */
  delayMs?: number;
  /** Stays in view while the rest scrolls. */
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** Space and Enter go on, unless the keyboard has moved to another control. */
function listenForGoOn(
  veil: HTMLElement,
  goOn: () => void,
  isStray: () => boolean,
  signal: AbortSignal,
): void {
  let clicked: EventTarget | null = null;
  const onKey = (event: KeyboardEvent): void => {
    const control = (event.target as Element).closest('button, a, input, select, summary');
    if (!['Space', 'Enter'].includes(event.code)) return;
    // A choice that a stray key has put the focus on takes only Enter, since Space may be the fire key.
    const isChoice = control?.matches('.choice > button');
    if (control && control !== clicked && !isChoice && !control.matches('.primary')) {
      // The key is that control's alone, and no action of the game's.
      if (veil.contains(control)) event.stopPropagation();
      return;
    }
    event.preventDefault();
    if (event.repeat || isStray()) return;
    if (isChoice && event.code === 'Enter') (control as HTMLElement).click();
    else goOn();
  };
  document.addEventListener('keydown', onKey, { signal });
  veil.addEventListener('click', (event) => isStray() && event.stopPropagation(), { signal, capture: true });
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
  const isStray = useRef((): boolean => false);
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    if (delayMs > 0) isStray.current = watchBurst(lifetime.signal);
    return () => lifetime.abort();
  }, []);
  useLayoutEffect(() => {
    if (!veil.current) {
      const timer = setTimeout(() => setOpen(true), delayMs);
      return () => clearTimeout(timer);
    }
    const lifetime = new AbortController();
    veil.current.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    const { signal } = lifetime;
    listenForGoOn(veil.current, () => goOn.current(), isStray.current, signal);
    if (delayMs === 0)
      veil.current.addEventListener(
        'click',
        ({ target, detail }) => target === veil.current && detail < 2 && goOn.current(),
        { signal },
      );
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

/** How a run was made, and on what. */
export function Labels({ labels }: { labels: readonly string[] }): JSX.Element | null {
  if (labels.length === 0) return null;
  return (
    <ul class="run-labels">
      {labels.map((label) => (
        <li key={label}>{label}</li>
      ))}
    </ul>
  );
}

/** The key that presses a menu's main button. */
export function GoOnPrompt(): JSX.Element | null {
  return device.value === 'touch' ? null : <kbd>{device.value === 'gamepad' ? 'A' : keyLabel('Space')}</kbd>;
}

export function LeaveButton({ leave }: Pick<Session, 'leave'>): JSX.Element {
  return (
    <span data-back>
      <Button icon="left" label={leave.label} onClick={leave.run} />
    </span>
  );
}
