import { sql } from 'kysely';
import { SetUpError } from '../refused.ts';
import type { Database, Store } from './store.ts';

/** All that the two databases spell differently. */
export interface Spelling {
  /** Text that sorts by its bytes. */
  key: string;
  bytes: string;
  /** Keeps a table's rows in the order of its primary key. */
  clustered: string;
}

/** Add to the end only: databases record how many they have had. */
const MIGRATIONS: ((spelling: Spelling) => string)[] = [
  ({ key, bytes, clustered }) => {
    const of = (table: string): string => `${key} not null references "${table}" (id) on delete cascade`;
    const perhapsOf = (table: string): string => of(table).replace(' not null', '');
    const document = `size integer not null, document ${bytes} not null`;
    const published = `id ${key} primary key, author ${of('players')}, title text not null,
      description text not null, words text not null, hidden integer not null,
      published bigint not null, updated bigint not null`;
    return `
    create table players (id ${key} primary key, name text not null, listed integer not null,
      banned integer not null, created bigint not null) ${clustered};
    create table tokens (hash ${key} primary key, player ${of('players')}, created bigint not null) ${clustered};
    create index tokens_player on tokens (player);
    create table misses (who ${key} primary key, count integer not null, expires bigint not null);

    create table "groups" (id ${key} primary key, name text not null, kind text not null, code text not null,
      closed integer not null, version integer not null, created bigint not null);
    create table members ("groupId" ${of('groups')}, player ${of('players')}, seat text not null,
      name text not null, owner integer not null, joined bigint not null, primary key ("groupId", player));
    create index members_player on members (player);
    create table removals ("groupId" ${of('groups')}, player ${of('players')}, primary key ("groupId", player));
    create index removals_player on removals (player);
    create table codes (hash ${key} primary key, kind text not null, "groupId" ${perhapsOf('groups')},
      player ${perhapsOf('players')}, expires bigint);
    create index codes_group on codes ("groupId");
    create index codes_player on codes (player);

    create table runs (id ${key} primary key, player ${of('players')}, board ${key} not null,
      key ${key} not null, level text not null, options text not null, day integer, league text not null,
      "keptOff" text, stars integer not null, signature ${key} not null, likeness text not null,
      created bigint not null, ${document});
    create index runs_player on runs (player, created, size);
    create index runs_signature on runs (signature);
    create index runs_level on runs (level);
    create table marks (mark ${key} not null, run ${of('runs')}, primary key (mark, run)) ${clustered};
    create index marks_run on marks (run);
    create table bests (board ${key} not null, player ${key} not null, key ${key} not null,
      run ${key} not null, stars integer not null, primary key (player, board)) ${clustered};
    create index bests_key on bests (board, key);
    create table entries (board ${key} not null, key ${key} not null, player ${key} not null,
      run ${key} not null, primary key (board, key)) ${clustered};
    create table spans (board ${key} not null, height integer not null, first ${key} not null,
      count integer not null, primary key (board, height, first)) ${clustered};
    create table notices (player ${of('players')}, board ${key} not null, friend ${key} not null,
      "groupId" ${of('groups')}, run ${of('runs')}, time bigint not null, primary key (player, board, friend));
    create index notices_group on notices ("groupId");
    create index notices_run on notices (run);
    create table tickets (hash ${key} primary key, result text not null, expires bigint not null);
    create index tickets_expires on tickets (expires);

    create table assignments (id ${key} primary key, "groupId" ${of('groups')}, title text not null,
      game text not null, mission integer not null, seed bigint not null, level text,
      created bigint not null, ${document});
    create index assignments_group on assignments ("groupId");
    create table "handIns" (id ${key} primary key, assignment ${of('assignments')}, player ${of('players')},
      key ${key} not null, sent integer not null, "lastHash" text not null, verdict text not null,
      likeness text not null, time bigint not null, ${document}, unique (assignment, player));
    create index hand_ins_player on "handIns" (player);

    create table items (${published}, kind text not null, game text not null, "remixOf" text,
      version text not null, likeness text, likes integer not null, plays integer not null,
      wins integer not null, ${document});
    create index items_author on items (author);
    create index items_new on items (published);
    create index items_liked on items (likes, published);
    create index items_played on items (plays, published);
    create table reactions (item ${of('items')}, player ${of('players')}, likes integer not null,
      plays integer not null, wins integer not null, primary key (item, player));
    create index reactions_player on reactions (player);
    create table packs (${published});
    create index packs_author on packs (author);
    create index packs_new on packs (published);
    create table "packItems" (pack ${of('packs')}, item ${of('items')}, position integer not null,
      primary key (pack, item));
    create index pack_items_item on "packItems" (item);
    create table links (id ${key} primary key, player ${of('players')}, hash text not null,
      hidden integer not null, created bigint not null, ${document}, unique (player, hash));
    create table reports (id ${key} primary key, kind text not null, target ${key} not null,
      reason text not null, note text not null, reporter ${perhapsOf('players')}, created bigint not null);
    create index reports_target on reports (target);
    create index reports_reporter on reports (reporter)`;
  },
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** Brings the tables up to `version`, inside a write. */
export async function migrateTo(db: Database, spelling: Spelling, version: number): Promise<void> {
  await sql`create table if not exists migrated (version integer primary key)`.execute(db);
  const done = (await db.selectFrom('migrated').select('version').execute()).length;
  if (done > SCHEMA_VERSION)
    throw new SetUpError('This database is from a newer Orbicade. Update Orbicade to open it.');
  for (let next = done; next < version; next++) {
    for (const statement of MIGRATIONS[next](spelling).split(';')) await sql.raw(statement).execute(db);
    await db
      .insertInto('migrated')
      .values({ version: next + 1 })
      .execute();
  }
}

/** One write does it all, so of two processes that start at once, the second finds it done. */
export function migrate(store: Store): Promise<void> {
  return store.write((db) => migrateTo(db, store.spelling, SCHEMA_VERSION));
}
