import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { caller, newGroup, newPlayer, newPlayers } from './client.ts';
import { nextWin, ONE_SHOT, sending } from './runs.ts';
import { apiSuite } from './suite.ts';

apiSuite(
  (folder) => ({ data: mkdtempSync(join(folder, 'data-')) }),
  ({ ownServer, newAddress }) => {
    it.skipIf(process.platform !== 'linux')(
      'answers 503 while the disk is full, and goes on when there is room',
      async () => {
        const address = await newAddress();
        const server = await ownServer(address);
        const ada = await newPlayer(server);
        const request = sending(ONE_SHOT, nextWin());
        const limitFiles = (bytes) =>
          execFileSync('prlimit', ['--pid', String(server.process.pid), `--fsize=${bytes}:`]);
        limitFiles(statSync(join(address.data, 'orbicade.db-wal')).size + 10_000);
        expect([await ada.outcome('sendRun', request), await ada.outcome('me')]).toEqual([
          'unavailable',
          200,
        ]);
        limitFiles('unlimited');
        expect(await ada.outcome('sendRun', request)).toBe(201);
      },
    );

    it('leaves a deleted name in none of its files', async () => {
      const { data } = await newAddress();
      const [teacher, ...students] = await newPlayers(await ownServer({ data }), 4);
      const { params } = await newGroup('class', teacher, ...students);
      const deletions = {
        'Member 1': () => students[0].deleteMe(),
        'Member 2': () => teacher.removeMember({ params: { ...params, player: students[1].id } }),
        'Member 3': () => teacher.deleteGroup({ params }),
      };
      const filesWith = (name) =>
        readdirSync(data).filter((file) => readFileSync(join(data, file)).includes(name));
      for (const [name, remove] of Object.entries(deletions)) {
        expect(filesWith(name)).not.toEqual([]);
        await remove();
        expect(filesWith(name)).toEqual([]);
      }
    });

    it('acknowledges nothing while its file is gone, and goes on when it is back', async () => {
      const { data } = await newAddress();
      const server = await ownServer({ data });
      const ada = await newPlayer(server);
      renameSync(data, `${data}-moved`);
      for (const name of ['health', 'createPlayer'])
        expect(await caller(server).outcome(name)).toBe('unavailable');
      renameSync(`${data}-moved`, data);
      expect([await ada.outcome('health'), await ada.outcome('drawName')]).toEqual([200, 200]);
    });
  },
);
