import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DAY_MS } from '../core/daily.ts';
import { t } from '../core/words.ts';
import { saves } from '../platform/storage/index.ts';
import { Button } from '../ui/button.tsx';
import { mayBeCleared, saveBackup } from './storage-notice.ts';

const OFFERED_AT = 'backupOffered';
const OFFER_AGAIN_AFTER_MS = 30 * DAY_MS;
/** With fewer records than this, there is too little to lose to be worth a word. */
const RECORDS_WORTH_A_BACKUP = 5;

/** For a screen between runs: offers a backup, once a month at most, where the browser may clear the saves. */
export function BackupOffer(): JSX.Element | null {
  const [isShown, setShown] = useState(false);
  const hasMuchToLose =
    mayBeCleared.value &&
    (saves.records.all.value.size >= RECORDS_WORTH_A_BACKUP ||
      [saves.myLevels, saves.myBots].some(({ list }) => list.value.length > 0));
  useEffect(() => {
    const offeredAt = Number(saves.settings.all.peek()[OFFERED_AT]) || 0;
    if (!hasMuchToLose || Date.now() - offeredAt < OFFER_AGAIN_AFTER_MS) return;
    void saves.settings.set(OFFERED_AT, Date.now());
    setShown(true);
  }, [hasMuchToLose]);
  if (!isShown) return null;
  return (
    <div class="card row backup-offer">
      <p>{t('This browser may clear your progress if you stay away. A backup file keeps it safe.')}</p>
      <Button icon="download" onClick={() => saveBackup().then(() => setShown(false))}>
        {t('Save a backup')}
      </Button>
    </div>
  );
}
