import { isUnderWay } from '../../core/recording.ts';
import { cloneState } from '../../core/state.ts';
import type { SavedMoment } from '../../platform/storage/progress.ts';
import { dailyPath, levelPath, pathOf, RECEIVED_SLUG, shippedOf } from './activity.ts';
import { type Beginning, BUILD } from './beginning.ts';
import type { Host } from './host.ts';
import { newKey, type SavedVisit, storedVisit } from './saved-visit.ts';
import type { Visit } from './visit.ts';

/** With more bodies than this, running again from the start would keep the player waiting. */
const SNAPSHOT_FROM_BODIES = 400;

/** Keeps a visit saved, and keeps the browser's history and Continue pointing at it. */
export class Bookmark {
  private key = '';
  /** Where the run was saved before this visit took it up. The next save moves it from there. */
  private source?: SavedMoment;
  private isStored = false;
  private isOpen = false;
  private readonly host: Host;
  private readonly visit: Visit;

  constructor(host: Host, visit: Visit) {
    this.host = host;
    this.visit = visit;
  }

  open(beginning: Beginning, returning: boolean): void {
    const { kind, activity } = beginning;
    if (activity.kind === 'trial') return;
    const { saves } = this.host;
    const shipped = shippedOf(activity);
    this.isOpen = true;
    this.isStored = false;
    this.key = newKey(activity);
    this.source = kind === 'fresh' ? undefined : { key: beginning.key, hash: beginning.run.result().hash };
    this.save();
    this.host.remember(this.key, shipped && pathOf(shipped));
    const isContinued = kind === 'resumed' && saves.lastPlayed.peek()?.endsWith(beginning.key);
    if (isContinued || (shipped && !returning)) this.pointContinueHere();
    void saves.progress.tidy();
  }

  /** Leaves an offered run where it is. */
  decline(): void {
    this.source = undefined;
  }

  save(): void {
    const { visit, key } = this;
    if (!this.isOpen || visit.offered.peek()) return;
    const { progress } = this.host.saves;
    const saved = this.savedVisit();
    const { activity, recording, watching } = saved;
    const replaces = this.source;
    this.source = undefined;
    const isInAddress = shippedOf(activity) === activity && recording.result.ticks === 0 && !watching;
    if (isInAddress) {
      if (replaces) void progress.clear(replaces.key, replaces.hash);
      if (this.isStored) void progress.clear(key);
    } else {
      const { game, state, tick } = visit.run.peek();
      const isLarge = isUnderWay(recording.result) && game.bodies(state).count > SNAPSHOT_FROM_BODIES;
      const snapshot = isLarge && tick === recording.result.ticks;
      void progress.save(key, recording, {
        visit: storedVisit(saved),
        replaces,
        snapshot: snapshot ? { build: BUILD, tick, state: cloneState(state) } : undefined,
      });
    }
    this.isStored = !isInAddress;
  }

  pointContinueHere(): void {
    if (this.isOpen) void this.host.saves.setLastPlayed(this.continuePath());
  }

  close(): void {
    this.save();
    this.isOpen = false;
  }

  private savedVisit(): SavedVisit {
    const { activity, recording, memo } = this.visit;
    const own = { activity: activity.peek(), recording, memo: memo.value };
    const watching = this.visit.watching.peek();
    if (!watching || watching.subject === 'experiment') return own;
    const { run, ...watched } = watching;
    return { ...own, watching: { ...watched, tick: run.tick } };
  }

  /** This visit while its run goes on. After that, the next level or a new try. */
  private continuePath(): string {
    const { visit, key } = this;
    const shipped = shippedOf(visit.activity.peek());
    const { outcome } = visit.recording.result;
    const next = outcome === 'won' && visit.neighbour(1);
    if (next) return next.path;
    if (!shipped) return `${visit.model.game.id}/${RECEIVED_SLUG}?visit=${key}`;
    if (outcome !== 'unfinished')
      return shipped.kind === 'daily' ? dailyPath(shipped.entry) : levelPath(shipped.entry, shipped.options);
    const path = pathOf(shipped);
    return `${path}${path.includes('?') ? '&' : '?'}visit=${key}`;
  }
}
