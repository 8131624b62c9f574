import type { Board, Notice } from '../../api/index.ts';
import type { Database } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';
import { optionsIn } from './board-id.ts';
import { beats, resultOfKey } from './sort-key.ts';

const MOST_SHOWN = 50;

export function boardOfRun({ level, options, day, league }: Pick<Tables['runs'], keyof Board>): Board {
  return { level, options: optionsIn(options), day: day ?? undefined, league };
}

/** Tells each friend whom a new best has overtaken, and forgets the notices that it answers. */
export async function notifyFriends(db: Database, best: Tables['bests'], earlierKey?: string): Promise<void> {
  const { board, player, key, run } = best;
  const friends = await db
    .selectFrom('members as own')
    .innerJoin('groups', 'groups.id', 'own.groupId')
    .innerJoin('members', 'members.groupId', 'own.groupId')
    .innerJoin('bests', (join) => join.onRef('bests.player', '=', 'members.player').on('board', '=', board))
    .select(['members.player', 'members.groupId', 'key'])
    .where((eb) => eb.and({ 'own.player': player, kind: 'friends' as const }))
    .where('key', '>', key)
    .execute();
  for (const friend of friends) {
    if (!beats(key, friend.key) || (earlierKey && beats(earlierKey, friend.key))) continue;
    const news = { groupId: friend.groupId, run, time: Date.now() };
    await db
      .deleteFrom('notices')
      .where((eb) => eb.and({ player, board, friend: friend.player }))
      .execute();
    await db
      .insertInto('notices')
      .values({ player: friend.player, board, friend: player, ...news })
      .onConflict((row) => row.columns(['player', 'board', 'friend']).doUpdateSet(news))
      .execute();
  }
}

export async function noticesFor(db: Database, player: string): Promise<Notice[]> {
  const rows = await db
    .selectFrom('notices')
    .innerJoin('groups', 'groups.id', 'notices.groupId')
    .innerJoin('members', (join) =>
      join.onRef('members.groupId', '=', 'groups.id').onRef('members.player', '=', 'friend'),
    )
    .innerJoin('players', 'players.id', 'notices.friend')
    .innerJoin('runs', 'runs.id', 'notices.run')
    .select(['time', 'friend', 'run', 'key', 'level', 'options', 'day', 'league'])
    .select(['groups.id as groupId', 'groups.name as groupName', 'members.name'])
    .where((eb) => eb.and({ 'notices.player': player, banned: 0 }))
    .where('keptOff', 'is', null)
    .orderBy('time', 'desc')
    .limit(MOST_SHOWN)
    .execute();
  return rows.map((row) => ({
    id: row.run,
    time: row.time,
    group: { id: row.groupId, name: row.groupName },
    player: { id: row.friend, name: row.name },
    board: boardOfRun(row),
    score: resultOfKey(row.key).score,
    run: row.run,
  }));
}
