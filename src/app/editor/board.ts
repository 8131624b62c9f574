import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Box, Point } from '../../core/geometry.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import { pathKey } from '../../core/paths.ts';
import type { EditorObject, Feedback, Handle, PaletteItem, Problem } from '../../games/editor-contract.ts';
import type { GameView } from '../../games/view-contract.ts';
import { type Camera, NO_INSETS } from '../../render/camera.ts';
import { Run } from '../../timeline/run.ts';
import { Playfield } from '../field/playfield.ts';
import { Surface } from '../field/surface.ts';
import type { Editing } from './editing.ts';
import { noteObjects } from './note-objects.ts';
import { stageAlone } from './operations.ts';
import { Pacer } from './pacer.ts';
import { fineStep, gridStep, roundTo } from './picking.ts';
import { paletteOf } from './pieces.ts';
import { explain } from './wording.ts';

const FIT_INSETS = { top: 14, right: 14, bottom: 14, left: 14 };
const ZOOM_RANGE = 30;
/** However wide a level in pixels is, it can be seen this close. */
const CLOSE_SCALE = 4;
const NOTICE_MS = 5000;

export type Tool = PaletteItem<LevelBase>;

/** The level as it lies in the field: its picture, its objects, and the tool in hand. */
export class Board {
  readonly editing: Editing;
  readonly surface: Surface;
  readonly camera: Camera;
  readonly palette: readonly Tool[];
  /** A still of the level's start, made anew after each change. */
  readonly field = signal<Playfield>(undefined as never);
  /** What the next press places. */
  readonly tool = signal<Tool | undefined>();
  readonly snapping = signal(false);
  /** Presses add to the selection, as they do with Shift. */
  readonly gathering = signal(false);
  /** The handle that the arrow keys or a drag are moving. */
  readonly activeHandle = signal<number | undefined>();
  /** Why the last edit was refused. */
  readonly notice = signal('');
  /** Makes each new still. */
  readonly redrawing: Pacer;
  feedback?: Feedback;
  /** Where the mouse is, in the world. */
  pointer?: Point;
  marquee?: Box;
  /** The camera keeps the whole level in view until the user moves it. */
  fitted = true;
  mustFit = true;
  /** How far the user may zoom. */
  scales = { min: 1, max: 1 };
  private readonly selectedKeys: ReadonlySignal<Set<string>>;
  private readonly selectedOfKit: ReadonlySignal<EditorObject[]>;
  private readonly cleanUps: (() => void)[];

  constructor(model: GameModel, gameView: GameView, editing: Editing) {
    const { kit, stage, selection } = editing;
    this.editing = editing;
    this.surface = new Surface(model.game.id, gameView.actions);
    this.surface.viewport.reserved = NO_INSETS;
    this.camera = this.surface.viewport.camera;
    this.palette = paletteOf(editing);
    this.selectedKeys = computed(() => new Set(selection.value.map(pathKey)));
    this.selectedOfKit = computed(() => this.onlySelected(editing.objects.value));

    this.redrawing = new Pacer(() => {
      const level = stageAlone(editing, editing.reading.value.safe);
      const run = new Run(model.game, kit.still?.(level) ?? level);
      this.field.value?.dispose();
      const playfield = new Playfield(this.surface, model, gameView, run);
      playfield.motion.blend(model.game.bodies(run.state), 1, playfield.secondsPerTick);
      this.field.value = playfield;
    });
    const feedback = new Pacer(() => {
      this.feedback?.dispose?.();
      this.feedback = editing.valid.value && kit.feedback?.(editing.level, stage.value);
    });
    this.cleanUps = [
      effect(() => {
        void [editing.reading.value, stage.value];
        untracked(() => {
          this.redrawing.ask();
          feedback.ask();
        });
      }),
      stage.subscribe(() => this.fit()),
      selection.subscribe(() => {
        this.activeHandle.value = undefined;
      }),
      effect(() => {
        if (!this.notice.value) return;
        const timer = setTimeout(() => this.report(undefined), NOTICE_MS);
        return () => clearTimeout(timer);
      }),
      () => this.redrawing.cancel(),
      () => feedback.cancel(),
    ];
  }

  get objects(): EditorObject[] {
    return this.editing.objects.value.concat(noteObjects(this.editing, this.field.value));
  }

  get selected(): EditorObject[] {
    return this.selectedOfKit.value.concat(this.onlySelected(noteObjects(this.editing, this.field.value)));
  }

  /** Handles show only while one thing is selected. */
  get handles(): { object: EditorObject; handle: Handle }[] {
    if (this.editing.selection.value.length !== 1) return [];
    return this.selected.flatMap((object) => object.handles.map((handle) => ({ object, handle })));
  }

  /** What places are rounded to just now, in world units. */
  get step(): number {
    const { kit, level } = this.editing;
    const unit = kit.lengthUnit?.(level) ?? 1;
    return unit * (this.snapping.value ? gridStep : fineStep)(this.camera.scale * unit);
  }

  isSelected({ path }: EditorObject): boolean {
    return this.selectedKeys.value.has(pathKey(path));
  }

  select(objects: readonly EditorObject[]): void {
    this.editing.select([...new Map(objects.map(({ path }) => [pathKey(path), path])).values()]);
  }

  snap({ x, y }: Point): Point {
    return { x: roundTo(x, this.step), y: roundTo(y, this.step) };
  }

  /** The direction in the world that points this way on the screen. */
  inWorld(direction: Point): Point {
    return this.camera.rotation ? { x: -direction.y, y: direction.x } : direction;
  }

  /** Tells the user why an edit was refused. Returns whether it went through. */
  report(refusal: Problem | undefined): boolean {
    this.notice.value = refusal ? explain(this.editing, refusal) : '';
    return !refusal;
  }

  fit(): void {
    this.fitted = this.mustFit = true;
  }

  /** Pans to a point that is out of sight. */
  reveal(point: Point): void {
    const { camera } = this;
    const { x, y } = camera.toScreen(point);
    if (x >= 0 && y >= 0 && x <= camera.width && y <= camera.height) return;
    Object.assign(camera, { x: point.x, y: point.y });
    this.fitted = false;
  }

  steerCamera(): void {
    const { kit, level, stage } = this.editing;
    if (this.mustFit || (this.fitted && this.surface.viewport.resized)) {
      this.camera.fit(kit.bounds(level, stage.value), FIT_INSETS, kit.mayTurn);
      const { scale } = this.camera;
      const range = kit.zoomRange ?? ZOOM_RANGE;
      this.scales = {
        min: scale / Math.sqrt(range),
        max: Math.max(scale * range, kit.zoomRange ? 0 : CLOSE_SCALE),
      };
    }
    this.mustFit = false;
  }

  dispose(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
    this.feedback?.dispose?.();
    this.field.value.dispose();
    this.surface.dispose();
  }

  private onlySelected(objects: EditorObject[]): EditorObject[] {
    return this.selectedKeys.value.size > 0 ? objects.filter((object) => this.isSelected(object)) : [];
  }
}
