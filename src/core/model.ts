import type { Game, InputBase } from './game.ts';
import type { Point } from './geometry.ts';
import type { LevelBase } from './level.ts';

export type LevelKind = 'classic' | 'campaign' | 'endless' | 'versus' | 'puzzle' | 'preset' | 'mission';

/** A level that ships with a game. Its id is `<game>/<slug>`. */
export interface ShippedLevel<Level> {
  slug: string;
  /** The level's JSON, before the schema fills in its defaults. */
  source: { name: string; hint?: string };
  /** Lays the level out for a seed. It may consult a solver, since the result is an ordinary level. */
  generate?(level: Level, seed: number): Level;
  /** Each visit draws a new seed, unless the address gives one. */
  shuffled?: boolean;
}

/** Levels that are played in order and shown together. */
export interface World<Level> {
  name: string;
  kind: LevelKind;
  /** One line on what the world is about. */
  idea: string;
  /** Its briefings offer none of the game's options, which would distract a newcomer. */
  withoutOptions?: boolean;
  levels: ShippedLevel<Level>[];
}

/** A switch on the briefing, such as Hard. It rewrites the level, so a replay needs no trace of it. */
export interface LevelOption<Level> {
  id: string;
  label: string;
  description: string;
  /** Options with the same group exclude each other, and are offered as the numbers from 2 up. */
  group?: string;
  /** Returns an equal level where the option does not apply, which hides the switch. */
  apply(level: Level): Level;
}

/** Takes a level and returns a player: a function from state to input. Missing fields are idle. */
export type Bot<Level, State, Input> = (level: Level) => (state: State) => Partial<Input>;

/** The forces that act on a game's bodies, as the inspector and the Lab need them. */
export interface Laws {
  gravity: number;
  coulomb: number;
  uniformGravityX: number;
  uniformGravityY: number;
  walls?: { left: number; top: number; right: number; bottom: number; restitution: number };
}

/** What one cause, such as burns, has added to the system so far. */
export interface LedgerRow {
  /** A `storedText`. */
  cause: string;
  mass: number;
  momentumX: number;
  momentumY: number;
}

/** A place and a velocity. */
export interface Pose {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface Difficulty {
  /** From 0 (anyone wins) to 1 (no try won). */
  value: number;
  /** The measurement behind it, such as "window 3.2°". */
  measure: string;
}

/** How several people play in one world. Each has a seat, with its own part of the game's input. */
export interface Seating<Level = LevelBase, State = unknown, Input = InputBase, Event = unknown> {
  mostPeople(level: Level): number;
  /** The level for this many people, who take the first seats. */
  withPeople(level: Level, people: number): Level;
  /** Of people and bots together. */
  count(level: Level): number;
  /** The fields of the input that belong to a seat. */
  controlsOf(seat: number): readonly string[];
  /** Plays the seats that are not people's. */
  bots(level: Level, seed: number): (state: State) => Partial<Input>;
  placeOf(state: State, seat: number): Point;
  /** The same for events that look and sound alike. Undefined for one that is shown only when certain. */
  keyOf(event: Event): string | undefined;
  /** Whether it ends a round within a stage. The picture waits short of it until it is certain. */
  isDecisive(event: Event): boolean;
  /** By seat. */
  standings(level: Level, state: State): { score: number; won: boolean }[];
}

/** A game's entry in games/models.ts: all that is known of it without a screen. */
export interface GameModel<
  Level extends LevelBase = LevelBase,
  State = unknown,
  Input extends InputBase = InputBase,
  Event = unknown,
> {
  readonly game: Game<Level, State, Input, Event>;
  readonly worlds: readonly World<Level>[];
  readonly options?: readonly LevelOption<Level>[];
  laws(level: Level, state: State): Laws;
  /** A name that no other body of the run has, such as "ship" or "planet 3". It is English: see `shownText`. */
  bodyName(level: Level, state: State, index: number): string;
  bot?(level: Level): (state: State) => Partial<Input>;
  /** Further players, tried in turn until each star of a shipped level has been earned. */
  starBots?(): Bot<Level, State, Input>[];
  /** Which stars a finished run earned, where they are separate feats. By default stars stack. */
  starFeats?(level: Level, state: State): { label: string; earned: boolean }[];
  difficulty?(level: Level): Difficulty;
  /** For a level that lists its stages, so that a link need not carry those that its run never reached. */
  readonly stages?: { count(level: Level): number; first(level: Level, count: number): Level };
  /** Where the player is, in a game whose ghost needs no more. A rival's run then costs the page no ticks. */
  poseOf?(state: State): Pose;
  /** With this, friends in a room share one world. Without it, they race. */
  readonly seating?: Seating<Level, State, Input, Event>;
  ledger?(state: State): LedgerRow[];
  /** For each body, the push of whatever it rests against. */
  contactForces?(level: Level, state: State): { x: Float64Array; y: Float64Array };
  /** The same level with a velocity added to everything. */
  boost?(level: Level, vx: number, vy: number): Level;
}

/** A game that a bot can play. */
export interface PlayableModel<Level extends LevelBase, State, Input extends InputBase, Event>
  extends GameModel<Level, State, Input, Event> {
  bot(level: Level): (state: State) => Partial<Input>;
}
