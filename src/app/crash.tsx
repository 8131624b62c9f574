import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { t } from '../core/words.ts';
import { TooMuchWork } from '../core/work.ts';
import { isLoadFailure } from '../platform/loading.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { showLoadNotice } from '../ui/load-notice.ts';
import { navigate } from './route.ts';

const crash = signal<string | undefined>();

/** Set by a screen that has a run going: saves that run's replay. */
export const rescueRun = signal<(() => void) | undefined>();

export function reportCrash(error: unknown): void {
  if (isLoadFailure(error)) showLoadNotice();
  else if (error instanceof TooMuchWork) navigate('#/too-much', { replace: true });
  else crash.value ??= error instanceof Error ? error.message : String(error);
}

export function watchForCrashes(): void {
  // An event without an error is a browser notice, such as a ResizeObserver's.
  addEventListener('error', ({ error }) => error && reportCrash(error));
  addEventListener('unhandledrejection', (event) => {
    // The player is told of a lost network, and it is no error of ours.
    if (isLoadFailure(event.reason)) event.preventDefault();
    reportCrash(event.reason);
  });
}

export function CrashNotice(): JSX.Element | null {
  if (crash.value === undefined) return null;
  const reload = (): void => location.reload();
  return (
    <Dialog title={t('Something went wrong')} onClose={reload}>
      <p>{t('Sorry! That was our mistake. Your stars and levels are safe.')}</p>
      <p class="muted crash-reason" translate={false}>
        {crash.value}
      </p>
      <div class="row">
        <Button primary icon="retry" onClick={reload}>
          {t('Reload')}
        </Button>
        {rescueRun.value && (
          <Button icon="download" onClick={rescueRun.value}>
            {t("Save this run's replay")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
