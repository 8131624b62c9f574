import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { dequal } from 'dequal';
import type { Schema } from '../../core/game.ts';
import type { LevelBase } from '../../core/level.ts';
import { listAt, valueAt, withEdits } from '../../core/paths.ts';
import type { Shape } from '../../core/shape.ts';
import type { Edit, EditorKit, EditorObject, Path, Problem } from '../../games/editor-contract.ts';
import { DraftReader, type Reading } from './reading.ts';

const MOST_UNDO_STEPS = 300;

interface Moment {
  json: object;
  selection: readonly Path[];
  stage: number;
}

interface EditOptions {
  /** Edits in a row that give the same gesture are one step of undo. */
  gesture?: unknown;
  selection?: readonly Path[];
  stage?: number;
  /** Refuses edits that add a problem. */
  careful?: boolean;
}

/** What only starting a valid level can tell. */
export interface Insight {
  doubts(level: LevelBase): Problem[];
  bodyNames(level: LevelBase, stage: number): string[];
}

/** Notes stay with a body that is renamed. */
function notesFollowing(before: LevelBase, { path, value }: Edit): Edit[] {
  if (path.at(-1) !== 'name' || path.at(-3) !== 'bodies' || !value) return [];
  const name = valueAt(before, path);
  return before.notes.flatMap(({ follows }, index) =>
    follows && follows === name ? [{ path: ['notes', index, 'follows'], value }] : [],
  );
}

/** A level under edit: its draft, which may be invalid, the selection, and undo. It needs no screen. */
export class Editing {
  readonly kit: EditorKit;
  readonly insight?: Insight;
  readonly shape: Shape;
  readonly selection = signal<readonly Path[]>([]);
  /** The draft as it is saved. While it is valid, its defaults are filled in. */
  readonly json: ReadonlySignal<object>;
  readonly reading: ReadonlySignal<Reading>;
  /** The level, unless the draft has a problem. */
  readonly valid: ReadonlySignal<LevelBase | undefined>;
  /** The stage in the field. */
  readonly stage: ReadonlySignal<number>;
  /** The kit's objects in that stage. */
  readonly objects: ReadonlySignal<EditorObject[]>;
  /** The draft's problems or, once it has none, its doubts. */
  readonly faults: ReadonlySignal<Problem[]>;
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);
  private readonly reader: DraftReader;
  private readonly draft = signal<{ json: object; reading: Reading }>(undefined as never);
  private readonly wantedStage = signal(0);
  private readonly past = signal<readonly Moment[]>([]);
  private readonly future = signal<readonly Moment[]>([]);
  private gesture: unknown;
  /** How things stood when the gesture began. */
  private start: { level: LevelBase; json: object; future: readonly Moment[] };
  /** What followed from the gesture's last edits. */
  private consequences: readonly Edit[] = [];

  constructor(schema: Schema<LevelBase>, kit: EditorKit, json: object, insight?: Insight) {
    this.insight = insight;
    this.kit = kit;
    this.reader = new DraftReader(schema, kit.blank());
    this.shape = this.reader.shape;
    this.draft.value = this.read(json);
    this.json = computed(() => this.draft.value.json);
    this.reading = computed(() => this.draft.value.reading);
    this.start = { level: this.level, json: this.json.value, future: [] };
    this.valid = computed(() => (this.reading.value.problems.length > 0 ? undefined : this.level));
    this.stage = computed(() => Math.min(this.wantedStage.value, this.stageCount - 1));
    this.objects = computed(() => kit.objects(this.level, this.stage.value));
    this.faults = computed(
      () => (this.valid.value && insight?.doubts(this.level)) ?? this.reading.value.problems,
    );
  }

  /** The draft with each field brought into its range. */
  get level(): LevelBase {
    return this.reading.value.level;
  }

  get stageCount(): number {
    return this.kit.stages ? listAt(this.level, this.kit.stages.list).length : 1;
  }

  /** Returns the problem for which a `careful` edit was refused. */
  apply(
    edits: readonly Edit[],
    { gesture, selection, stage, careful }: EditOptions = {},
  ): Problem | undefined {
    const before = this.moment();
    if (edits.every(({ path, value }) => dequal(valueAt(before.json, path), value))) return undefined;
    const goesOn = gesture !== undefined && gesture === this.gesture;
    const start = goesOn ? this.start : { level: this.level, json: before.json, future: this.future.value };
    const takenBack = goesOn
      ? this.consequences.map(({ path }) => ({ path, value: valueAt(start.json, path) }))
      : [];
    const consequences = edits.flatMap((edit) => [
      ...notesFollowing(start.level, edit),
      ...(this.kit.consequences?.(start.level, edit) ?? []),
    ]);
    const draft = this.read(withEdits(before.json, [...takenBack, ...consequences, ...edits]));
    const known = this.reading.value.problems;
    const added = draft.reading.problems.find((problem) => !known.some((other) => dequal(other, problem)));
    if (careful && added && draft.reading.problems.length > known.length) return added;
    batch(() => {
      if (!goesOn) this.past.value = [...this.past.value.slice(1 - MOST_UNDO_STEPS), before];
      this.start = start;
      this.consequences = consequences;
      this.gesture = gesture;
      this.future.value = [];
      this.draft.value = draft;
      this.selection.value = selection ?? before.selection;
      this.wantedStage.value = stage ?? before.stage;
    });
    return undefined;
  }

  /** The next edit starts a step of its own. */
  endGesture(): void {
    this.gesture = undefined;
  }

  /** Takes back a gesture that is still under way, and leaves no trace of it. */
  abandon(gesture: unknown): void {
    if (gesture !== this.gesture) return;
    this.undo();
    this.future.value = this.start.future;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  select(paths: readonly Path[]): void {
    this.selection.value = paths;
  }

  showStage(stage: number): void {
    batch(() => {
      this.select([]);
      this.wantedStage.value = stage;
    });
  }

  private moment(): Moment {
    return { json: this.json.value, selection: this.selection.value, stage: this.stage.value };
  }

  private read(json: object): { json: object; reading: Reading } {
    const reading = this.reader.read(json);
    return { json: reading.problems.length > 0 ? json : reading.level, reading };
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    const moment = from.value.at(-1);
    if (!moment) return;
    this.endGesture();
    batch(() => {
      to.value = [...to.value, this.moment()];
      from.value = from.value.slice(0, -1);
      this.draft.value = this.read(moment.json);
      this.selection.value = moment.selection;
      this.wantedStage.value = moment.stage;
    });
  }
}
