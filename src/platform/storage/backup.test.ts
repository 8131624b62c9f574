import 'fake-indexeddb/auto';
import { expect, it } from 'vitest';
import { writeBackup } from '../../documents/backup.ts';
import { importBackup } from './backup.ts';
import { Saves } from './saves.ts';

const setting = (key, value, updated) => ({ table: 'settings', key, format: 1, value: { value, updated } });
const restore = (saves, ...entries) => importBackup(saves, new Blob([writeBackup(entries)]), []);

const older = { 'junk/up': ['KeyI'], 'bubbles/left': ['KeyJ'], 'bubbles/fire': ['KeyK'] };
const newer = { 'bubbles/left': ['KeyK'], 'bird/launch': ['KeyI'] };

it.each([
  ['an older', [newer, 2], [older, 1], { added: 1, skipped: 2 }, { skipped: 1 }],
  ['a newer', [older, 1], [newer, 2], { added: 1, updated: 1 }, { updated: 1 }],
])(
  '%s backup’s remaps join those here, and each is accounted for',
  async (name, here, backup, remaps, settings) => {
    const saves = new Saves(`remaps of ${name}`);
    await saves.ready;
    const entries = ([keys, updated]) => [
      setting('keys', keys, updated),
      setting('musicVolume', updated / 10, updated),
    ];
    await restore(saves, ...entries(here));
    expect(await restore(saves, ...entries(backup))).toEqual({ fates: { remaps, settings }, setAside: 0 });
    expect(saves.settings.all.value).toEqual({ keys: { ...newer, 'junk/up': ['KeyI'] }, musicVolume: 0.2 });
    expect((await restore(saves, setting('keys', newer, 2))).fates).toEqual({ remaps: { same: 2 } });
  },
);
