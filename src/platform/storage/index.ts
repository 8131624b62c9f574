import { Saves } from './saves.ts';

/** This tab's saves. Backups are in backup.ts, which the home screen need not load. */
export const saves = new Saves('orbicade');
