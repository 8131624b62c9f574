import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { StoreAddress } from '../../src/server/store/open.ts';
import { bundleForNode } from '../../tools/bundle.ts';
import { skipPostgres, startPostgres } from '../../tools/services.ts';
import { startServer, type TestServer } from '../../tools/test-server.ts';
import type { Row, Section } from '../measure.ts';
import { checking } from '../server/checking.ts';
import { largeBoard } from '../server/large-board.ts';
import { school } from '../server/school.ts';

const FOLDER = resolve('.cache/bench-server');
/** `SERVER_BENCH=checking,sqlite-school` measures only those parts. */
const wants = (part: string): boolean => (process.env.SERVER_BENCH ?? part).split(',').includes(part);

function serve(address: StoreAddress, words: string[] = []): Promise<TestServer> {
  return startServer({ cli: join(FOLDER, 'node/cli.js'), ...address, words });
}

async function* onStore(
  name: string,
  part: string,
  newAddress: () => Promise<StoreAddress>,
  seed: number,
): AsyncGenerator<Row> {
  if (wants(`${part}-school`)) yield school(name, await serve(await newAddress()), seed);
  if (wants(`${part}-board`)) yield* largeBoard(name, newAddress, serve, seed);
}

async function* figures(seed: number): AsyncGenerator<Row> {
  if (wants('checking')) yield* checking(join(FOLDER, 'node'), seed);
  yield* onStore('SQLite', 'sqlite', async () => ({ data: mkdtempSync(join(FOLDER, 'data-')) }), seed);
  if (skipPostgres) return;
  const postgres = await startPostgres();
  try {
    yield* onStore('PostgreSQL', 'postgres', async () => ({ database: await postgres.newDatabase() }), seed);
  } finally {
    await postgres.stop();
  }
}

export const measure: Section = async (seed) => {
  await bundleForNode(join(FOLDER, 'node'));
  mkdirSync(join(FOLDER, 'site'), { recursive: true });
  writeFileSync(join(FOLDER, 'site/index.html'), '');
  const rows: Row[] = [];
  try {
    for await (const row of figures(seed)) {
      console.error(`${row.measure}: ${row.result}${row.detail ? ` (${row.detail})` : ''}`);
      rows.push(row);
    }
  } finally {
    rmSync(FOLDER, { recursive: true });
  }
  return rows;
};
