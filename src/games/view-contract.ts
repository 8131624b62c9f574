import type { ComponentChildren, FunctionComponent } from 'preact';
import type { InputBase } from '../core/game.ts';
import type { Point } from '../core/geometry.ts';
import type { LevelBase } from '../core/level.ts';
import type { Pose } from '../core/model.ts';
import type { Patch, Voicing } from '../platform/audio/synth.ts';
import type { Mood, Tune } from '../platform/audio/tune.ts';
import type { Action } from '../platform/input/actions.ts';
import type { Controls } from '../platform/input/controls.ts';
import type { Device } from '../platform/input/device.ts';
import type { Motion } from '../render/motion.ts';
import type { Viewport } from '../render/viewport.ts';
import type { LegendItem } from '../ui/sprite-icon.tsx';
import type { EditorKit } from './editor-contract.ts';

/** What the home screen shows of a game. It loads with the page, so it imports no model. */
export interface GameCard {
  id: string;
  title: string;
  tagline: string;
  accent: string;
  /** The id of the level that a newcomer starts on. */
  firstLevel: string;
  /** Who made the original, for the About screen. */
  credit?: string;
  /** An animated SVG that fills its box: `viewBox="0 0 320 200"`, `preserveAspectRatio="xMidYMid slice"`. */
  Art: FunctionComponent;
}

/** What a view keeps for the player that is no part of the run, such as burns planned and not yet flown. */
export interface Memo {
  /** Plain data. It is saved with the run and outlives a retry, so check it before use. */
  value?: unknown;
}

/** The people in a world that is shared with other screens. */
export interface Party<State = unknown> {
  /** Those played at this screen. None for someone who watches. */
  readonly ownSeats: readonly number[];
  /** Of the people, by seat. */
  readonly names: readonly string[];
  /** Where to draw each seat's player on this frame. */
  readonly places: readonly Point[];
  /** A moment older than the state that is drawn, but certain. Lives and verdicts are read from it. */
  readonly confirmed: State;
}

/** Whose ghost it is. */
export interface GhostLabel {
  name: string;
  colour: string;
}

export interface ViewHost {
  party?: Party;
  memo?: Memo;
  viewport: Viewport;
  controls: Controls;
  playSound(patch: Patch, voicing?: Voicing): void;
}

export interface Frame<State> {
  state: State;
  /** Where to draw each of `game.bodies(state)`: between its last two ticks. */
  motion: Motion;
  /** Game time at the moment drawn. */
  gameSeconds: number;
  /** `play`: a person has the controls. `watch`: a replay or a rewind. `edit`: a still of the level's start. */
  mode: 'play' | 'watch' | 'edit';
}

/** The view of one run. It only reads state. */
export interface LevelView<State = unknown, Input extends InputBase = InputBase, Event = unknown> {
  /** Turns the controls into this tick's input. */
  input(state: State): Partial<Input>;
  /** Called after every tick that is played forward: the place for sound, effects and trails. */
  react(state: State, events: readonly Event[]): void;
  /** Called at the start, and whenever time has jumped. */
  reset(state: State): void;
  /** Skipped while the editor or the inspector steers the camera. */
  aimCamera(frame: Frame<State>): void;
  /** Paints the backdrop and the field. Effects and the level's notes follow by themselves. */
  draw(frame: Frame<State>): void;
  /** Paints the player of another run of the same level and seed, over `frame`. Alpha is already lowered. */
  drawGhost?(ghost: Frame<State>, frame: Frame<State>): void;
  /** In place of `drawGhost`, for a game whose model has `poseOf`, and for a rival in a live race. */
  drawGhostAt?(pose: Pose, frame: Frame<State>, label?: GhostLabel): void;
  /** Has `paint` called after the backdrop and before the bodies, from now on. Undefined ends that. */
  underlay?(paint: (() => void) | undefined): void;
  /** The colour in which the inspector draws this body's trail and name. */
  colourOf?(id: number): string;
  /** How many times faster than usual the clock should run just now. It never changes results. */
  pace?(state: State): number;
  /**
   * Lies over the field: a `HudBar` of readings and, in `play` mode, any touch buttons. State changes
   * in place, so it is `revision` that tells Preact to render again.
   */
  Hud: FunctionComponent<{ state: State; mode: Frame<State>['mode']; revision: number }>;
  dispose?(): void;
}

/** One control, taught in play: it is shown whenever it is due, until it has been used on the device in hand. */
export interface Lesson<Level = LevelBase, State = unknown, Input = InputBase> {
  /** Stored with the player's saves, so it never changes. */
  id: string;
  /** A few words, in which `{action}` stands for a key or button. A device with none is not taught. */
  text: Partial<Record<Device | 'any', string>>;
  isDue(level: Level, state: State): boolean;
  /** Asked on every tick and every frame, due or not, so that nobody is taught what they already do. */
  isUsed(moment: { level: Level; state: State; input: Partial<Input>; controls: Controls }): boolean;
  /** Where on the field a finger or the mouse should go, to be acted out. */
  gesture?(level: Level, state: State): { from: Point; to: Point };
}

/** A kind of object, as a briefing explains it. */
export interface Thing extends LegendItem {
  /** Stored with the player's saves, so it never changes. */
  id: string;
}

/** The card shown before a stage. Space or a click starts the stage. */
export interface Briefing {
  title: string;
  /** All that the stage holds, the most important first. The card shows those that are new to the player. */
  things?: readonly Thing[];
  /** Anything else, under the level's hint. Controls are left to the lessons. */
  body?: ComponentChildren;
  /** Between stages: show only the title, as a banner, and go on by itself after this long. */
  bannerSeconds?: number;
}

export interface Ending {
  title: string;
  text?: string;
  art?: ComponentChildren;
  /** Replaces "Next level" on the button that leads on. */
  nextLabel?: string;
}

export interface Music<Level, State> {
  tuneOf(level: Level): Tune | undefined;
  /** Asked ten times a second during play. */
  moodOf(level: Level, state: State): Mood;
}

export interface GameView<
  Level extends LevelBase = LevelBase,
  State = unknown,
  Input extends InputBase = InputBase,
  Event = unknown,
> {
  /** An action with the id `leave` goes back to the game's map. See `SHELL_ACTIONS` for keys in use. */
  actions: readonly Action[];
  /** Of those that are due, the first is shown. */
  lessons?: readonly Lesson<Level, State, Input>[];
  /** Told over the game's first level, in place of the readings, while play goes on. */
  opening?: { Story: FunctionComponent; isOver(state: State): boolean };
  music?: Music<Level, State>;
  /** The effects that it plays, so that they can be recorded ahead of play. */
  sounds?: readonly Patch[];
  /** `look` is the id of one of the game's `GameRewards.looks`, or anything else for the usual one. */
  open(level: Level, host: ViewHost, look?: string): LevelView<State, Input, Event>;
  briefing(level: Level, state: State, party?: Party<State>): Briefing;
  ending(level: Level, state: State, party?: Party<State>): Ending;
  loadEditor(): Promise<EditorKit<Level>>;
}
