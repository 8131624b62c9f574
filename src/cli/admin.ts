import { existsSync } from 'node:fs';
import { backUp, restore } from '../server/admin/backup.ts';
import {
  type Complaint,
  complaints,
  dismiss,
  documentOf,
  setBanned,
  setHidden,
} from '../server/admin/moderation.ts';
import { SetUpError } from '../server/refused.ts';
import { describeStore, openStore, type StoreAddress, sqliteFile } from '../server/store/open.ts';
import { type Database, Outage, type Store } from '../server/store/store.ts';
import { BadInput, causeOf, print } from './output.ts';

interface AdminFlags extends StoreAddress {
  json?: boolean;
  replace?: boolean;
}

type Task = (store: Store, argument: string, flags: AdminFlags) => Promise<string>;

function complaintLines({ kind, id, what, player, reports }: Complaint): string[] {
  return [
    `${kind} ${id} by player ${player}: ${what}`,
    ...reports.map(({ reason, note, created }) =>
      `  ${new Date(created).toISOString().slice(0, 10)} ${reason} ${note}`.trimEnd(),
    ),
  ];
}

function changing(done: string, change: (db: Database, id: string) => ReturnType<typeof dismiss>): Task {
  return async (store, typed) => {
    const { kind, id, what } = await store.write((db) => change(db, typed));
    return `${done} ${kind} ${id}: ${what}`;
  };
}

const TASKS = {
  async reports({ db }, _none, { json }) {
    const all = await complaints(db);
    return json ? JSON.stringify(all) : all.flatMap(complaintLines).join('\n') || 'Nothing is reported.';
  },
  show: async ({ db }, id) => (await documentOf(db, id)).trimEnd(),
  dismiss: changing('Dismissed the reports on', dismiss),
  hide: changing('Hid', (db, id) => setHidden(db, id, true)),
  unhide: changing('Showing', (db, id) => setHidden(db, id, false)),
  ban: changing('Banned', (db, id) => setBanned(db, id, true)),
  unban: changing('Lifted the ban on', (db, id) => setBanned(db, id, false)),
  backup: async (store, file) => `Backed up to ${file}. Players: ${await backUp(store, file)}.`,
  restore: async (store, file, flags) =>
    `Restored to ${describeStore(flags)}. Players: ${await restore(store, file, Boolean(flags.replace))}.`,
} satisfies Record<string, Task>;

export type AdminTask = keyof typeof TASKS;

export async function admin(task: AdminTask, argument: string, flags: AdminFlags): Promise<void> {
  // A mistyped folder would otherwise look like a server on which nothing has happened.
  if (task !== 'restore' && !flags.database && !existsSync(sqliteFile(flags)))
    throw new BadInput(
      `There is no database at ${sqliteFile(flags)}. Give the server's own --data or --database.`,
    );
  let store: Store | undefined;
  try {
    store = await openStore(flags);
    await print(`${await TASKS[task](store, argument, flags)}\n`);
  } catch (error) {
    if (error instanceof SetUpError) throw new BadInput(error.message);
    const isOutside = error instanceof Outage || 'errno' in Object(error);
    throw isOutside
      ? new BadInput(`${[task, argument].join(' ').trim()}: ${causeOf(error)}. Nothing was changed.`)
      : error;
  } finally {
    await store?.close();
  }
}
