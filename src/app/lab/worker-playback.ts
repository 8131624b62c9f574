import type { Remote } from 'comlink';
import type { Game } from '../../core/game.ts';
import type { LevelBase } from '../../core/level.ts';
import { Run } from '../../timeline/run.ts';
import type { History } from '../inspector/history.ts';
import type { Inspection } from '../inspector/inspection.ts';
import type { Report } from '../inspector/reporter.ts';
import type { Runner } from '../inspector/run.worker.ts';
import { ScenePlayback } from './scene-playback.ts';

/** The page's copy of a run that a worker computes. Seeking only asks; the state follows. */
export class MirroredRun extends Run {
  /** Where the worker is being sent. */
  wanted = 0;

  constructor(game: Game, level: LevelBase, first: Report) {
    super({ ...game, start: () => first.state }, level);
  }

  override seek(tick: number): void {
    this.wanted = Math.max(0, Math.min(this.length, Math.floor(tick)));
  }

  show({ tick, state }: Report): void {
    Object.assign(this, { tick, state, length: Math.max(this.length, tick) });
  }
}

/** Plays a scene in a worker. The page only draws, gliding from one report to the next. */
export class WorkerPlayback extends ScenePlayback {
  private readonly history: History;
  private readonly run: MirroredRun;
  private readonly runner: Remote<Runner>;
  private busy = false;
  private owedTicks = 0;
  private secondsSinceReport = 0;
  private glideSeconds = 0;

  constructor({ playfield, history }: Inspection, run: MirroredRun, runner: Remote<Runner>) {
    super(playfield);
    this.run = run;
    this.runner = runner;
    this.history = history;
    history.supplied = true;
    // For the sample at the start.
    this.send();
  }

  /** In play, reports fall on multiples of this, which is where the samples are. */
  private get stride(): number {
    return this.history.sampling.stride;
  }

  override goTo(tick: number): void {
    this.playing.value = false;
    this.run.wanted = tick;
  }

  override toggle(): void {
    // Pausing or playing also calls off a long journey to another time.
    if (!this.busy || this.run.wanted > this.run.length) this.run.wanted = this.run.tick;
    super.toggle();
  }

  override step(direction: 1 | -1): void {
    this.goTo(Math.max(0, this.run.tick + direction));
  }

  override frame(seconds: number): void {
    const { playfield, playing } = this;
    this.secondsSinceReport += seconds;
    const due = this.ticksPerSecond * this.speed.value;
    // What a slow machine cannot do is let go, not saved up.
    this.owedTicks = playing.value ? Math.min(this.owedTicks + seconds * due, this.stride + due / 30) : 0;
    this.ask();
    const fraction = playing.value ? Math.min(1, this.secondsSinceReport / this.glideSeconds || 0) : 1;
    playfield.paint('watch', seconds, fraction);
  }

  private ask(): void {
    const { run, stride } = this;
    if (this.busy) return;
    if (run.wanted === run.tick && this.owedTicks >= stride && !this.atEnd) {
      run.wanted = Math.floor((run.tick + this.owedTicks) / stride) * stride;
      this.owedTicks -= run.wanted - run.tick;
    }
    if (run.wanted !== run.tick) this.send();
  }

  private send(): void {
    this.busy = true;
    void this.runner.moveTo(this.run.wanted, this.history.sampling).then((report) => this.receive(report));
  }

  private receive(report: Report): void {
    const { playfield, run } = this;
    const isOnward = report.tick > run.tick && report.tick - run.tick <= this.stride;
    if (isOnward) playfield.motion.remember(run.game.bodies(run.state));
    else playfield.motion.forget();
    run.show(report);
    this.glideSeconds = this.secondsSinceReport;
    this.secondsSinceReport = 0;
    if (this.atEnd) {
      this.playing.value = false;
      run.wanted = Math.min(run.wanted, run.tick);
    }
    for (const sample of report.samples) this.history.keep(sample);
    playfield.refresh();
    this.busy = false;
    this.ask();
  }
}
