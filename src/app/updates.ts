import { registerSW } from 'virtual:pwa-register';
import { effect, signal } from '@preact/signals';
import { t } from '../core/words.ts';
import { keepLanguageOffline } from '../platform/language.ts';
import { showToast } from '../ui/toasts.tsx';
import { menusOpen } from './screens/page.tsx';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Keeps the site for offline use. A new version is offered on a menu, never in the middle of a run. */
export function keepOffline(): void {
  const waiting = signal(false);
  const update = registerSW({
    onNeedRefresh() {
      waiting.value = true;
    },
    // Another tab may have accepted the update; this one must not reload under its player.
    onNeedReload() {},
    onRegisteredSW(_url, registration) {
      keepLanguageOffline();
      // A check fails while offline, and the next one will do.
      setInterval(() => registration?.update().catch(() => {}), CHECK_EVERY_MS);
    },
  });
  const accept = async (): Promise<void> => {
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    if ((await navigator.serviceWorker.getRegistration())?.waiting) await update();
    else location.reload();
  };
  effect(() => {
    if (!waiting.value || menusOpen.value === 0) return undefined;
    return showToast({
      text: t('A new version of Orbicade is ready.'),
      action: { label: t('Update'), run: accept },
      lasting: true,
    });
  });
}
