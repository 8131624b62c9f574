import type { JSX } from 'preact';
import { t } from '../../core/words.ts';
import { offerFile, pickFile } from '../../platform/files.ts';
import { exportBackup } from '../../platform/storage/backup.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { showToast } from '../../ui/toasts.tsx';
import { importBackupFile } from './backup-file.ts';

const SECRET_WORDS = t(
  'Keep your backup to yourself. It holds a secret that lets whoever has it play online as you.',
);

export async function saveBackup(): Promise<void> {
  const holdsSecret = saves.players.all.peek().length > 0;
  offerFile(
    `orbicade-${holdsSecret ? 'private-' : ''}backup-${new Date().toISOString().slice(0, 10)}.json`,
    await exportBackup(saves),
    'application/json',
  );
  if (holdsSecret) showToast({ text: SECRET_WORDS, lasting: true });
}

export function BackupButtons(): JSX.Element {
  return (
    <div class="row">
      <Button icon="download" onClick={saveBackup}>
        {t('Save a backup')}
      </Button>
      <Button icon="open" onClick={() => pickFile(importBackupFile)}>
        {t('Load a backup')}
      </Button>
      {saves.players.all.value.length > 0 && <p class="muted">{SECRET_WORDS}</p>}
    </div>
  );
}
