/** The forces in resting contacts, as plain data: a key and a force for each. */
export type SavedLoads = Float64Array;

/** More than any body's id. The walls take the numbers below 0. */
const IDS = 1 << 20;
const WALL_COUNT = 4;

/** `b` is a body's id, or -1 less a wall's place in `WALLS`. */
export function contactKey(a: number, b: number): number {
  return a * IDS + (b + WALL_COUNT);
}

export function partiesOf(key: number): [a: number, b: number] {
  return [Math.floor(key / IDS), (key % IDS) - WALL_COUNT];
}

/** What each resting contact bears. A pile's forces barely change, so the last ones start the next search. */
export class Loads {
  private readonly saved: SavedLoads;
  private before?: Map<number, number>;
  private present?: Map<number, number>;

  constructor(saved: SavedLoads) {
    this.saved = saved;
  }

  get isEmpty(): boolean {
    return !this.present && this.saved.length === 0;
  }

  get(key: number): number {
    if (this.isEmpty) return 0;
    if (!this.before) {
      this.before = new Map();
      for (let at = 0; at < this.saved.length; at += 2) this.before.set(this.saved[at], this.saved[at + 1]);
    }
    return this.present?.get(key) ?? this.before.get(key) ?? 0;
  }

  set(key: number, force: number): void {
    this.present ??= new Map();
    this.present.set(key, force);
  }

  /** The loads that were set, and still bear something. */
  save(): SavedLoads {
    if (this.isEmpty) return this.saved;
    const borne: number[] = [];
    this.present?.forEach((force, key) => {
      if (force > 0) borne.push(key, force);
    });
    return Float64Array.from(borne);
  }
}
