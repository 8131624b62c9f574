import { spawnSync } from 'node:child_process';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { openStore } from '../../src/server/store/open.ts';
import { cleanEnvironment, startServer } from '../../tools/test-server.ts';
import { builtPackage } from '../built-package.ts';
import { accessTests } from './access.suite.ts';
import { boardTests } from './boards.suite.ts';
import { galleryTests } from './gallery.suite.ts';
import { groupTests } from './groups.suite.ts';
import { playerTests } from './players.suite.ts';
import { runningTests } from './running.suite.ts';

/** The whole API, against real servers. `newAddress` gives the `data` or `database` of an empty store. */
export function apiSuite(newAddress, ownTests) {
  const { cli, write, folder } = builtPackage();
  const server = {};
  let shared = {};
  beforeAll(async () => {
    write('dist/site/index.html', 'home');
    shared = await newAddress(folder);
    Object.assign(server, await startServer({ cli, ...shared, words: ['--log-level', 'debug'] }));
  }, 60_000);
  afterAll(() => server.stop?.());

  async function withStore(use, address = shared) {
    const store = await openStore(address);
    return use(store).finally(() => store.close());
  }

  const context = {
    /** One server for all the tests that do not stop or limit it. */
    server,
    folder,
    withStore,
    newAddress: () => newAddress(folder),
    async ownServer(options) {
      const own = await startServer({ cli, ...options });
      onTestFinished(() => own.stop('SIGKILL'));
      return own;
    },
    orbicade: (...words) =>
      spawnSync(process.execPath, [cli, ...words], {
        cwd: folder,
        encoding: 'utf8',
        env: cleanEnvironment(),
      }),
    /** Every row of every table, as text. */
    everyRow: (address) =>
      withStore(async ({ db }) => {
        const rows = [];
        for (const { name } of await db.introspection.getTables())
          for (const row of (await sql`select * from ${sql.table(name)}`.execute(db)).rows)
            rows.push(
              JSON.stringify([
                name,
                { ...row, document: row.document && Buffer.from(row.document).toString('hex') },
              ]),
            );
        return rows.sort().join('\n');
      }, address),
  };
  describe('players', () => playerTests(context));
  describe('boards', () => boardTests(context));
  describe('groups and classes', () => groupTests(context));
  describe('the gallery', () => galleryTests(context));
  describe('access', () => accessTests(context));
  describe('running it', () => runningTests(context));
  describe('this database', () => ownTests(context));
}
