import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../../core/words.ts';
import type { Viewport } from '../../render/viewport.ts';
import { Button } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { ZOOM_STEP } from '../editor/pan-zoom.ts';
import type { Inspection } from './inspection.ts';
import './inspector.css';
import type { Painter } from './painter.ts';
import { Ruler } from './ruler.tsx';
import { Steering } from './steering.ts';

export interface Tab {
  /** The same in every language. */
  id: string;
  label: string;
  icon: IconName;
  content: ComponentChildren;
  /** It is opened from elsewhere, and has no button among the tabs. */
  unlisted?: boolean;
}

interface PanelProps {
  inspection: Inspection;
  painter: Painter;
  tabs: readonly Tab[];
  /** The id of the open tab. Pressing that tab again folds the panel away. */
  open: Signal<string | undefined>;
  /** Buttons that follow the tabs. */
  actions?: ComponentChildren;
  /** Lies over the part of the field that the panel leaves free. */
  children?: ComponentChildren;
}

/** Keeps the camera's subject inside `free`, above the key and the buttons. Returns a function that gives the panel's room back. */
function reserveAround(viewport: Viewport, free: HTMLElement, painter: Painter): () => void {
  let outerBottom = viewport.reserved.bottom;
  const observer = new ResizeObserver(() => {
    const whole = viewport.canvas.getBoundingClientRect();
    const { right, bottom } = free.getBoundingClientRect();
    const buttons = (free.lastElementChild as HTMLElement).getBoundingClientRect();
    outerBottom = whole.bottom - (free.parentElement as HTMLElement).getBoundingClientRect().bottom;
    viewport.reserved = {
      ...viewport.reserved,
      right: whole.right - right,
      bottom: whole.bottom - buttons.top,
    };
    painter.keyRoom = { height: bottom - buttons.top, right: buttons.left - whole.left };
  });
  observer.observe(free);
  return () => {
    observer.disconnect();
    viewport.reserved = {
      ...viewport.reserved,
      right: 0,
      bottom: Math.min(viewport.reserved.bottom, outerBottom),
    };
  };
}

/** After a click, Space should play or pause, and not press the same control again. */
function dropFocusAfterClick({ target, detail }: MouseEvent): void {
  const control = (target as Element).closest('button, label, summary');
  if (detail === 0 || !control || control.closest('dialog, .ruler, .labelled')) return;
  // At once, or a dialog that it opens would hand the focus back to it. A label focuses its box only afterwards.
  (control as HTMLElement).blur();
  setTimeout(() => control.querySelector('input')?.blur());
}

/** The inspector's tabs beside or below the field, and its controls on the field. */
export function Panel({ inspection, painter, tabs, open, actions, children }: PanelProps): JSX.Element {
  const free = useRef<HTMLDivElement>(null);
  const { viewport } = inspection.playfield.surface;
  const steering = useMemo(() => new Steering(inspection), [inspection]);
  useLayoutEffect(() => () => steering.dispose(), [steering]);
  useLayoutEffect(() => reserveAround(viewport, free.current as HTMLElement, painter), [viewport, painter]);
  useLayoutEffect(() => {
    document.addEventListener('click', dropFocusAfterClick, true);
    return () => document.removeEventListener('click', dropFocusAfterClick, true);
  }, []);
  const shown = tabs.find(({ id }) => id === open.value);
  return (
    <div class={shown ? 'inspector-layer' : 'inspector-layer folded'}>
      <div ref={free} class="inspector-free">
        {inspection.ruler.value && <Ruler inspection={inspection} painter={painter} />}
        {children}
        <div class="camera-buttons">
          <Button icon="plus" label={t('Zoom in')} onClick={() => steering.zoom(ZOOM_STEP)} />
          <Button icon="minus" label={t('Zoom out')} onClick={() => steering.zoom(1 / ZOOM_STEP)} />
          <Button icon="target" label={t('Reset the view')} onClick={() => inspection.resetCamera()} />
        </div>
      </div>
      <section class="inspector" aria-label={t('Inspector')}>
        <div class="inspector-tabs">
          {tabs
            .filter(({ unlisted }) => !unlisted)
            .map(({ id, label, icon }) => (
              <button
                key={id}
                type="button"
                aria-expanded={id === shown?.id}
                onClick={() => {
                  open.value = id === shown?.id ? undefined : id;
                }}
              >
                <Icon name={icon} />
                {label}
              </button>
            ))}
          {actions}
        </div>
        {shown && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a part that scrolls must be reachable by keyboard
          <section key={shown.id} class="inspector-tab" aria-label={shown.label} tabIndex={0}>
            {shown.content}
          </section>
        )}
      </section>
    </div>
  );
}
