import { sql } from 'kysely';
import { LAST_DAY } from '../../api/boards.ts';
import type { Board, KeptOff, routes, StoredRun } from '../../api/index.ts';
import { dayAt, hasDaily } from '../../core/daily.ts';
import { findEntry } from '../../games/models.ts';
import { react } from '../gallery/reactions.ts';
import { galleryIdIn, visibleItem, visibleItemWithDocument } from '../gallery/visible.ts';
import { type Limits, MEGABYTE } from '../limits.ts';
import { currentPlayer } from '../players/tokens.ts';
import { overQuota, Refused } from '../refused.ts';
import { newId } from '../secrets.ts';
import type { Handler } from '../serve-route.ts';
import { documentColumns, textOf } from '../store/documents.ts';
import type { Database } from '../store/store.ts';
import type { Tables } from '../store/tables.ts';
import type { CheckedRun } from '../verifier/check-run.ts';
import { isCopy, type Likeness, marksOf } from '../verifier/likeness.ts';
import { bestOf, replaceBest } from './bests.ts';
import { findBoard } from './board-id.ts';
import { boardOfRun, notifyFriends } from './notices.ts';
import { placesOf } from './reading.ts';
import { resultOfKey, sortKey } from './sort-key.ts';
import { spendTicket } from './tickets.ts';

type Run = Omit<Tables['runs'], 'document'>;

/** A run that was under way at midnight still counts. */
const DAILY_GRACE_MS = 15 * 60_000;
const TIE_BREAKER_LENGTH = 6;
const DAYS_IN_STANDINGS = 7;
const MOST_SUSPECTS = 200;
const RUN_COLUMNS = [
  ...['id', 'player', 'board', 'key', 'level', 'options', 'day', 'league'],
  ...['keptOff', 'stars', 'signature', 'likeness', 'created', 'size'],
] as (keyof Run)[];

function refuseCopy(whose: string): never {
  throw new Refused('copied-run', `This run is ${whose}, or nearly the same.`);
}

function keptOffFor(checked: CheckedRun, day: number | undefined, now: number): KeptOff | null {
  if (checked.assisted) return 'assisted';
  if (checked.slowed) return 'slowed';
  if (day !== undefined) return [dayAt(now), dayAt(now - DAILY_GRACE_MS)].includes(day) ? null : 'not-today';
  return checked.hasBoardSeed ? null : 'other-seed';
}

/** Many students' bots start from the same code, so between bots only the very same run is a copy. */
async function refuseCopies(db: Database, player: string, { likeness, byBot }: CheckedRun): Promise<void> {
  const suspects = await db
    .selectFrom('runs')
    .select(['player', 'likeness'])
    .where('id', 'in', db.selectFrom('marks').select('run').where('mark', 'in', marksOf(likeness)))
    .where((eb) =>
      eb.or([
        eb('player', '!=', player),
        eb('league', '=', 'bots'),
        eb('keptOff', 'in', ['assisted', 'slowed', 'hidden']),
      ]),
    )
    .$if(byBot, (query) => query.where('league', '!=', 'bots').where('player', '!=', player))
    .limit(MOST_SUSPECTS)
    .execute();
  const original = suspects.find((run) => isCopy(likeness, JSON.parse(run.likeness) as Likeness));
  if (original)
    refuseCopy(original.player === player ? 'one that was kept off the boards' : "another player's");
}

/** Makes room by dropping the player's oldest runs that are no longer a best, or the best of a past daily. */
async function makeRoom(db: Database, player: string, size: number, limits: Limits): Promise<void> {
  const own = db.selectFrom('runs').where('player', '=', player);
  const held = await own
    .select([sql<number>`count(*)`.as('count'), sql<number>`coalesce(sum(size), 0)`.as('bytes')])
    .executeTakeFirstOrThrow();
  const isFull = (): boolean =>
    held.count >= limits.runs || held.bytes + size > limits.runMegabytes * MEGABYTE;
  const bests = db.selectFrom('bests').select('run').where('player', '=', player);
  const oldest = own.select(['id', 'size', 'board']).orderBy('created').limit(1);
  while (isFull()) {
    const spare =
      (await oldest.where('id', 'not in', bests).executeTakeFirst()) ??
      (await oldest.where('day', '<', dayAt(Date.now()) - DAYS_IN_STANDINGS).executeTakeFirst());
    if (!spare) overQuota(limits, held.count >= limits.runs ? 'runs' : 'runMegabytes');
    const best = await bestOf(db, spare.board, player);
    if (best?.run === spare.id) await replaceBest(db, best, undefined);
    await db.deleteFrom('runs').where('id', '=', spare.id).execute();
    held.count--;
    held.bytes -= spare.size;
  }
}

/** `earlierKey` is that of the player's best before this run. */
async function describe(db: Database, run: Run, earlierKey?: string): Promise<StoredRun> {
  const isBest = (await bestOf(db, run.board, run.player))?.run === run.id;
  const places = await placesOf(
    db,
    { id: run.board, league: run.league },
    run.player,
    isBest ? earlierKey : '',
  );
  return {
    id: run.id,
    score: resultOfKey(run.key).score,
    rank: run.keptOff ? null : (places.at(-1)?.me?.rank ?? null),
    board: boardOfRun(run),
    keptOff: run.keptOff ?? undefined,
    isBest,
    places,
  };
}

/** The key of the best that this run replaced, so that a repeated request gets the same answer. */
async function keyBefore(db: Database, { player, board, key, created }: Run): Promise<string | undefined> {
  const earlier = await db
    .selectFrom('runs')
    .select('key')
    .where((eb) => eb.and({ player, board }))
    .where('keptOff', 'is', null)
    .where('created', '<=', created)
    .where('key', '>', key)
    .orderBy('key')
    .limit(1)
    .executeTakeFirst();
  return earlier?.key;
}

export const sendRun: Handler<typeof routes.sendRun> = async (call, { store, verifier, limits }) => {
  const { level, replay, daily, ticket } = call.body;
  const player = call.player.id;
  const now = Date.now();
  const entry = findEntry(level);
  const itemId = galleryIdIn(level);
  if (!entry && !itemId) throw new Refused('wrong-level', 'This server has no such level.');
  if (daily && !(entry && hasDaily(entry)))
    throw new Refused('wrong-level', 'This level has no daily challenge.');
  const item = itemId ? await visibleItemWithDocument(store.db, itemId, player) : undefined;
  const checked = await verifier.run(player, 'checkRun', {
    level: item?.document ?? level,
    replay: textOf(replay),
  });
  const { likeness, result } = checked;
  if (daily && checked.options.length > 0)
    throw new Refused('wrong-level', 'A daily challenge has no options.');
  if (daily && checked.seed > LAST_DAY)
    throw new Refused('wrong-level', "A daily challenge's seed is its day.");

  const day = daily ? checked.seed : undefined;
  const league = checked.byBot ? 'bots' : ticket ? 'teams' : 'people';
  const board: Board = { level, options: checked.options, day, league };
  const keptOff = keptOffFor(checked, day, now);
  if (checked.isBuiltIn && !checked.byBot && !keptOff) refuseCopy("the built-in bot's");
  const proof: Likeness | undefined =
    item?.likeness && item.author !== player ? JSON.parse(item.likeness) : undefined;
  if (proof && !keptOff && isCopy(likeness, proof)) refuseCopy("the author's proof");

  const { run, earlierKey } = await store.write(async (db) => {
    await currentPlayer(db, player);
    if (item && (await visibleItem(db, item.id, player)).version !== item.version)
      throw new Refused('wrong-level', 'The level has just been changed.');
    const same = await db
      .selectFrom('runs')
      .select(RUN_COLUMNS)
      .where('signature', '=', likeness.signature)
      .execute();
    const own = same.find((run) => run.player === player);
    if (own) {
      call.foundExisting();
      return { run: own, earlierKey: await keyBefore(db, own) };
    }
    if (league === 'teams') {
      if (!(await spendTicket(db, ticket ?? '', result))) refuseCopy("another team's");
    } else if (same.length > 0) refuseCopy("another player's");
    else if (!keptOff) await refuseCopies(db, player, checked);

    const columns = documentColumns(checked.document);
    await makeRoom(db, player, columns.size, limits);
    const id = newId();
    const mate = same.find((other) => other.league === 'teams');
    const run: Run = {
      ...{ id, player, level, league, size: columns.size, created: now },
      board: await findBoard(db, board, player),
      keptOff: mate?.keptOff === 'hidden' ? 'hidden' : keptOff,
      key:
        mate?.key ??
        sortKey({ ...result, won: result.outcome === 'won' }, now, id.slice(0, TIE_BREAKER_LENGTH)),
      options: checked.options.join(),
      day: day ?? null,
      stars: checked.stars,
      signature: likeness.signature,
      likeness: JSON.stringify(likeness),
    };
    await db
      .insertInto('runs')
      .values({ ...run, ...columns })
      .execute();
    const marks = marksOf(likeness).map((mark) => ({ mark, run: id }));
    await db.insertInto('marks').values(marks).execute();
    if (run.keptOff) return { run };

    if (item && league !== 'bots')
      await react(db, item.id, player, result.outcome === 'won' ? { plays: 1, wins: 1 } : { plays: 1 });
    const held = await bestOf(db, run.board, player);
    if (held && held.key < run.key) return { run };
    const best = { board: run.board, player, key: run.key, run: id, stars: run.stars };
    await replaceBest(db, held, best);
    await notifyFriends(db, best, held?.key);
    return { run, earlierKey: held?.key };
  });
  return describe(store.db, run, earlierKey);
};
