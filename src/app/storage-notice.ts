import { effect } from '@preact/signals';
import { saves } from '../platform/storage/index.ts';
import { showToast } from '../ui/toasts.tsx';

/** Says so while progress cannot be kept, and offers it as a file. */
export function watchStorage(): void {
  effect(() => {
    const problem = saves.problem.value;
    if (!problem) return undefined;
    return showToast({
      text: `This browser's storage is ${problem}, so your progress lasts only until the tab closes.`,
      action: {
        label: 'Save a backup',
        run: async () => (await import('./settings/backup.tsx')).saveBackup(),
      },
      lasting: true,
    });
  });
}
