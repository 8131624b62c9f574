import { batch, signal } from '@preact/signals';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import type { GameView } from '../../games/view-contract.ts';
import { settings } from '../../platform/settings.ts';
import { Ticker } from '../../platform/ticker.ts';
import { Run } from '../../timeline/run.ts';
import { ghostOverlay } from '../field/ghost.ts';
import { Playback } from '../field/playback.ts';
import { Playfield } from '../field/playfield.ts';
import { Surface } from '../field/surface.ts';

export type Phase = 'briefing' | 'playing' | 'paused' | 'won' | 'lost';

const REWIND_SPEED = 2;

/** A person at the controls of a level, through its briefings, pauses, retries and rewinds. */
export class Session {
  readonly model: GameModel;
  readonly gameView: GameView;
  readonly surface: Surface;
  readonly field = signal<Playfield>(undefined as never);
  readonly phase = signal<Phase>('briefing');
  readonly rewinding = signal(false);
  /** Present while a run is being watched instead of played. */
  readonly playback = signal<Playback | undefined>();
  /** A run to beat, shown as a ghost. */
  rival?: Recording;
  /** Told when a run played here has been won or lost. */
  onFinish?: (run: Run) => void;
  private readonly ticker = new Ticker();
  /** The player's own run, while another is being watched. */
  private waiting?: { run: Run; tick: number; phase: Phase };

  constructor(model: GameModel, gameView: GameView, run: Run) {
    this.model = model;
    this.gameView = gameView;
    this.surface = new Surface(model.game.id, gameView.actions);
    this.show(run);
  }

  get run(): Run {
    return this.field.value.run;
  }

  /** A new run, waiting at its briefing. */
  restart(level: LevelBase): void {
    this.takeUp(new Run(this.model.game, level, this.run.seed), 'briefing');
  }

  retry(): void {
    const { level, seed } = this.waiting?.run ?? this.run;
    this.takeUp(new Run(this.model.game, level, seed), 'playing');
  }

  takeUp(run: Run, phase: Phase): void {
    this.waiting = undefined;
    batch(() => {
      this.playback.value = undefined;
      if (run !== this.run) this.show(run);
      this.enter(phase);
    });
  }

  /** Leaves a briefing or a pause. */
  proceed(): void {
    if (!this.playback.value && this.run.status.phase === 'playing') this.enter('playing');
  }

  /** Pauses whatever the phase. */
  hold(): void {
    this.enter('paused');
  }

  pause(): void {
    if (this.playback.value) this.playback.value.playing.value = false;
    else if (this.phase.value === 'playing') this.enter('paused');
  }

  /** Opens the time controls on a run: the player's own, or another. */
  watch(run: Run = this.run): Playback {
    this.waiting ??= { run: this.run, tick: this.run.tick, phase: this.phase.value };
    return batch(() => {
      if (run !== this.run) this.show(run);
      this.enter('paused');
      this.playback.value = new Playback(this.field.value);
      return this.playback.value;
    });
  }

  /** Goes back to the player's own run, as it was left. */
  stopWatching(): void {
    if (!this.waiting) return;
    const { run, tick, phase } = this.waiting;
    this.takeUp(run, phase === 'playing' ? 'paused' : phase);
    this.field.value.seek(tick);
  }

  /** Plays on from the moment being watched. */
  takeOver(): void {
    this.takeUp(this.showsOwnRun ? this.run : this.run.takenOver(), 'playing');
  }

  /** Whether the field shows the run that the player was playing. */
  get showsOwnRun(): boolean {
    return !this.waiting || this.waiting.run === this.run;
  }

  frame(seconds: number): void {
    const { controls, viewport } = this.surface;
    controls.pollGamepads();
    const playfield = this.field.value;
    const playback = this.playback.value;
    const mayRewind = !playback && ['playing', 'lost', 'paused'].includes(this.phase.value);
    this.rewinding.value = mayRewind && controls.held('rewind');
    if (playback) playback.frame(seconds);
    else if (this.rewinding.value) this.rewind(seconds);
    else {
      if (this.phase.value === 'playing' && viewport.effects.stallSeconds === 0) {
        const pace = settings.value.gameSpeed * (playfield.view.pace?.(playfield.run.state) ?? 1);
        this.ticker.run(seconds, pace / playfield.secondsPerTick, () => this.tick());
      }
      playfield.paint(this.phase.value === 'playing' ? 'play' : 'watch', seconds, this.ticker.fraction);
    }
    if (this.phase.value !== 'playing' || this.rewinding.value) controls.endTick();
  }

  dispose(): void {
    this.field.value.dispose();
    this.surface.dispose();
  }

  private show(run: Run): void {
    this.field.peek()?.dispose();
    const playfield = new Playfield(this.surface, this.model, this.gameView, run);
    if (this.rival && !this.waiting) playfield.overlays.add(ghostOverlay(playfield, this.rival));
    this.ticker.fraction = 1;
    this.field.value = playfield;
  }

  private enter(phase: Phase): void {
    // The press that closed a menu must not also fire a shot.
    this.surface.controls.endTick();
    this.surface.controls.capturing = phase === 'playing';
    this.field.value.refresh();
    this.phase.value = phase;
  }

  private tick(): boolean {
    const playfield = this.field.value;
    const { run } = playfield;
    const stageBefore = run.status.stage;
    run.markSpeed(settings.value.gameSpeed);
    playfield.step(playfield.view.input(run.state));
    this.surface.controls.endTick();
    const { phase, stage } = run.status;
    if (phase !== 'playing') {
      this.onFinish?.(run);
      this.enter(phase);
    } else if (stage !== stageBefore) this.enter('briefing');
    return this.phase.value === 'playing';
  }

  private rewind(seconds: number): void {
    const playfield = this.field.value;
    let ticks = 0;
    this.ticker.run(seconds, REWIND_SPEED / playfield.secondsPerTick, () => ++ticks > 0);
    const tick = Math.max(playfield.run.earliestQuickTick, playfield.run.tick - ticks);
    if (tick < playfield.run.tick) {
      playfield.run.markAssisted();
      playfield.seek(tick);
      this.enter('playing');
    }
    playfield.paint('watch', seconds);
  }
}
