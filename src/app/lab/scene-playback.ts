import { signal } from '@preact/signals';
import { clamp, lerp } from '../../core/geometry.ts';
import type { SceneLevel } from '../../games/scene-contract.ts';
import { Ticker } from '../../platform/ticker.ts';
import type { TimeControls } from '../field/playback.ts';
import type { Playfield } from '../field/playfield.ts';
import type { Inspection } from '../inspector/inspection.ts';
import { CROWD_BODIES } from '../inspector/sample.ts';
import type { MirroredRun } from './mirrored-run.ts';
import type { PlayReport, Report, SceneService } from './reporter.ts';

/** One frame of play, planned ahead so that the worker computes it while the page paints an earlier one. */
interface PlannedFrame {
  /** How far the clock is from the tick before to the latest one. */
  fraction: number;
  isReady: boolean;
  /** None for a frame in which no tick falls. */
  report?: PlayReport;
}

const MOST_PLANNED = 12;
/** One for the worker to compute and one to go on to, so that it never waits for the page. */
const MOST_UNANSWERED = 2;
/** The clock of a scene that the worker cannot keep up with runs this much faster than the worker. */
const HEADROOM = 1.25;
/** A slower clock would plan too little ahead to keep the worker busy. */
const LEAST_TICKS_PER_SECOND = 12;
/** Beyond any machine. It stands in until the worker's own rate is known. */
const MOST_TICKS_PER_SECOND = 1e8;
const FRAMES_PER_REFRESH = 5;
/** After this long without an answer, the user is told why nothing moves. */
const PATIENCE_SECONDS = 1;

/** Time controls for a scene, which has no end and can be sent to any time. A worker runs it; the page only draws. */
export class ScenePlayback implements TimeControls {
  readonly playfield: Playfield<MirroredRun>;
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** The tick that it is hurrying to, beyond any that has been shown. */
  readonly destination = signal<number | undefined>();
  /** True while one tick is taking long. */
  readonly waiting = signal(false);
  /** Play and the slider stop here. */
  lastTick = Infinity;
  /** Settles when the latest journey to a tick has ended. One that another has replaced never does. */
  arrival = Promise.resolve();
  private arrive = (): void => {};
  private readonly inspection: Inspection;
  private readonly service: SceneService;
  private readonly ticker = new Ticker();
  private planned: PlannedFrame[] = [];
  /** The tick that the worker is being sent to. */
  private goal?: number;
  /** A call that is no part of play is under way. */
  private busy = false;
  /** The worker has left the end of the planned frames, and must come back before play goes on. */
  private displaced = false;
  /** The tick and the watched bodies for which the history was last found whole. */
  private wholeFor = '';
  /** Counts the changes to the scene. An answer about an earlier one is dropped. */
  private edition = 0;
  private fraction = 1;
  private msPerTick = 0;
  private frames = 0;
  private secondsWaited = 0;

  constructor(playfield: Playfield<MirroredRun>, inspection: Inspection, service: SceneService) {
    this.playfield = playfield;
    this.inspection = inspection;
    this.service = service;
    // For the sample at the start.
    this.seek(0);
  }

  /** True on the way to a tick that is not yet shown. */
  get isTravelling(): boolean {
    return this.goal !== undefined;
  }

  private get hasStopped(): boolean {
    const { run } = this.playfield;
    return run.status.phase !== 'playing' || run.tick >= this.lastTick;
  }

  /** Stops at the tick that is shown. */
  pause(): void {
    if (!this.playing.peek() && this.goal === undefined) return;
    const { run } = this.playfield;
    // A tick that a change has undone is no place to stay.
    if (run.tick <= run.length) this.goal = this.destination.value = undefined;
    this.playing.value = false;
    this.playfield.refresh();
  }

  /** Goes on under a scene that runs the same up to `tick`. If that is in the past, it goes back there and pauses. */
  revise(level: SceneLevel, tick: number): void {
    const { run, motion } = this.playfield;
    this.edition++;
    this.planned = [];
    this.displaced = true;
    this.wholeFor = '';
    void this.service.revise(level.impulses, tick);
    run.revise(level, tick);
    motion.forget();
    this.inspection.history.forgetAfter(tick);
    this.inspection.staleReadings = true;
    this.playfield.refresh();
    // A scene that has stopped may run on after all, which only the worker can tell.
    if (tick < run.tick || run.status.phase !== 'playing') this.goTo(Math.min(tick, run.tick));
  }

  /** Pausing also calls off the way to another time. */
  toggle(): void {
    if (this.destination.value !== undefined) this.goal = this.destination.value = undefined;
    else if (this.hasStopped && !this.playing.value) this.seek(0);
    this.playing.value = !this.playing.value;
    this.playfield.refresh();
  }

  /** Pauses, one tick on or back. */
  step(direction: 1 | -1): void {
    const from = this.destination.value === undefined ? this.goal : undefined;
    this.playing.value = false;
    this.seek((from ?? this.playfield.run.tick) + direction);
  }

  seek(tick: number): void {
    this.goal = clamp(tick, 0, this.lastTick);
    this.destination.value = undefined;
    this.planned = [];
    this.displaced = true;
    this.arrival = new Promise((resolve) => {
      this.arrive = resolve;
    });
    void this.travel();
  }

  /** Pauses at this tick, running up to it as fast as possible if it lies ahead. */
  goTo(tick: number): void {
    this.seek(tick);
    this.playing.value = tick > this.playfield.run.length;
    if (this.playing.value) this.destination.value = tick;
  }

  frame(seconds: number): void {
    const isPlaying = this.playing.value;
    this.secondsWaited = isPlaying || this.goal !== undefined ? this.secondsWaited + seconds : 0;
    if (this.goal === undefined && !this.busy) {
      if (!isPlaying) void this.backfill();
      else if (this.displaced) this.seek(this.playfield.run.tick);
      else {
        this.showPlanned();
        this.plan(seconds);
      }
    }
    this.waiting.value = this.secondsWaited > PATIENCE_SECONDS;
    this.playfield.paint('watch', seconds, this.playing.value ? this.fraction : 1);
  }

  private plan(seconds: number): void {
    const { planned, ticker, inspection } = this;
    const unanswered = planned.filter(({ isReady }) => !isReady).length;
    if (planned.length >= MOST_PLANNED || unanswered >= MOST_UNANSWERED) return;
    const possible = Math.max(LEAST_TICKS_PER_SECOND, (HEADROOM * 1000) / this.msPerTick);
    const rate = Math.min(inspection.ticksPerSecond * this.speed.value, possible, MOST_TICKS_PER_SECOND);
    const ticks = ticker.count(seconds, rate);
    const frame: PlannedFrame = { fraction: ticker.fraction, isReady: ticks === 0 };
    planned.push(frame);
    if (ticks === 0) return;
    void this.service.play(ticks, inspection.history.sampling).then((report) => {
      Object.assign(frame, { report, isReady: true });
      this.msPerTick = lerp(this.msPerTick, report.msPerTick, 0.3);
    });
  }

  private showPlanned(): void {
    const { run, motion } = this.playfield;
    if (!this.planned[0]?.isReady) return;
    const { fraction, report } = this.planned.shift() as PlannedFrame;
    this.fraction = fraction;
    this.secondsWaited = 0;
    if (++this.frames % FRAMES_PER_REFRESH === 0) this.playfield.refresh();
    if (!report) return;
    if (report.tick > this.lastTick) {
      this.seek(this.lastTick);
      return;
    }
    const earlier = report.tick === run.tick + 1 ? run.game.bodies(run.state) : report.earlier;
    if (earlier) motion.remember(earlier);
    else motion.forget();
    this.show(report);
  }

  private show(report: Report): void {
    this.playfield.run.show(report);
    this.inspection.history.keep(report.samples, report.tick);
    this.inspection.staleReadings = true;
    this.secondsWaited = 0;
    if (!this.hasStopped) return;
    this.playing.value = false;
    this.playfield.refresh();
  }

  private async travel(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    while (this.goal !== undefined) {
      const [asked, edition] = [this.goal, this.edition];
      const report = await this.service.moveTo(asked, this.inspection.history.sampling);
      if (this.goal !== undefined && edition === this.edition) this.pass(report, asked === this.goal);
    }
    this.busy = false;
    this.arrive();
  }

  /** Shows a tick on the way to the goal, or to one that the user has since changed. */
  private pass(report: Report, isWanted: boolean): void {
    this.playfield.motion.forget();
    this.fraction = this.ticker.fraction = 1;
    this.show(report);
    this.playfield.refresh();
    if (!isWanted || (report.tick !== this.goal && !this.hasStopped)) return;
    if (this.destination.value !== undefined) this.playing.value = false;
    this.goal = this.destination.value = undefined;
    this.displaced = false;
  }

  /** While nothing moves, the worker runs again whatever part of the past has no samples. */
  private async backfill(): Promise<void> {
    const { history, bodies } = this.inspection;
    const { tick } = this.playfield.run;
    const wanted = `${tick} ${history.sampling.watched}`;
    if (wanted === this.wholeFor || bodies.count > CROWD_BODIES) return;
    const gap = history.gapBefore(tick);
    this.wholeFor = gap ? '' : wanted;
    if (!gap) return;
    this.planned = [];
    this.busy = this.displaced = true;
    const { edition } = this;
    const samples = await this.service.fill(gap, history.sampling);
    if (edition === this.edition) history.keep(samples, tick);
    this.inspection.staleReadings = true;
    this.busy = false;
    void this.travel();
  }
}
