import { batch, computed, signal } from '@preact/signals';
import type { CatalogEntry } from '../../core/catalog.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import type { GameModel } from '../../core/model.ts';
import { originOf } from '../../core/origin.ts';
import type { Recording } from '../../core/recording.ts';
import { t } from '../../core/words.ts';
import type { Memo } from '../../games/view-contract.ts';
import { Run } from '../../timeline/run.ts';
import { type Bests, loadBests } from '../bests.ts';
import { dayNow } from '../daily.ts';
import { lookWorn } from '../rewards/wardrobe.ts';
import {
  type Activity,
  type CheckedRun,
  levelPath,
  neighbourOf,
  raceOn,
  shippedOf,
  startOf,
} from './activity.ts';
import { type Beginning, checkRun, freshShipped, offerShipped, type Wish } from './beginning.ts';
import { book, slotOf } from './booking.ts';
import { Bookmark } from './bookmark.ts';
import type { Host } from './host.ts';
import type { SavedVisit, Subject } from './saved-visit.ts';

export type Phase = 'briefing' | 'playing' | 'paused' | 'won' | 'lost';

/** A run in the replay viewer. The inspector's experiments are made on the spot, and are not saved. */
export type Watching = ({ subject: Subject; run: Run } & CheckedRun) | { subject: 'experiment'; run: Run };

/**
 * One stay at a level: what is being played, the player's own run, and any other that is being watched.
 * It saves and books runs, and knows nothing of the screen.
 */
export class Visit {
  readonly model: GameModel;
  readonly activity = signal<Activity>(undefined as never);
  /** The player's own. While it is being watched, it may be at any tick. */
  readonly run = signal<Run>(undefined as never);
  /** Of the player's own run, whatever is being watched. */
  readonly phase = signal<Phase>('briefing');
  readonly watching = signal<Watching | undefined>();
  /** The run is an earlier visit's, which the briefing offers. */
  readonly offered = signal(false);
  readonly bests = signal<Bests>({});
  /** The run that has just ended beat the player's best. */
  readonly isNewBest = signal(false);
  /** Looked up again only for another level, which keeps a retry instant. */
  readonly origin = computed(() => {
    void this.fingerprint.value;
    return originOf(this.model, this.run.peek().level, shippedOf(this.activity.value)?.entry);
  });
  readonly memo: Memo = {};
  lossesInARow = 0;
  /** Told when a run played here has been won or lost. */
  onFinish?: (recording: Recording) => void;
  private readonly fingerprint = computed(() => fingerprint(this.model.game, this.run.value.level));
  private readonly host: Host;
  private readonly bookmark: Bookmark;
  /** The player's own run as it was left when the viewer opened. */
  private left?: Recording;
  /** Counts what the player has done, so that the result of slow work is dropped once it is stale. */
  private turn = 0;
  private work: Promise<unknown> = Promise.resolve();

  /** `returning` says that the browser's history has been here before, which leaves Continue as it is. */
  constructor(host: Host, model: GameModel, beginning: Beginning, returning = false) {
    this.host = host;
    this.model = model;
    this.bookmark = new Bookmark(host, this);
    this.begin(beginning, returning);
    const { kind, activity } = beginning;
    if (kind === 'resumed' && beginning.watching) this.watchAgain(beginning.watching);
    else if (kind !== 'resumed' && activity.kind === 'challenge') this.watch('friend', activity.rival);
  }

  /** The player's own run, up to where it has been played. */
  get recording(): Recording {
    return this.left ?? this.run.peek().recording();
  }

  /** A daily challenge whose day has passed. */
  get isOutdated(): boolean {
    const shipped = shippedOf(this.activity.peek());
    return shipped?.kind === 'daily' && shipped.day !== dayNow();
  }

  /** Resolves once what has been asked for so far has been loaded and booked. */
  async settled(): Promise<void> {
    for (let seen: unknown; seen !== this.work; await seen) seen = this.work;
  }

  /** Leaves a briefing or a pause. */
  proceed(): void {
    const run = this.run.peek();
    if (this.watching.peek() || run.status.phase !== 'playing') return;
    if (run.tick === 0 && this.isOutdated) this.playToday();
    else this.enter('playing');
  }

  pause(): void {
    if (this.phase.peek() === 'playing') this.enter('paused');
  }

  /** Pauses between two stages. */
  hold(): void {
    if (this.phase.peek() === 'briefing') this.enter('paused');
  }

  /** Plays one tick: `step` advances the player's own run. */
  play(gameSpeed: number, step: () => void): void {
    const run = this.run.peek();
    const stageBefore = run.status.stage;
    run.markSpeed(gameSpeed);
    step();
    const { phase, stage } = run.status;
    if (phase !== 'playing') this.finish(phase);
    else if (stage !== stageBefore) this.enter('briefing');
  }

  /** Call once the player's own run has been moved back to an earlier tick. */
  rewound(): void {
    this.run.peek().markAssisted();
    if (this.phase.peek() !== 'playing') this.enter('playing');
  }

  retry(): void {
    this.abandon();
    this.takeUp(this.newRun(), 'briefing');
    this.proceed();
  }

  /** Gives up the run that is offered, for a briefing with a new one. */
  startOver(): void {
    this.abandon();
    this.takeUp(this.newRun(), 'briefing');
    if (this.isOutdated) this.playToday('briefing');
  }

  /** Any race ends, since its target was set under other options. */
  chooseOptions(options: string[]): void {
    const shipped = shippedOf(this.activity.peek());
    if (shipped?.kind === 'level')
      this.move({ entry: shipped.entry, daily: false, seed: shipped.seed, options });
  }

  playToday(phase: 'briefing' | 'playing' = 'playing'): void {
    const shipped = shippedOf(this.activity.peek());
    if (shipped) this.move({ entry: shipped.entry, daily: true }, phase);
  }

  /** The shipped level after (1) or before (−1) this one, and the path that opens it with the same options. */
  neighbour(step: 1 | -1): { entry: CatalogEntry; path: string } | undefined {
    const activity = this.activity.peek();
    const origin = this.origin.peek();
    const source = shippedOf(activity) ?? (activity.kind !== 'trial' && origin.kind === 'shipped' && origin);
    const entry = source && source.kind !== 'daily' && neighbourOf(source.entry, step);
    return entry ? { entry, path: levelPath(entry, source.options) } : undefined;
  }

  /** Opens the viewer on the player's own run. */
  watchOwn(): void {
    this.show({ subject: 'own', run: this.run.peek(), recording: this.recording });
  }

  /** Opens the viewer on a run that is at its last tick. */
  watchRun(subject: Subject | 'experiment', run: Run): void {
    const watching =
      subject === 'experiment' ? { subject, run } : { subject, run, recording: run.recording() };
    run.seek(0);
    this.show(watching);
  }

  /** Runs a recording again, then opens the viewer on it. */
  watch(subject: Subject, { recording, mismatch }: CheckedRun, tick = 0): void {
    if (recording.rulesVersion !== this.model.game.rulesVersion) {
      this.host.tell(t('That run is from an older Orbicade, and will not play here.'));
      return;
    }
    this.whenDone(checkRun(this.host, this.model, recording), (checked) => {
      checked?.run.seek(tick);
      if (checked) this.show({ ...checked, subject, mismatch: mismatch ?? checked.mismatch });
    });
  }

  /** Stays on the briefing, though the viewer was about to open. */
  skipWatching(): void {
    this.turn++;
  }

  /** Goes back to the player's own run, as it was left. */
  stopWatching(): void {
    if (!this.left) return;
    this.run.peek().seek(this.left.result.ticks);
    this.left = undefined;
    this.watching.value = undefined;
    this.changed();
  }

  /** Plays on from the moment being watched. */
  takeOver(): void {
    const watching = this.watching.peek();
    if (watching?.run.status.phase !== 'playing') return;
    const { subject, run } = watching;
    if (subject === 'own') {
      if (run.tick !== this.recording.result.ticks) run.markAssisted();
      this.takeUp(run, 'playing');
      return;
    }
    const taken = run.takenOver();
    this.race();
    this.stopWatching();
    // A run that is only on offer is not this visit's to give up.
    if (this.offered.peek()) this.bookmark.decline();
    else this.abandon();
    this.takeUp(taken, 'playing');
  }

  /** Closes the viewer for a briefing, with the run that was being watched as the one to beat. */
  race(): void {
    const watching = this.watching.peek();
    const shipped = shippedOf(this.activity.peek());
    if (watching?.subject === 'best' && shipped) {
      this.stopWatching();
      this.begin({ kind: 'fresh', activity: raceOn(shipped, watching.recording) });
    } else if (watching?.subject === 'friend') {
      this.stopWatching();
      if (this.run.peek().status.phase !== 'playing') this.takeUp(this.newRun(), 'briefing');
    }
  }

  save(): void {
    this.bookmark.save();
  }

  /** Saves for the last time. */
  close(): void {
    this.pause();
    this.bookmark.close();
    this.turn++;
  }

  private newRun(activity = this.activity.peek()): Run {
    const { level, seed } = startOf(activity);
    return new Run(this.model.game, level, seed);
  }

  private dress(run: Run): void {
    run.wear(lookWorn(this.host.saves, this.model.game.id));
  }

  private begin(beginning: Beginning, returning = false): void {
    const { kind, activity } = beginning;
    const run = kind === 'fresh' ? this.newRun(activity) : beginning.run;
    const { phase } = run.status;
    if (phase === 'playing') this.dress(run);
    this.turn++;
    this.left = undefined;
    this.memo.value = kind === 'fresh' ? undefined : beginning.memo;
    batch(() => {
      this.activity.value = activity;
      this.run.value = run;
      this.watching.value = undefined;
      this.offered.value = kind === 'offered';
      this.bests.value = {};
      this.isNewBest.value = false;
      this.phase.value =
        phase !== 'playing' ? phase : kind === 'resumed' && run.tick > 0 ? 'paused' : 'briefing';
    });
    this.bookmark.open(beginning, returning);
    this.track(this.refreshBests());
  }

  private watchAgain({ subject, tick, ...checked }: NonNullable<SavedVisit['watching']>): void {
    if (subject !== 'own') this.watch(subject, checked, tick);
    else {
      this.watchOwn();
      this.run.peek().seek(tick);
    }
  }

  /**
   * Leaves this run where it is saved, for another way of playing the same level. The move takes effect
   * before storage has answered, so a reload or a press in between cannot undo it.
   */
  private move(wish: Wish, phase: 'briefing' | 'playing' = 'briefing'): void {
    this.begin(freshShipped(wish));
    this.whenDone(offerShipped(this.host, wish), (offered) => {
      if (offered) this.begin(offered);
      else if (phase === 'playing') this.proceed();
    });
  }

  private whenDone<Result>(work: Promise<Result>, then: (result: Result) => void): void {
    const { turn } = this;
    this.track(work.then((result) => turn === this.turn && then(result)));
  }

  private track(work: Promise<unknown>): void {
    this.work = Promise.all([this.work, work]);
  }

  private show(watching: Watching): void {
    this.pause();
    const left = this.recording;
    if (watching.subject !== 'own') this.run.peek().seek(left.result.ticks);
    this.left = left;
    this.watching.value = watching;
    this.changed();
  }

  private takeUp(run: Run, phase: Phase): void {
    this.dress(run);
    this.left = undefined;
    batch(() => {
      this.watching.value = undefined;
      this.offered.value = false;
      this.run.value = run;
      this.enter(phase);
    });
  }

  private enter(phase: Phase): void {
    batch(() => {
      this.offered.value = false;
      this.isNewBest.value = false;
      this.phase.value = phase;
    });
    this.changed();
    if (phase !== 'paused') this.bookmark.pointContinueHere();
  }

  private changed(): void {
    this.turn++;
    this.save();
  }

  private finish(outcome: 'won' | 'lost'): void {
    this.lossesInARow = outcome === 'lost' ? this.lossesInARow + 1 : 0;
    this.enter(outcome);
    this.book();
    this.onFinish?.(this.recording);
  }

  /** An endless run has no end but defeat, so the score of one that is given up counts. */
  private abandon(): void {
    this.stopWatching();
    const origin = this.origin.peek();
    const { phase, score } = this.run.peek().status;
    const isEndless = origin.kind === 'shipped' && origin.entry.world.kind === 'endless';
    if (isEndless && phase === 'playing' && score > 0) this.book();
  }

  private book(): void {
    const run = this.run.peek();
    const origin = this.origin.peek();
    const slot = slotOf(this.activity.peek(), origin);
    if (this.activity.peek().kind !== 'trial') this.host.send?.(this.model, run.recording(), slot);
    if (!slot || origin.kind !== 'shipped') return;
    this.host.reward?.(run.recording());
    const booked = book(this.host.saves.records, this.model, slot, run).then(async (isNewBest) => {
      await this.refreshBests();
      if (run === this.run.peek() && this.phase.peek() === run.status.phase) this.isNewBest.value = isNewBest;
    });
    this.track(booked);
  }

  private async refreshBests(): Promise<void> {
    const activity = this.activity.peek();
    const slot = slotOf(activity, this.origin.peek());
    const bests = slot ? await loadBests(this.host.saves.records, slot) : {};
    if (activity === this.activity.peek()) this.bests.value = bests;
  }
}
