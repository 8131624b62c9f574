import { sql } from 'kysely';
import type { Entry, League, Person, Place } from '../../api/index.ts';
import type { Database } from '../store/store.ts';
import { aheadSql, totalSql } from './ranks.ts';
import { resultOfKey } from './sort-key.ts';

/** A board, by its id. */
export interface FoundBoard {
  id: string;
  league: League;
}

interface Row {
  key: string;
  run: string;
  player: string;
  name: string;
}

export interface Page {
  entries: Entry[];
  total: number;
  me?: Entry;
  more?: string;
}

const PASSED_SHOWN = 3;
/** Sorts after every key. */
const LAST_KEY = 'z';

const personOf = ({ player, name }: Row): Person => ({ id: player, name });

function entryOf(row: Row, rank: number): Entry {
  return { rank, player: personOf(row), ...resultOfKey(row.key), run: row.run };
}

/** Rows that follow one another on the world's board. */
async function worldEntries(
  db: Database,
  board: FoundBoard,
  rows: Row[],
  firstRank: number,
): Promise<Entry[]> {
  const entries = rows.map((row, index) => entryOf(row, firstRank + index));
  if (board.league !== 'teams' || rows.length === 0) return entries;
  const mates = await db
    .selectFrom('runs as shown')
    .innerJoin('runs', (join) =>
      join.onRef('runs.signature', '=', 'shown.signature').onRef('runs.key', '=', 'shown.key'),
    )
    .innerJoin('players', 'players.id', 'runs.player')
    .select(['shown.id as run', 'players.id', 'name'])
    .where(
      'shown.id',
      'in',
      rows.map(({ run }) => run),
    )
    .where((eb) => eb.and({ listed: 1, banned: 0 }))
    .orderBy('runs.created')
    .execute();
  return entries.map((entry) => ({
    ...entry,
    team: mates.filter(({ run }) => run === entry.run).map(({ id, name }) => ({ id, name })),
  }));
}

async function rowsAfter(db: Database, board: string, key: string, limit: number): Promise<Row[]> {
  const { rows } =
    await sql<Row>`select key, run, player, name from entries join players on players.id = player
    where board = ${board} and key > ${key} order by key limit ${sql.lit(limit)}`.execute(db);
  return rows;
}

/** The player's row, if it is on the world's board, and how long that board is. */
export async function worldRank(
  db: Database,
  board: string,
  player: string,
): Promise<{ total: number; own?: Row & { rank: number } }> {
  const { rows } = await sql<Row & { rank: number; total: number }>`
    select ${totalSql(board)} as total, best.key, best.run, best.player, name,
      1 + ${aheadSql(sql`best.board`, sql`best.key`)} as rank
    from players left join bests best on best.player = id and best.board = ${board} and listed = 1 and banned = 0
    where id = ${player}`.execute(db);
  const [row] = rows;
  return { total: row?.total ?? 0, own: row?.key ? row : undefined };
}

export async function worldPage(
  db: Database,
  board: FoundBoard,
  { after = '', limit }: { after?: string; limit: number },
  player?: string,
): Promise<Page> {
  const found = await rowsAfter(db, board.id, after, limit + 1);
  const rows = found.slice(0, limit);
  const more = found.length > limit ? rows.at(-1)?.key : undefined;
  const count = async (what: ReturnType<typeof totalSql>): Promise<number> =>
    (await sql<{ count: number }>`select ${what} as count`.execute(db)).rows[0].count;
  const { total, own } = player
    ? await worldRank(db, board.id, player)
    : { total: await count(totalSql(board.id)) };
  const ahead = after && rows.length > 0 ? await count(aheadSql(board.id, rows[0].key)) : 0;
  const [me] = own ? await worldEntries(db, board, [own], own.rank) : [];
  return { entries: await worldEntries(db, board, rows, ahead + 1), total, me, more };
}

/** `until` is the key of the player's earlier best: whoever comes after that was behind already. */
export async function worldPlace(
  db: Database,
  board: FoundBoard,
  player: string,
  until = LAST_KEY,
): Promise<Place> {
  const { total, own } = await worldRank(db, board.id, player);
  if (!own) return { total, passed: [] };
  const above = await db
    .selectFrom('entries')
    .innerJoin('players', 'players.id', 'entries.player')
    .select(['key', 'run', 'player', 'name'])
    .where('board', '=', board.id)
    .where('key', '<', own.key)
    .orderBy('key', 'desc')
    .limit(1)
    .execute();
  const below = (await rowsAfter(db, board.id, own.key, PASSED_SHOWN)).filter(({ key }) => key < until);
  const entries = await worldEntries(db, board, [...above, own, ...below], own.rank - above.length);
  return {
    total,
    next: entries[above.length - 1],
    me: entries[above.length],
    passed: entries.slice(above.length + 1),
  };
}

/** A group's whole board, under typed names. A group is small enough to be ranked as it is read. */
async function groupEntries(
  db: Database,
  board: FoundBoard,
  groupId: string,
  only?: string,
): Promise<{ key: string; entry: Entry }[]> {
  const rows = await db
    .selectFrom('members')
    .innerJoin('players', 'players.id', 'members.player')
    .innerJoin('bests', (join) =>
      join.onRef('bests.player', '=', 'members.player').on('board', '=', board.id),
    )
    .select(['key', 'run', 'members.player', 'members.name'])
    .where((eb) => eb.and({ groupId, banned: 0, 'members.player': only }))
    .execute();
  const byKey = new Map<string, Row[]>();
  for (const row of rows) byKey.set(row.key, [...(byKey.get(row.key) ?? []), row]);
  return [...byKey.keys()].sort().map((key, index) => {
    const team = byKey.get(key) as Row[];
    const entry = entryOf(team[0], index + 1);
    return { key, entry: board.league === 'teams' ? { ...entry, team: team.map(personOf) } : entry };
  });
}

const isOf =
  (player: string) =>
  ({ entry }: { entry: Entry }): boolean =>
    (entry.team ?? [entry.player]).some(({ id }) => id === player);

export async function groupPage(
  db: Database,
  board: FoundBoard,
  { after = '', limit }: { after?: string; limit: number },
  { groupId, player, seesAll }: { groupId: string; player: string; seesAll: boolean },
): Promise<Page> {
  const all = await groupEntries(db, board, groupId, seesAll ? undefined : player);
  const rest = all.filter(({ key }) => key > after);
  return {
    entries: rest.slice(0, limit).map(({ entry }) => entry),
    total: all.length,
    me: all.find(isOf(player))?.entry,
    more: rest.length > limit ? rest[limit - 1].key : undefined,
  };
}

/** Among each group of friends, and then in the world. */
export async function placesOf(
  db: Database,
  board: FoundBoard,
  player: string,
  until = LAST_KEY,
): Promise<Place[]> {
  const groups = await db
    .selectFrom('members')
    .innerJoin('groups', 'groups.id', 'members.groupId')
    .select(['id', 'groups.name'])
    .where((eb) => eb.and({ player, kind: 'friends' as const }))
    .orderBy('joined')
    .execute();
  const places: Place[] = [];
  for (const group of groups) {
    const all = await groupEntries(db, board, group.id);
    const at = all.findIndex(isOf(player));
    const below = at < 0 ? [] : all.slice(at + 1, at + 1 + PASSED_SHOWN).filter(({ key }) => key < until);
    places.push({
      group,
      total: all.length,
      me: all[at]?.entry,
      next: all[at - 1]?.entry,
      passed: below.map(({ entry }) => entry),
    });
  }
  return [...places, await worldPlace(db, board, player, until)];
}
