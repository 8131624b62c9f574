import type { Me } from '../../api/index.ts';
import type { playerRoutes } from '../../api/players.ts';
import { relist } from '../boards/bests.ts';
import { issueShortLivedCode, redeemCode } from '../codes.ts';
import { unknownCode } from '../guesses.ts';
import { newId } from '../secrets.ts';
import type { Handlers } from '../serve-route.ts';
import { deletePlayer, everythingAbout } from './data.ts';
import { drawName } from './names.ts';
import { currentPlayer, issueToken, type Player } from './tokens.ts';

function meOf({ id, name, listed }: Pick<Player, 'id' | 'name' | 'listed'>): Me {
  return { id, name, listed: Boolean(listed) };
}

export const playerHandlers: Handlers<typeof playerRoutes> = {
  createPlayer: ({ body }, { store, limits }) =>
    store.write(async (db) => {
      const player = {
        id: newId(),
        name: drawName(),
        listed: Number(body.listed),
        banned: 0,
        created: Date.now(),
      };
      await db.insertInto('players').values(player).execute();
      return { ...meOf(player), token: await issueToken(db, player.id, limits.devices) };
    }),

  me: async ({ player }) => meOf(player),

  changeMe: ({ player, body }, { store }) =>
    store.write(async (db) => {
      await db
        .updateTable('players')
        .set({ listed: Number(body.listed) })
        .where('id', '=', player.id)
        .execute();
      await relist(db, player.id);
      return meOf(await currentPlayer(db, player.id));
    }),

  async drawName({ player }, { store }) {
    const name = drawName();
    await store.write((db) => db.updateTable('players').set({ name }).where('id', '=', player.id).execute());
    return meOf({ ...player, name });
  },

  makeDeviceCode: ({ player }, { store }) =>
    store.write((db) => issueShortLivedCode(db, { kind: 'device', player: player.id })),

  addDevice: ({ body, address }, services) =>
    redeemCode(services, address, body.code, async (db, code) => {
      if (code.kind !== 'device' || !code.player) unknownCode();
      const token = await issueToken(db, code.player, services.limits.devices);
      return { ...meOf(await currentPlayer(db, code.player)), token };
    }),

  signOut: ({ player }, { store }) =>
    store.write((db) => db.deleteFrom('tokens').where('hash', '=', player.tokenHash).execute()),

  downloadMe: async ({ player }, { store }) =>
    (await everythingAbout(store.db, player.id, meOf(player))) as never,

  deleteMe: ({ player }, { store }) => store.erase((db) => deletePlayer(db, player.id)),
};
