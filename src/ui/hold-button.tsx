import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useId } from 'preact/hooks';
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
  const release = (): void => controls?.release(holder);
  useEffect(() => release, [controls]);
  const isActivating = (event: KeyboardEvent): boolean => event.code === 'Space' || event.code === 'Enter';
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      title={label}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        controls?.press(action, holder);
      }}
      onLostPointerCapture={release}
      // Keeps the focus off the button, where it would take the game's Space and Enter.
      onMouseDown={(event) => event.preventDefault()}
      onKeyDown={(event) => {
        if (!isActivating(event)) return;
        event.preventDefault();
        if (!event.repeat) controls?.press(action, holder);
      }}
      onKeyUp={release}
      onBlur={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
    </button>
  );
}
