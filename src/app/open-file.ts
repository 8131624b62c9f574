import { navigate } from './route.ts';
import { importBackupFile, isBackupFile } from './settings/backup-file.ts';

export const OPENED_TYPES = '.json,.csv,.tsv,.txt,application/json,text/csv';

/** Imports a backup, or opens a level, replay, scene or table. The browser's history keeps the file, so a reload opens it again. */
export async function openFile(file: File): Promise<void> {
  if (/\.m?js$/i.test(file.name)) navigate('#/bots', { state: { file } });
  else if (await isBackupFile(file)) await importBackupFile(file);
  else navigate('#/open', { state: { file } });
}

export function acceptDroppedFiles(): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    void openFile(file);
  });
}
