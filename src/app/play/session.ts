import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { InputBase } from '../../core/game.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import type { GameView } from '../../games/view-contract.ts';
import { device } from '../../platform/input/device.ts';
import { settings } from '../../platform/settings.ts';
import { Ticker } from '../../platform/ticker.ts';
import type { Run } from '../../timeline/run.ts';
import type { Snapshot } from '../../timeline/snapshots.ts';
import { Ghost } from '../field/ghost.ts';
import { Playback } from '../field/playback.ts';
import { Playfield } from '../field/playfield.ts';
import { Surface } from '../field/surface.ts';
import { rivalOf } from './activity.ts';
import { Coach } from './coach.ts';
import { type Knowledge, knowledgeOf } from './known.ts';
import type { Phase, Visit, Watching } from './visit.ts';

const REWIND_SPEED = 2;

/** A key that leaves the level, such as N. */
export type Exit = 'leave' | 'next' | 'previous';

/** A visit on screen: it paints the run being played or watched, and gives it the controls' input. */
export class Session {
  readonly visit: Visit;
  readonly model: GameModel;
  readonly gameView: GameView;
  readonly surface: Surface;
  readonly knowledge: Knowledge;
  readonly coach: Coach;
  /** The way out: to the map, Home or the editor. */
  readonly leave: { label: string; run(): void };
  readonly field = signal<Playfield>(undefined as never);
  /** Paused while the viewer is open. */
  readonly phase = computed<Phase>(() => (this.visit.watching.value ? 'paused' : this.visit.phase.value));
  readonly rewinding = signal(false);
  /** Present while a run is being watched instead of played. */
  readonly playback = signal<Playback | undefined>();
  readonly inspecting = signal(false);
  /** Pressed once in mid-run, and waiting for a second press. */
  readonly exit = signal<Exit | undefined>();
  readonly dialog = signal<
    | { kind: 'settings' }
    | { kind: 'share'; recording: Recording; snapshots: Snapshot<unknown>[]; mine: boolean }
    | undefined
  >();
  /** In a race against other people, everybody plays at full speed and nobody rewinds. */
  isAgainstOthers = false;
  private readonly ticker = new Ticker();
  private readonly stopFollowing: () => void;
  private watched?: Watching;
  private ghost?: Ghost;

  constructor(visit: Visit, gameView: GameView, leave: Session['leave']) {
    this.visit = visit;
    this.model = visit.model;
    this.gameView = gameView;
    this.leave = leave;
    this.surface = new Surface(visit.model.game.id, gameView.actions);
    this.surface.memo = visit.memo;
    this.knowledge = knowledgeOf(visit.model.game.id);
    this.coach = new Coach(gameView.lessons ?? [], this.knowledge);
    this.stopFollowing = effect(() => {
      const [run, watching, phase] = [visit.run.value, visit.watching.value, this.phase.value];
      untracked(() => batch(() => this.follow(run, watching, phase)));
    });
  }

  /** The one on screen. */
  get run(): Run {
    return this.field.value.run;
  }

  private get gameSpeed(): number {
    return this.isAgainstOthers ? 1 : settings.value.gameSpeed;
  }

  frame(seconds: number): void {
    const { controls, viewport } = this.surface;
    controls.pollGamepads();
    const playfield = this.field.value;
    const playback = this.playback.value;
    const mayRewind = !playback && ['playing', 'lost', 'paused'].includes(this.phase.value);
    this.rewinding.value = mayRewind && !this.isAgainstOthers && controls.held('rewind');
    if (playback) playback.frame(seconds);
    else if (this.rewinding.value) this.rewind(seconds);
    else {
      if (this.phase.value === 'playing' && viewport.effects.stallSeconds === 0) {
        // A game may stop its clock, and still have controls to teach.
        this.teach({}, seconds);
        const pace = this.gameSpeed * (playfield.view.pace?.(playfield.run.state) ?? 1);
        this.ticker.run(seconds, pace / playfield.secondsPerTick, () => this.tick());
      }
      playfield.paint(this.phase.value === 'playing' ? 'play' : 'watch', seconds, this.ticker.fraction);
    }
    if (this.phase.value !== 'playing' || this.rewinding.value) controls.endTick();
  }

  dispose(): void {
    this.stopFollowing();
    this.ghost?.dispose();
    this.field.value.dispose();
    this.surface.dispose();
  }

  private follow(own: Run, watching: Watching | undefined, phase: Phase): void {
    const run = watching?.run ?? own;
    if (run !== this.field.value?.run) this.show(run, run === own);
    // The visit has put the run back where the player left it.
    else if (this.watched && !watching && phase !== 'playing') this.field.value.seek(run.tick);
    if (watching !== this.watched) {
      this.playback.value = watching && new Playback(this.field.value);
      if (watching && watching.subject !== 'own' && run.tick < run.length) this.playback.value?.toggle();
    }
    this.watched = watching;
    if (phase !== 'paused') this.exit.value = undefined;
    // The press that closed a menu must not also fire a shot.
    this.surface.controls.endTick();
    this.surface.controls.capturing = phase === 'playing';
    this.field.value.refresh();
  }

  private show(run: Run, isOwn: boolean): void {
    this.field.value?.dispose();
    const playfield = new Playfield(this.surface, this.model, this.gameView, run);
    const rival = rivalOf(this.visit.activity.value);
    if (isOwn && rival?.seed === run.seed && rival.rulesVersion === run.game.rulesVersion)
      playfield.overlays.add(this.ghostOf(rival).overlayOn(playfield));
    this.ticker.fraction = 1;
    this.field.value = playfield;
  }

  private ghostOf(rival: Recording): Ghost {
    if (this.ghost?.recording !== rival) {
      this.ghost?.dispose();
      this.ghost = new Ghost(this.model, rival);
    }
    return this.ghost;
  }

  private tick(): boolean {
    const playfield = this.field.value;
    const input = playfield.view.input(playfield.run.state);
    this.teach(input, 0);
    this.visit.play(this.gameSpeed, () => playfield.step(input));
    this.surface.controls.endTick();
    return this.phase.value === 'playing';
  }

  private teach(input: Partial<InputBase>, seconds: number): void {
    const { level, state } = this.run;
    this.coach.watch({ level, state, input, controls: this.surface.controls }, device.peek(), seconds);
  }

  private rewind(seconds: number): void {
    const playfield = this.field.value;
    let ticks = 0;
    this.ticker.run(seconds, REWIND_SPEED / playfield.secondsPerTick, () => ++ticks > 0);
    const tick = Math.max(playfield.run.earliestQuickTick, playfield.run.tick - ticks);
    if (tick < playfield.run.tick) {
      playfield.seek(tick);
      this.visit.rewound();
    }
    playfield.paint('watch', seconds);
  }
}
