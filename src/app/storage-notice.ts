import { effect, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { saves } from '../platform/storage/index.ts';
import { DAY_MS } from '../platform/storage/records.ts';
import { showToast } from '../ui/toasts.tsx';

const BACKUP_OFFERED = 'backupOffered';
const OFFER_AGAIN_AFTER_MS = 30 * DAY_MS;
/** With fewer records than this, there is too little to lose to be worth a word. */
const RECORDS_WORTH_A_BACKUP = 5;

/** The browser has not promised to keep the saves. Safari clears them after seven days without a visit. */
const mayBeCleared = signal(false);

const saveBackupAction = {
  label: 'Save a backup',
  run: async () => (await import('./settings/backup.tsx')).saveBackup(),
};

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
      action: saveBackupAction,
      lasting: true,
    });
  });
}

/** For a screen between runs: offers a backup, once a month at most, where the browser may clear the saves. */
export function useBackupOffer(): void {
  const isAtRisk = mayBeCleared.value;
  const hasMuchToLose =
    isAtRisk &&
    (saves.records.all.value.size >= RECORDS_WORTH_A_BACKUP || saves.myLevels.list.value.length > 0);
  useEffect(() => {
    const offeredAt = Number(saves.settings.all.peek()[BACKUP_OFFERED]) || 0;
    if (!hasMuchToLose || Date.now() - offeredAt < OFFER_AGAIN_AFTER_MS) return undefined;
    void saves.settings.set(BACKUP_OFFERED, Date.now());
    return showToast({
      text: 'This browser may clear your progress if you stay away. A backup file keeps it safe.',
      action: saveBackupAction,
      lasting: true,
    });
  }, [hasMuchToLose]);
}
