import { mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { caller, newPlayer } from './client.ts';
import { apiSuite } from './suite.ts';

apiSuite(
  (folder) => ({ data: mkdtempSync(join(folder, 'data-')) }),
  ({ ownServer, newAddress }) => {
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
