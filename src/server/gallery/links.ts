import type { Routes } from '../../api/index.ts';
import { currentPlayer } from '../players/tokens.ts';
import { checkQuota, notFound } from '../refused.ts';
import { hashOf, newId, SHORT_ID_LENGTH } from '../secrets.ts';
import type { Handlers } from '../serve-route.ts';
import { countOf } from '../store/count.ts';
import { checkDocumentQuota, documentColumns, textOf, unpack } from '../store/documents.ts';

export const linkHandlers: Handlers<Pick<Routes, 'shorten' | 'link'>> = {
  async shorten({ body, player: { id: player }, foundExisting }, { store, verifier, limits }) {
    const columns = documentColumns(
      await verifier.run(player, 'checkLink', { document: textOf(body.document) }),
    );
    const hash = hashOf(columns.document.toString('base64'));
    return store.write(async (db) => {
      await currentPlayer(db, player);
      const same = await db
        .selectFrom('links')
        .select('id')
        .where((eb) => eb.and({ player, hash }))
        .executeTakeFirst();
      if (same) {
        foundExisting();
        return same;
      }
      // Links that were handed out must go on working, so none is dropped to make room.
      checkQuota(await countOf(db, 'links', { player }), limits, 'links');
      const id = newId(SHORT_ID_LENGTH);
      await db
        .insertInto('links')
        .values({ id, player, hash, hidden: 0, created: Date.now(), ...columns })
        .execute();
      await checkDocumentQuota(db, player, limits);
      return { id };
    });
  },

  async link({ params }, { store }) {
    const link = await store.db
      .selectFrom('links')
      .innerJoin('players', 'players.id', 'links.player')
      .select('document')
      .where((eb) => eb.and({ 'links.id': params.link, hidden: 0, banned: 0 }))
      .executeTakeFirst();
    return unpack(link ?? notFound());
  },
};
