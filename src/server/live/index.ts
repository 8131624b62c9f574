import { randomInt } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { routes } from '../../api/index.ts';
import { writeDocument } from '../../documents/files.ts';
import { arcadeCatalog } from '../../games/arcade.ts';
import { roomCodeIn } from '../../live/code.ts';
import { Room, type RoomHost } from '../../live/room.ts';
import { levelsFor } from '../../live/setup.ts';
import { issueTickets } from '../boards/tickets.ts';
import { guessing, networkOf } from '../guesses.ts';
import { isOwnRequest } from '../origin.ts';
import { drawName } from '../players/names.ts';
import { Refused } from '../refused.ts';
import { serveRoute } from '../serve-route.ts';
import type { Services } from '../services.ts';
import { Rooms } from './rooms.ts';

const SEEDS = 1_000_000;

function hostOf({ verifier, store }: Services, code: string): RoomHost {
  return {
    catalog: arcadeCatalog,
    nowMs: () => performance.now(),
    drawSeed: () => randomInt(SEEDS),
    drawName,
    issueTickets: (result, seats) => issueTickets(store, result, seats),
    async rerun(recording) {
      try {
        await verifier.run(`room ${code}`, 'reproduce', {
          replay: writeDocument({ kind: 'replay', recording }),
        });
        return true;
      } catch (error) {
        if (error instanceof Refused && error.retryAfterSeconds === undefined) return false;
        throw error;
      }
    },
  };
}

/** Adds the rooms' two routes and their WebSockets to a server that is not yet listening. */
export async function addLivePlay(
  app: FastifyInstance,
  services: Services,
  settings: { redis?: string; host: string; publicUrl?: string },
): Promise<void> {
  const rooms = await Rooms.open(settings.redis, app.log);
  const open = new Set<{ network: string }>();
  serveRoute(
    app,
    services,
    routes.createRoom,
    async ({ body: { key, kind, level }, address }, { limits }) => {
      const entry = levelsFor(arcadeCatalog, kind).find(({ id }) => id === level);
      if (!entry) throw new Refused('wrong-level', 'That level cannot be played in this kind of room.');
      const place = { network: networkOf(address) };
      const fromThere = [...open].filter(({ network }) => network === place.network).length;
      if (open.size >= limits.rooms || fromThere >= limits.roomsPerAddress)
        throw new Refused('busy', 'There are too many rooms just now. Try again soon.', {
          retryAfterSeconds: 60,
        });
      const openRoom = (code: string): Room => {
        open.add(place);
        return new Room(hostOf(services, code), kind, entry);
      };
      return rooms.create(key, openRoom, () => open.delete(place));
    },
  );
  serveRoute(app, services, routes.joinRoom, ({ body, address }) =>
    guessing(services, address, async () => {
      const code = roomCodeIn(body.code);
      return code ? rooms.join(body.key, code) : undefined;
    }),
  );
  app.server.on('upgrade', (request, socket, head) =>
    isOwnRequest(request.headers, settings) ? rooms.sockets.upgrade(request, socket, head) : socket.destroy(),
  );
  app.addHook('preClose', () => rooms.close());
}
