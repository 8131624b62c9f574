import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { device } from '../../platform/input/device.ts';

interface MenuProps {
  label: string;
  /** What Space, Enter or a click beside the card does. */
  onGoOn(): void;
  /** Appears after this long and takes no input until then, so that a last mashed key does not dismiss it. */
  delayMs?: number;
  children: ComponentChildren;
}

/** A card over the field. */
export function Menu({ label, onGoOn, delayMs = 0, children }: MenuProps): JSX.Element {
  const veil = useRef<HTMLDivElement>(null);
  const goOn = useRef(onGoOn);
  goOn.current = onGoOn;
  useLayoutEffect(() => {
    const element = veil.current as HTMLDivElement;
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const onKey = (event: KeyboardEvent): void => {
      if (event.code !== 'Space' && event.code !== 'Enter') return;
      // Space on a switch that the mouse has just set starts the game; it does not set it back.
      const control = (event.target as Element).closest('button, a, input:focus-visible, select');
      if (control && control !== clicked && !control.matches('.primary')) return;
      event.preventDefault();
      if (!event.repeat) goOn.current();
    };
    let clicked: Element | null = null;
    const open = (): void => {
      element.inert = false;
      element.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
      document.addEventListener('keydown', onKey, { signal });
      element.addEventListener(
        'change',
        ({ target }) => {
          clicked = (target as Element).matches(':focus-visible') ? null : (target as Element);
        },
        { signal },
      );
      element.addEventListener('click', ({ target }) => target === element && goOn.current(), { signal });
    };
    element.inert = true;
    const timer = delayMs > 0 ? setTimeout(open, delayMs) : void open();
    return () => {
      clearTimeout(timer);
      lifetime.abort();
    };
  }, []);
  return (
    <div ref={veil} class="veil">
      <section class="card menu" aria-label={label}>
        {children}
      </section>
    </div>
  );
}

/** The key that presses a menu's main button. */
export function GoOnPrompt(): JSX.Element | null {
  return device.value === 'touch' ? null : <kbd>{device.value === 'gamepad' ? 'A' : 'Space'}</kbd>;
}
