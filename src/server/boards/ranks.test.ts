import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { createRandom, randomIndex } from '../../core/random.ts';
import { betterRun } from '../../platform/storage/records.ts';
import { openStore } from '../store/open.ts';
import { addEntry, aheadSql, removeEntry, totalSql } from './ranks.ts';
import { beats, resultOfKey, sortKey } from './sort-key.ts';

it("sorts runs as the player's own records do, and gives each result back", () => {
  const score = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.double({ min: -1e15, max: 1e15, noNaN: true }));
  const result = fc.record({ won: fc.boolean(), score, ticks: fc.nat(1_000_000) });
  const run = ({ won, ...rest }) => ({ result: { ...rest, outcome: won ? 'won' : 'lost' } });
  fc.assert(
    fc.property(result, result, (a, b) => {
      const [held, challenger] = [run(a), run(b)];
      const [earlier, later] = [sortKey(a, 1, 'z'), sortKey(b, 2, 'a')];
      const isBetter = betterRun(held, challenger) === challenger;
      expect([later < earlier, beats(later, earlier)]).toEqual([isBetter, isBetter]);
      expect(resultOfKey(earlier)).toEqual({ ...a, score: a.score + 0 });
    }),
    { numRuns: 1000 },
  );
});

it('ranks as counting would, while a board grows, churns and empties', async () => {
  const data = mkdtempSync(join(tmpdir(), 'orbicade-ranks-'));
  const store = await openStore({ data });
  onTestFinished(() => store.close().then(() => rmSync(data, { recursive: true })));
  const random = createRandom(1);
  const sizes = [3, 12, 48];
  await store.write(async (db) => {
    const keys = [];
    let mostSpans = 0;
    for (let step = 0; step < 900 || keys.length > 0; step++) {
      if (step < 900 && (keys.length === 0 || randomIndex(random, 10) < (step < 400 ? 9 : 5))) {
        // Later players do better, as on a real board, which drains the old spans.
        const key = `${20_000 - 10 * step + randomIndex(random, 3000)} ${step}`;
        keys.push(key);
        await addEntry(db, { board: 'b', key, player: '', run: '' }, sizes);
      } else await removeEntry(db, 'b', keys.splice(randomIndex(random, Math.min(40, keys.length)), 1)[0]);
      const probe = keys[randomIndex(random, keys.length)] ?? '';
      const { rows } = await sql`select ${aheadSql('b', probe)} as ahead, ${totalSql('b')} as total,
        (select count(*) from spans where height = 3) as spans`.execute(db);
      expect(rows).toMatchObject([{ ahead: keys.filter((key) => key < probe).length, total: keys.length }]);
      mostSpans = Math.max(mostSpans, rows[0].spans);
    }
    expect(mostSpans).toBeGreaterThan(5);
    expect(await db.selectFrom('spans').selectAll().execute()).toEqual([]);
  });
});
