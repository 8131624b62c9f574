import type { JSX } from 'preact';
import { offerFile, pickFile } from '../../platform/files.ts';
import { exportBackup } from '../../platform/storage/backup.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';
import { importBackupFile } from './backup-file.ts';

export async function saveBackup(): Promise<void> {
  offerFile(
    `orbicade-backup-${new Date().toISOString().slice(0, 10)}.json`,
    await exportBackup(saves),
    'application/json',
  );
}

export function BackupButtons(): JSX.Element {
  return (
    <div class="row">
      <Button icon="download" onClick={saveBackup}>
        Save a backup
      </Button>
      <Button icon="open" onClick={() => pickFile(importBackupFile)}>
        Load a backup
      </Button>
    </div>
  );
}
