import type { Box, Point } from '../core/geometry.ts';
import type { LevelBase } from '../core/level.ts';
import type { Notation } from '../core/number-text.ts';
import type { Edit, Path } from '../core/paths.ts';
import type { Sprite } from '../render/sprite.ts';
import type { Viewport } from '../render/viewport.ts';

export type { Edit, Path };

/** New values for some of an object's fields. */
export type Changes = Record<string, unknown>;

/** What is wrong with one value of a level. */
export interface Problem {
  path: Path;
  /** Reads on from the field's title, as in "must be from 1 to 9". */
  message: string;
}

export interface Handle extends Point {
  kind: 'size' | 'velocity' | 'orbit' | 'point';
  label: string;
  dragTo(to: Point): Changes;
}

/** Something to select in the field. Its form comes from the schema at `path`. */
export interface EditorObject extends Point {
  /** An object in a list can be duplicated and deleted. Objects with one path are parts of one thing. */
  path: Path;
  label: string;
  /** Centred on `x` and `y`. A ring is picked on its band only. A bar is a disc swept `toEnd` both ways. */
  shape: { radius: number; innerRadius?: number; toEnd?: Point } | { width: number; height: number };
  /** Left out for an object that has no place of its own to change. */
  moveTo?(to: Point): Changes;
  handles: Handle[];
  /** Limits its form to these fields, for an object that is only a part of what is at `path`. */
  fields?: readonly string[];
}

export interface PaletteItem<Level> {
  label: string;
  icon: Sprite;
  /** The list that the new object joins. */
  list(stage: number): Path;
  /** The new object's JSON; defaults may be left out. */
  create(at: Point, level: Level): object;
  /** Changes to the rest of the level without which the new object would do nothing. */
  alongside?(level: Level): Edit[];
  /** Dragging on while placing pulls this handle, as in a fling. By default it moves the new object. */
  pulls?: Handle['kind'];
}

/** Something to do to the selection, as one step of undo. */
export interface Command {
  label: string;
  /** Commands of one group share a drop-down with this title, such as "Circular orbit around…". */
  group?: string;
  edits(): Edit[];
}

export type RestatedValues = Record<string, number | string>;

export type RestatedField = { name: string; title: string } & (
  | { value: number; notation(value: number): Notation }
  | { value: string; options: Record<string, string> }
);

/** Another way to enter some of an object's fields, such as a speed and a direction for a velocity. */
export interface Restatement {
  id: string;
  label: string;
  replaces: readonly string[];
  fields: RestatedField[];
  /** A problem's path is the name of one of `fields`. */
  edits(values: RestatedValues): Edit[] | Problem;
}

/** Predicted paths and the like, painted over the level. A new one is made after each change. */
export interface Feedback {
  draw(viewport: Viewport): void;
  dispose?(): void;
}

/** What a game gives the one editor. Notes belong to every game, so the editor handles them itself. */
export interface EditorKit<Level extends LevelBase = LevelBase> {
  /** The JSON of the smallest valid level. */
  blank(): object;
  /** For games with stages: their list, and the level cut down to one of them for drawing and trying. */
  stages?: { list: Path; only(level: Level, stage: number): Level };
  /** The part of the world to show at first. */
  bounds(level: Level, stage: number): Box;
  /** How many times the user may zoom in from there, 30 by default; zooming out stops at its square root. */
  zoomRange?: number;
  /** As in play, a wide field may stand upright on a tall screen. */
  mayTurn?: boolean;
  palette: PaletteItem<Level>[];
  /** Whether the last item of this list has a role of its own, so that new ones join before it. */
  keepsLast?(list: Path): boolean;
  objects(level: Level, stage: number): EditorObject[];
  feedback?(level: Level, stage: number): Feedback;
  /** A level that looks the same but starts faster, for drawing while it is edited. */
  still?(level: Level): Level;
  /** What a field that names an item of this list can choose from. */
  names?(level: Level, list: string): string[];
  /** A new value for a section, or an item for a list that has no piece. `given` is what has been chosen for it. */
  newItem?(level: Level, place: Path, given: object): object | undefined;
  /** What the item of a list at `path` is, for one that is no object in the field. */
  itemLabel?(level: Level, path: Path): string | undefined;
  /** How the number at `path` is shown and typed. By default as it is stored, in the schema's unit. */
  notation?(level: Level, path: Path): Notation | undefined;
  /** The stored size of the unit that places are shown in, so that a drag lands on round numbers. 1 by default. */
  lengthUnit?(level: Level): number;
  /**
   * What must change along with an edit, such as the mentions of a body that is renamed. The value may be
   * half typed. `before` is the level before the whole drag or visit to a field, and each call replaces the last.
   */
  consequences?(before: Level, edit: Edit): Edit[];
  /** What a file may hold but its author hardly means. The editor points it out, and plays on. */
  doubts?(level: Level): Problem[];
  /** How many stages a run can reach, where that is not the length of their list. */
  reachableStages?(level: Level): number;
  /** Why the level has no win to find, and what to do about it. */
  missingGoal?(level: Level): string | undefined;
  restatements?(level: Level, path: Path): Restatement[];
  /** Offered under the form of a selection that is not empty. */
  commands?(level: Level, selection: readonly Path[]): Command[];
}
