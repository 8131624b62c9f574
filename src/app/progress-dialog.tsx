import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../core/words.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

export interface Progress {
  text: string;
  /** Left out where the end is not known. */
  fraction?: number;
}

const running = signal<{ title: string; progress: Progress; cancel(): void } | undefined>();

/** Shows long work with its progress and a Cancel button. Gives undefined if it is cancelled. */
export async function withProgress<Result>(
  title: string,
  work: (report: (progress: Progress) => void) => Promise<Result>,
): Promise<Result | undefined> {
  let cancel = (): void => {};
  const cancelled = new Promise<undefined>((resolve) => {
    cancel = () => resolve(undefined);
  });
  running.value = { title, progress: { text: t('Starting…') }, cancel };
  addEventListener('popstate', cancel);
  try {
    const report = (progress: Progress): void => {
      if (running.peek()?.cancel === cancel) running.value = { title, progress, cancel };
    };
    return await Promise.race([work(report), cancelled]);
  } finally {
    removeEventListener('popstate', cancel);
    if (running.peek()?.cancel === cancel) running.value = undefined;
  }
}

export function ProgressDialog(): JSX.Element | null {
  if (!running.value) return null;
  const { title, progress, cancel } = running.value;
  return (
    <Dialog title={title} onClose={cancel}>
      <progress
        aria-label={title}
        {...(progress.fraction === undefined ? {} : { value: progress.fraction })}
      />
      <p class="muted">{progress.text}</p>
      <Button onClick={cancel}>{t('Cancel')}</Button>
    </Dialog>
  );
}
