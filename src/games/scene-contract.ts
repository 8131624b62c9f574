import type { BodiesView } from '../core/game.ts';
import type { Point } from '../core/geometry.ts';
import type { LevelBase } from '../core/level.ts';
import type { Laws } from '../core/model.ts';
import type { PlotName } from '../core/plot-names.ts';
import type { Numbers, Units } from '../core/units.ts';
import type { Viewport } from '../render/viewport.ts';

export type FrameKind = 'rest' | 'centre-of-mass' | 'body' | 'rotating';

export type OverlayName =
  | 'trails'
  | 'labels'
  | 'velocity'
  | 'acceleration'
  | 'force'
  | 'centre-of-mass'
  | 'field'
  | 'potential'
  | 'orbit'
  | 'areas'
  | 'lagrange'
  | 'strobe'
  | 'grid'
  | 'race';

/** What the camera shows, in the coordinates of the frame: at least `span` each way, `width` across and `height` down. */
export interface Framing {
  x: number;
  y: number;
  span: number;
  width: number;
  height: number;
}

/** How a scene is first shown. Bodies are given by name, and 0 leaves a length or a time to the screen. */
export interface SceneView extends Framing {
  frame: FrameKind;
  frameBody: string;
  framePartner: string;
  selected: string;
  /** What orbits are measured from: nothing chosen, a body, or the centre of mass of two. */
  orbitBody: string;
  orbitPartner: string;
  overlays: OverlayName[];
  /** Scene time for each second of play. */
  speed: number;
  strobe: number;
  trail: number;
  /** Two ends, or none. Each is a point of the frame, unless it names a body. */
  ruler: (Point & { body: string })[];
  /** The potential from one contour to the next. */
  contour: number;
  /** The race takes steps this many times as long as the scene's. */
  raceStep: number;
  numbers: Numbers;
  /** The plot that is shown, and the body that it sets beside the selected one. */
  plot: PlotName;
  plotPartner: string;
}

/** One of a scene's impulses: what happens to one body at one time. */
export interface SceneChange {
  time: number;
  body: string;
  vx: number;
  vy: number;
  forward: number;
  outward: number;
  around: string;
  fromRest: boolean;
  x?: number;
  y?: number;
  mass?: number;
}

export type ChangeAction = 'burn' | 'move' | 'weigh';

/** Something sudden that happens to the body with the id `a`, and perhaps to `b`. */
export interface SceneEvent {
  type: string;
  a: number;
  b?: number;
}

/** What the screens know of a scene. */
export interface SceneLevel extends LevelBase {
  notice: string;
  question: string;
  view: SceneView;
  /** Those listed one by one. They have the lowest ids. */
  bodies: readonly { mass: number }[];
  step: number;
  impulses: SceneChange[];
}

/** What it takes to change a scene by hand, and to look ahead. */
export interface ChangeKit<Level extends SceneLevel = SceneLevel, State = unknown> {
  /** How many impulses a scene can hold. */
  most: number;
  blank(time: number, body: string): SceneChange;
  deltaVOf(change: SceneChange): number;
  /** Why a scene cannot hold this change, in words that read on from a field's label. */
  problemWith(level: Level, change: SceneChange): string | undefined;
  /** -1 if no listed body has this name. */
  idOfName(level: Level, name: string): number;
  /** The tick in which a time falls. */
  tickOf(level: Level, time: number): number;
  /** Where a mission's time is up; Infinity for any other scene. */
  lastTickOf(level: Level): number;
  /** A tick's state is from before the changes that are due at its very time. This gives the one after. */
  afterChangesNow(level: Level, state: State): State;
  /** Moves a state on by up to `most` ticks at once. A tick with a change in it is taken by itself. */
  leap(level: Level, state: State, most: number): { ticks: number; events: SceneEvent[] };
  /** The same motion, with what was changed at time 0 written into the bodies. */
  foldedIntoStart(level: Level): Level;
}

/** One moment of any game. */
export interface Capture {
  name: string;
  bodies: BodiesView;
  laws: Laws;
  nameAt(index: number): string;
  view: Partial<SceneView>;
}

/** A scene under one of the integrators. */
export interface Contender<Level> {
  label: string;
  colour: string;
  level: Level;
}

/** What the Lab's screens and the inspector need that is particular to scenes. */
export interface SceneKit<Level extends SceneLevel = SceneLevel> {
  /** Scenes to start from, in each system of units. */
  starters: readonly { slug: string; label: string; units: string; json: object }[];
  changes: ChangeKit<Level>;
  unitsOf(level: Level): Units;
  bodyCount(level: Level): number;
  /** A step in which the quickest of its bodies can be watched. */
  usualStep(level: Level): number;
  /** How the scene is computed, in a sentence or two. */
  method(level: Level): string;
  /** The scene under each integrator, with its step this many times as long. Empty if it is too large. */
  contenders(level: Level, stepFactor: number): Contender<Level>[];
  /** The scene with few enough bodies to run for a picture. */
  miniature(level: Level): Level;
  /** The view of `before`, with the names and in the units that editing has given the scene since. */
  carriedView(before: Level, after: Level): SceneView;
  /** Points from the edge of the field to the bodies that are out of view. */
  drawPointers(viewport: Viewport, level: Level, placeOf: (id: number) => Point | undefined): void;
  /** Rings the distances that a mission's goals name. */
  drawGoalRings(viewport: Viewport, level: Level, placeOf: (id: number) => Point | undefined): void;
  /** The JSON of a scene that starts from this moment. */
  capture(moment: Capture): object;
}
