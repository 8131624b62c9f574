import { normalizeIP } from '@fastify/rate-limit';
import { Refused } from './refused.ts';
import { hashOf } from './secrets.ts';
import type { Services } from './services.ts';

const WINDOW_MS = 60_000;
const IPV6_SUBNET = 64;

/** One machine can use every address of its IPv6 subnet. */
export function networkOf(address: string): string {
  return normalizeIP(address, IPV6_SUBNET);
}

/**
 * Looks up a code that someone typed. Only misses count, so a whole school can join at once. They
 * are counted in the database, so that more processes do not allow more guesses.
 */
export async function guessing<Found>(
  { store, limits }: Services,
  address: string,
  find: () => Promise<Found | undefined>,
): Promise<Found> {
  const who = hashOf(networkOf(address));
  const now = Date.now();
  const misses = await store.db.selectFrom('misses').selectAll().where('who', '=', who).executeTakeFirst();
  if (misses && misses.expires > now && misses.count >= limits.wrongCodesPerMinute)
    throw new Refused(
      'too-many-requests',
      'Too many wrong codes were tried from this network. Wait a minute.',
      { retryAfterSeconds: Math.ceil((misses.expires - now) / 1000) },
    );
  const found = await find();
  if (found !== undefined) return found;
  await store.write(async (db) => {
    await db.deleteFrom('misses').where('expires', '<=', now).execute();
    await db
      .insertInto('misses')
      .values({ who, count: 1, expires: now + WINDOW_MS })
      .onConflict((row) => row.column('who').doUpdateSet((eb) => ({ count: eb('misses.count', '+', 1) })))
      .execute();
  });
  return unknownCode();
}

export function unknownCode(): never {
  throw new Refused('unknown-code', 'That code is not right, or is no longer in use.');
}
