import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DocumentError } from '../../documents/error.ts';
import { offerFile, pickFile } from '../../platform/files.ts';
import { exportBackup, importBackup } from '../../platform/storage/backup.ts';
import { saves } from '../../platform/storage/index.ts';
import { Button } from '../../ui/button.tsx';

export async function saveBackup(): Promise<void> {
  offerFile(
    `orbicade-backup-${new Date().toISOString().slice(0, 10)}.json`,
    await exportBackup(saves),
    'application/json',
  );
}

async function restore(file: File): Promise<string> {
  try {
    const { models } = await import('../../games/models.ts');
    const { merged, setAside } = await importBackup(saves, file, models);
    return `Merged ${merged} entries.${setAside > 0 ? ` ${setAside} could not be read, and were set aside.` : ''}`;
  } catch (error) {
    if (error instanceof DocumentError) return `${file.name}: ${error.message}`;
    throw error;
  }
}

export function BackupButtons(): JSX.Element {
  const [outcome, setOutcome] = useState('');
  const merge = async (file: File): Promise<void> => {
    setOutcome('Importing…');
    setOutcome(await restore(file));
  };
  return (
    <>
      <div class="row">
        <Button icon="download" onClick={saveBackup}>
          Export backup
        </Button>
        <Button icon="open" onClick={() => pickFile(merge)}>
          Import backup
        </Button>
      </div>
      <p role="status" class="problem">
        {outcome}
      </p>
    </>
  );
}
