import { expect, it } from 'vitest';
import { readBackup } from '../../documents/backup.ts';
import { isBackupFile } from './backup-file.ts';

const entries = JSON.stringify([{ table: 'settings', key: 'long', value: 'x'.repeat(20_000) }]);

it.each([
  ['with its fields sorted', `{"entries": ${entries},\r\n"format": 1,\r\n"game": "all"}`],
  ['in capitals', `{"FORMAT":1,"Game":"ALL","entries":${entries}}`],
  ['as UTF-16', Buffer.from(`\uFEFF{"format":1,"game":"all","entries":${entries}}`, 'utf16le')],
])('knows and reads a backup that was saved again %s', async (_how, content) => {
  const file = new Blob([content]);
  expect([await isBackupFile(file), await readBackup(file)]).toEqual([true, JSON.parse(entries)]);
});

it('takes no level for a backup, whatever its words', async () => {
  const level = JSON.stringify({ format: 1, game: 'lab', name: '"game": "all"' });
  expect(await isBackupFile(new Blob([level]))).toBe(false);
});
