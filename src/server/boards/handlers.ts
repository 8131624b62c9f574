import type { boardRoutes } from '../../api/boards.ts';
import type { QueryOf, routes } from '../../api/index.ts';
import { findEntry } from '../../games/models.ts';
import { galleryIdIn, visibleItem } from '../gallery/visible.ts';
import { membership } from '../groups/members.ts';
import { notFound } from '../refused.ts';
import type { Handlers } from '../serve-route.ts';
import { unpack } from '../store/documents.ts';
import type { Database } from '../store/store.ts';
import { findBoard, optionsIn } from './board-id.ts';
import { noticesFor } from './notices.ts';
import { type FoundBoard, groupPage, placesOf, worldPage, worldRank } from './reading.ts';
import { sendRun } from './send-run.ts';

async function boardAskedFor(
  db: Database,
  level: string,
  { options, day, league }: QueryOf<typeof routes.places, 'read'>,
  viewer?: string,
): Promise<FoundBoard> {
  return { id: await findBoard(db, { level, options: optionsIn(options), day, league }, viewer), league };
}

/** As a friend or as their teacher. */
async function seesResultsOf(db: Database, viewer: string, player: string): Promise<boolean> {
  const shared = await db
    .selectFrom('members as own')
    .innerJoin('groups', 'groups.id', 'own.groupId')
    .innerJoin('members', 'members.groupId', 'own.groupId')
    .select('id')
    .where((eb) => eb.and({ 'own.player': viewer, 'members.player': player }))
    .where((eb) => eb.or({ kind: 'friends' as const, 'own.owner': 1 }))
    .executeTakeFirst();
  return shared !== undefined;
}

export const boardHandlers: Handlers<typeof boardRoutes> = {
  sendRun,

  async run({ params, player }, { store: { db } }) {
    const run =
      (await db
        .selectFrom('runs')
        .innerJoin('players', 'players.id', 'runs.player')
        .select(['player', 'level', 'keptOff', 'listed', 'banned', 'document'])
        .where('runs.id', '=', params.run)
        .executeTakeFirst()) ?? notFound();
    if (run.player === player?.id) return unpack(run);
    const itemId = galleryIdIn(run.level);
    const game = itemId
      ? (await visibleItem(db, itemId, player?.id)).game
      : findEntry(run.level)?.model.game.id;
    // An attempt at a mission is the answer to somebody's homework.
    if (run.keptOff || run.banned || game === 'lab') notFound();
    return run.listed || (player && (await seesResultsOf(db, player.id, run.player)))
      ? unpack(run)
      : notFound();
  },

  async board({ params, query, player }, { store: { db } }) {
    const board = await boardAskedFor(db, params.level, query, player?.id);
    if (!query.group) return worldPage(db, board, query, player?.id);
    return groupPage(db, board, query, await membership(db, query.group, player?.id ?? notFound()));
  },

  async rank({ params, query, player }, { store: { db } }) {
    const { total, own } = await worldRank(
      db,
      (await boardAskedFor(db, params.level, query, player.id)).id,
      player.id,
    );
    return { rank: own?.rank ?? null, total };
  },

  places: async ({ params, query, player }, { store: { db } }) => ({
    places: await placesOf(db, await boardAskedFor(db, params.level, query, player.id), player.id),
  }),

  notices: async ({ player }, { store }) => ({ notices: await noticesFor(store.db, player.id) }),

  dismissNotices: ({ player, query }, { store }) =>
    store.write((db) =>
      db.deleteFrom('notices').where('player', '=', player.id).where('time', '<=', query.until).execute(),
    ),
};
