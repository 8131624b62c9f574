import { effect, signal } from '@preact/signals';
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
      text: `This browser's storage is ${problem}, so your progress lasts only until the tab closes.`,
      action: { label: 'Save a backup', run: saveBackup },
      lasting: true,
    });
  });
}
