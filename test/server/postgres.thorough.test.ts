import { sql } from 'kysely';
import { afterAll, describe, expect, it } from 'vitest';
import { skipPostgres, startPostgres } from '../../tools/services.ts';
import { caller, newPlayer } from './client.ts';
import { nextWin, ONE_SHOT, sending } from './runs.ts';
import { apiSuite } from './suite.ts';

describe.skipIf(skipPostgres)('on PostgreSQL', () => {
  let started = undefined as ReturnType<typeof startPostgres> | undefined;
  const postgres = () => {
    started ??= startPostgres();
    return started;
  };
  afterAll(async () => (await started)?.stop());

  apiSuite(
    async () => ({ database: await (await postgres()).newDatabase() }),
    ({ server, withStore }) => {
      it('stores nothing of a run when the disk is full, and takes it once there is room', async () => {
        const ada = await newPlayer(server);
        const request = sending(ONE_SHOT, nextWin());
        const run = (statements) => withStore(({ db }) => sql.raw(statements).execute(db));
        // The error that PostgreSQL gives for a full disk, halfway through the write.
        await run(`create function full_disk() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
          create trigger full_disk before insert on entries execute function full_disk()`);
        expect([await ada.outcome('sendRun', request), await ada.outcome('me')]).toEqual([
          'unavailable',
          200,
        ]);
        await run('drop function full_disk cascade');
        expect(await ada.outcome('sendRun', request)).toBe(201);
      });

      it('answers 503 while the database is down, and has all that it acknowledged when it is back', async () => {
        const ada = await newPlayer(server);
        const { id } = await ada.sendRun(sending(ONE_SHOT, nextWin()));
        await (await postgres()).crash();
        for (const name of ['health', 'createPlayer', 'me'])
          expect(await ada.outcome(name)).toBe('unavailable');
        expect((await fetch(server.url)).status).toBe(200);
        await (await postgres()).restart();
        expect(await caller(server).outcome('run', { params: { run: id } })).toBe(200);
        expect(await ada.outcome('sendRun', sending(ONE_SHOT, nextWin()))).toBe(201);
      });
    },
  );
});
