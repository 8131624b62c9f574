import { effect, signal } from '@preact/signals';
import { t } from '../core/words.ts';
import { saves } from '../platform/storage/index.ts';
import { showToast } from '../ui/toasts.tsx';

/** The browser has not promised to keep the saves. Safari clears them after seven days without a visit. */
export const mayBeCleared = signal(false);

export async function saveBackup(): Promise<void> {
  await (await import('./settings/backup.tsx')).saveBackup();
}

/** Asks the browser to keep the saves, and says so while they cannot be stored at all. */
export function watchStorage(): void {
  addEventListener('pagehide', () => saves.noteLastChanges());
  effect(() => {
    if (!saves.hasSavedWork.value) return;
    // A page that is served without HTTPS has no `navigator.storage`.
    void Promise.resolve(navigator.storage?.persist()).then((isKept) => {
      mayBeCleared.value = !isKept;
    });
  });
  effect(() => {
    const problem = saves.problem.value;
    if (!problem) return undefined;
    return showToast({
      text:
        problem === 'full'
          ? t("This browser's storage is full, so your progress lasts only until the tab closes.")
          : t("This browser's storage is blocked, so your progress lasts only until the tab closes."),
      action: { label: t('Save a backup'), run: saveBackup },
      lasting: true,
    });
  });
}
