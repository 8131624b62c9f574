import { batch, computed, signal } from '@preact/signals';
import { dequal } from 'dequal/lite';
import type { SceneChange } from '../../games/scene-contract.ts';

export type ChangeList = readonly SceneChange[];

const MOST_UNDO_STEPS = 300;
/** Keystrokes or presses on one control that come this close together are one step of undo. */
const SAME_GESTURE_MS = 900;

/** The earliest time from which two lists run differently; Infinity if they never do. */
export function firstChangedTime(a: ChangeList, b: ChangeList): number {
  const [first, second] = [a, b].map((list) => list.toSorted((p, q) => p.time - q.time));
  for (let i = 0; i < Math.max(a.length, b.length); i++)
    if (!dequal(first[i], second[i]))
      return Math.min(first[i]?.time ?? Infinity, second[i]?.time ?? Infinity);
  return Infinity;
}

/** The timed changes to a scene that are the user's to make, with undo. */
export class Changes {
  readonly list = signal<ChangeList>([]);
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);
  private readonly past = signal<readonly ChangeList[]>([]);
  private readonly future = signal<readonly ChangeList[]>([]);
  private last?: { gesture: unknown; ms: number };

  constructor(list: ChangeList) {
    this.list.value = list;
  }

  /** Calls in a row with one `gesture` are one step of undo: a drag for as long as it lasts, a name until a pause. */
  set(list: ChangeList, gesture?: object | string): void {
    const { last } = this;
    const before = this.list.peek();
    if (dequal(list, before)) return;
    const ms = performance.now();
    const goesOn =
      gesture !== undefined &&
      gesture === last?.gesture &&
      (typeof gesture === 'object' || ms - last.ms < SAME_GESTURE_MS);
    this.last = { gesture, ms };
    batch(() => {
      if (!goesOn) this.past.value = [...this.past.peek().slice(1 - MOST_UNDO_STEPS), before];
      this.future.value = [];
      this.list.value = list;
    });
  }

  /** Takes back a gesture that is still under way. */
  abandon(gesture: object): void {
    if (gesture !== this.last?.gesture) return;
    this.undo();
    this.future.value = [];
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    const list = from.peek().at(-1);
    if (!list) return;
    this.last = undefined;
    batch(() => {
      to.value = [...to.peek(), this.list.peek()];
      from.value = from.peek().slice(0, -1);
      this.list.value = list;
    });
  }
}
