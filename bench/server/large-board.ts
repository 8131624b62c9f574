import { sql } from 'kysely';
import { createRandom, randomIndex } from '../../src/core/random.ts';
import { findBoard } from '../../src/server/boards/board-id.ts';
import { SPAN_SIZES } from '../../src/server/boards/ranks.ts';
import { hashOf } from '../../src/server/secrets.ts';
import { openStore, type StoreAddress } from '../../src/server/store/open.ts';
import type { TestServer } from '../../tools/test-server.ts';
import { atMost, figure, median, type Row } from '../measure.ts';
import { ask } from './http.ts';

const LEVEL = 'bubble-trouble/classic';
const SIZES = [100_000, 1_000_000];
const SAMPLED_PLAYERS = 500;
const WARM_UP = 300;
const ROUNDS = 1500;

/** The nth best player's id and sort key, as SQL. Ids are scattered, as real ones are. */
const ID = `'p' || cast((cast(n as bigint) * 48271) % 2147483647 as text)`;
const KEY = `'04' || cast(100000000000000 + n as text) || '00100' || '00000000000' || 'bbbbbb'`;

/**
 * The hardest case: every run is another player's best on one board, and every span is full. Rows are made
 * in SQL, with empty replays, since sending a million would take hours. Returns some players' ranks and keys.
 */
async function fill(
  address: StoreAddress,
  size: number,
  seed: number,
): Promise<{ n: number; key: string }[]> {
  const store = await openStore(address);
  const board = await findBoard(store.db, { level: LEVEL, options: [], league: 'people' });
  const random = createRandom(seed);
  const sampled = [
    ...new Set(Array.from({ length: SAMPLED_PLAYERS }, () => randomIndex(random, size - 100))),
  ];
  const statements = [
    `create table made as with recursive count(n) as (select 0 union all select n + 1 from count where n < ${size - 1})
      select n, ${ID} as id, ${KEY} as key from count`,
    `insert into players select id, 'Amber Comet 42', 1, 0, 0 from made order by id`,
    `insert into runs select id, id, '${board}', key, '${LEVEL}', '', null, 'people', null, 0, id, '', 0, 0, '' from made order by id`,
    `insert into bests select '${board}', id, key, id, 0 from made order by id`,
    `insert into entries select '${board}', key, id, id from made`,
    ...SPAN_SIZES.map(
      (span, below) => `insert into spans select '${board}', ${below + 1}, case n when 0 then '' else key end,
        case when n + ${span} > ${size} then ${size} - n else ${span} end from made where n % ${span} = 0`,
    ),
  ];
  if (!address.database) await sql`pragma cache_size = -500000`.execute(store.db);
  const players = await store.write(async (db) => {
    for (const statement of statements) await sql.raw(statement).execute(db);
    const { rows } = await sql<{
      n: number;
      id: string;
      key: string;
    }>`select * from made where n in (${sql.join(sampled)})`.execute(db);
    await db
      .insertInto('tokens')
      .values(rows.map(({ n, id }) => ({ hash: hashOf(`token${n}`), player: id, created: 0 })))
      .execute();
    await sql`drop table made`.execute(db);
    return rows;
  });
  if (address.database) await sql`analyze`.execute(store.db);
  await store.close();
  return players;
}

export async function* largeBoard(
  name: string,
  newAddress: () => Promise<StoreAddress>,
  serve: (address: StoreAddress, words: string[]) => Promise<TestServer>,
  seed: number,
): AsyncGenerator<Row> {
  const servers = [];
  for (const size of SIZES) {
    const address = await newAddress();
    const players = await fill(address, size, seed);
    servers.push({
      players,
      server: await serve(address, ['--limit', 'readsPerMinute=1000000']),
      times: [[], [], [], []] as number[][],
    });
  }
  for (let round = 0; round < WARM_UP + ROUNDS; round++)
    for (const { server, players, times } of servers) {
      const { n, key } = players[round % players.length];
      const requests = [
        { path: 'health', holds: '"ok"' },
        { path: `boards/${LEVEL}`, holds: '"rank":20,' },
        { path: `boards/${LEVEL}?after=${key}`, holds: `[{"rank":${n + 2},` },
        { path: `ranks/${LEVEL}`, token: `token${n}`, holds: `"rank":${n + 1},` },
      ];
      // Each takes its turn to go first, since a request after a pause is slower.
      for (let turn = 0; turn < requests.length; turn++) {
        const index = (round + turn) % requests.length;
        const { path, token, holds } = requests[index];
        const started = performance.now();
        const reply = await ask(`${server.url}api/${path}`, token);
        if (round >= WARM_UP) times[index].push(performance.now() - started);
        if (!reply.includes(holds)) throw new Error(`${path} should hold ${holds}: ${reply}`);
      }
    }
  for (const { server } of servers) await server.stop();
  const [small, large] = servers.map(({ times }) => times.map(median));
  for (const [at, what] of [
    "A board's first page",
    'A page from anywhere in it',
    "A player's rank",
  ].entries()) {
    const [cost, health] = [large[at + 1], large[0]];
    yield {
      measure: `${what} at a million runs ÷ the health check, ${name}`,
      ...atMost(cost / health, 3, '×'),
      detail: `${figure(cost)} ms against ${figure(health)} ms, over HTTP`,
    };
    yield {
      measure: `${what} at a million runs ÷ at 100,000, ${name}`,
      ...atMost(cost / small[at + 1], 2, '×'),
    };
  }
}
