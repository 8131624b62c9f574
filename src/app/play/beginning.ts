import { dequal } from 'dequal';
import { type CatalogEntry, writtenLevel } from '../../core/catalog.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import type { GameModel } from '../../core/model.ts';
import { isUnderWay, type Recording } from '../../core/recording.ts';
import { t } from '../../core/words.ts';
import { Run, rulesMismatch } from '../../timeline/run.ts';
import { takeSnapshot } from '../../timeline/snapshots.ts';
import { differencesOf } from '../../timeline/verify.ts';
import { dayNow } from '../daily.ts';
import { type Activity, type CheckedRun, randomSeed, type Shipped, shippedOf, startOf } from './activity.ts';
import type { Host } from './host.ts';
import { type KeyedVisit, prefixOf, type SavedVisit, savedVisits } from './saved-visit.ts';

/** How a visit begins, once the address and the saves have been consulted. */
export type Beginning =
  | { kind: 'fresh'; activity: Activity }
  /** An earlier visit left this run unfinished. It stays that visit's until the player resumes it. */
  | { kind: 'offered'; activity: Activity; key: string; run: Run; memo?: unknown }
  /** A reload, Back or Continue has named this very visit. */
  | {
      kind: 'resumed';
      activity: Activity;
      key: string;
      run: Run;
      memo?: unknown;
      watching: SavedVisit['watching'];
    };

/** What the address of a shipped level asks for. What it leaves out, a saved run may decide. */
export interface Wish {
  entry: CatalogEntry;
  daily: boolean;
  seed?: number;
  options?: string[];
}

/** The address of this module changes with every build, as may the private shape of a state. */
export const BUILD = import.meta.url;
/** From a snapshot this near its end, a run is brought back without keeping the player waiting. */
const NEAR_TICKS = 300;

/** A run that has been checked can be watched again and again with no wait. */
const checkedRuns = new WeakMap<Recording, Run>();

/** Runs a recording again, and compares the result with the one that it claims. Undefined if the user cancels. */
export async function checkRun(
  host: Host,
  { game }: GameModel,
  claimed: Recording,
): Promise<(CheckedRun & { run: Run }) | undefined> {
  const run = checkedRuns.get(claimed) ?? (await host.loadRun(game, claimed));
  if (!run) return undefined;
  run.seek(run.length);
  const recording = run.recording();
  checkedRuns.set(recording, run);
  const differences = differencesOf(claimed, recording.result);
  return { run, recording, mismatch: differences.length > 0 ? differences : undefined };
}

async function fromSnapshot(
  host: Host,
  { game }: GameModel,
  { key, recording }: KeyedVisit,
): Promise<Run | undefined> {
  const snapshot = await host.saves.progress.snapshot(key, BUILD);
  const { ticks, hash } = recording.result;
  if (!snapshot || snapshot.tick > ticks || ticks - snapshot.tick > NEAR_TICKS) return undefined;
  const run = Run.from(game, recording);
  run.adoptSnapshots([takeSnapshot(snapshot.tick, snapshot.state)]);
  run.seek(ticks);
  return run.result().hash === hash ? run : undefined;
}

/** The saved run at its last tick, if it comes out as it was saved. If it does not, it is set aside. */
async function restore(host: Host, model: GameModel, saved: KeyedVisit): Promise<Run | undefined> {
  if (!rulesMismatch(model.game, saved.recording)) {
    const quick = await fromSnapshot(host, model, saved);
    if (quick) return quick;
    const checked = await checkRun(host, model, saved.recording);
    if (!checked?.mismatch) return checked?.run;
  }
  await host.saves.progress.setAside(saved.key);
  host.tell(t('Your saved run no longer plays as it did, so you start afresh. Backups still hold it.'));
  return undefined;
}

/** The visit that was saved under `key`, unless another has taken its run up since. */
export async function resumeVisit(host: Host, model: GameModel, key: string): Promise<Beginning | undefined> {
  const saved = (await savedVisits(host.saves.progress, model, key)).find((visit) => visit.key === key);
  const run = saved && (await restore(host, model, saved));
  return (
    run && { kind: 'resumed', activity: saved.activity, key, run, memo: saved.memo, watching: saved.watching }
  );
}

async function offer(
  host: Host,
  model: GameModel,
  prefix: string,
  fits: (saved: KeyedVisit) => boolean,
): Promise<Beginning | undefined> {
  const visits = await savedVisits(host.saves.progress, model, prefix);
  const saved = visits.find((visit) => isUnderWay(visit.recording.result) && fits(visit));
  const run = saved && (await restore(host, model, saved));
  return run && { kind: 'offered', activity: saved.activity, key: saved.key, run, memo: saved.memo };
}

function grants(shipped: Shipped | undefined, { entry, daily, seed, options }: Wish): boolean {
  if (shipped?.entry.id !== entry.id) return false;
  if (shipped.kind === 'daily') return daily && shipped.day === (seed ?? dayNow());
  return (
    !daily &&
    shipped.seed === (seed ?? shipped.seed) &&
    dequal(shipped.options.toSorted(), (options ?? shipped.options).toSorted())
  );
}

/** An unfinished run that grants the wish. */
export function offerShipped(host: Host, wish: Wish): Promise<Beginning | undefined> {
  return offer(host, wish.entry.model, wish.entry.id, ({ activity }) => grants(shippedOf(activity), wish));
}

export function freshShipped({ entry, daily, seed, options = [] }: Wish): Beginning {
  if (daily) return { kind: 'fresh', activity: { kind: 'daily', entry, day: dayNow() } };
  const usualSeed = entry.shipped.shuffled ? randomSeed() : writtenLevel(entry).seed;
  return { kind: 'fresh', activity: { kind: 'level', entry, seed: seed ?? usualSeed, options } };
}

/** Another day's challenge can be finished but not begun: its address then opens today's. */
export async function beginShipped(host: Host, wish: Wish): Promise<Beginning> {
  const { entry, daily, seed } = wish;
  const offered = await offerShipped(host, wish);
  if (offered) return offered;
  return daily && seed !== undefined ? beginShipped(host, { entry, daily }) : freshShipped(wish);
}

/** What a link or file holds always comes first. An unfinished run on the same layout is offered beside it. */
export async function beginReceived(host: Host, model: GameModel, activity: Activity): Promise<Beginning> {
  const { level, seed } = startOf(activity);
  const wanted = fingerprint(model.game, level);
  const offered = await offer(
    host,
    model,
    prefixOf(activity),
    ({ recording }) => recording.seed === seed && fingerprint(model.game, recording.level) === wanted,
  );
  return offered ? { ...offered, activity } : { kind: 'fresh', activity };
}
