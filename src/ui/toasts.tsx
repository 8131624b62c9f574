import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../core/words.ts';
import { Button } from './button.tsx';

export interface Toast {
  text: string;
  /** Makes it good news, which is shown clear of the buttons and lets clicks through. */
  art?: ComponentChildren;
  action?: { label: string; run(): void };
  /** Stays until it is dismissed. */
  lasting?: boolean;
  /** The user has closed it without taking its action. */
  onDismiss?(): void;
}

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 10_000;

const toasts = signal<readonly Toast[]>([]);

function dismiss(toast: Toast): void {
  toasts.value = toasts.peek().filter((other) => other !== toast);
}

/** Shows a short message, which screen readers announce. Returns a function that takes it away. */
export function showToast(toast: Toast): () => void {
  toasts.value = [...toasts.peek().filter(({ text }) => text !== toast.text), toast].slice(-3);
  if (!toast.lasting) setTimeout(() => dismiss(toast), toast.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS);
  return () => dismiss(toast);
}

export function Toasts(): JSX.Element {
  return (
    <div class="toasts" role="status">
      {toasts.value.map((toast) => (
        <div key={toast.text} class={toast.art ? 'toast good-news' : 'toast'}>
          {toast.art}
          <span>{toast.text}</span>
          {toast.action && (
            <Button
              onClick={() => {
                dismiss(toast);
                toast.action?.run();
              }}
            >
              {toast.action.label}
            </Button>
          )}
          {toast.lasting && (
            <Button
              icon="close"
              label={t('Dismiss')}
              onClick={() => {
                dismiss(toast);
                toast.onDismiss?.();
              }}
            />
          )}
        </div>
      ))}
    </div>
  );
}
