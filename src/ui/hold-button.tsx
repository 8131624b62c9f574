import type { ComponentChildren, JSX } from 'preact';
import { useContext, useId, useState } from 'preact/hooks';
import { ControlsContext } from './prompt.tsx';

interface HoldButtonProps {
  action: string;
  label: string;
  /** `button round` for a small one. By default it is sized for a thumb. */
  class?: string;
  children: ComponentChildren;
}

/** Holds an action for as long as it is pressed. Several can be held at once. */
export function HoldButton({
  action,
  label,
  class: look = 'thumb-button',
  children,
}: HoldButtonProps): JSX.Element {
  const controls = useContext(ControlsContext);
  const holder = useId();
  // `:active` marks only one of two buttons that are touched at once.
  const [isHeld, setHeld] = useState(false);
  // The window is told of the release even if the button has gone by then, as with a rewind after a loss.
  const holdUntil = (endings: string[], isSame: (event: Event) => boolean): void => {
    const held = new AbortController();
    const release = (event: Event): void => {
      if (!isSame(event)) return;
      controls?.release(holder);
      setHeld(false);
      held.abort();
    };
    for (const ending of endings) addEventListener(ending, release, { signal: held.signal, capture: true });
    controls?.press(action, holder);
    setHeld(true);
  };
  const isActivating = (event: KeyboardEvent): boolean => event.code === 'Space' || event.code === 'Enter';
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      title={label}
      data-held={isHeld || undefined}
      onPointerDown={({ pointerId }) =>
        holdUntil(['pointerup', 'pointercancel'], (end) => (end as PointerEvent).pointerId === pointerId)
      }
      // Keeps the focus off the button, where it would take the game's Space and Enter.
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={(event) => {
        if (!isActivating(event)) return;
        event.preventDefault();
        if (!event.repeat) holdUntil(['keyup'], (end) => (end as KeyboardEvent).code === event.code);
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}
