import { type Column, withRoom } from './scratch.ts';

/** Bodies as columns of plain numbers, in order of id. It is also a `BodiesView`. */
export interface Bodies {
  count: number;
  nextId: number;
  id: Int32Array;
  x: Float64Array;
  y: Float64Array;
  vx: Float64Array;
  vy: Float64Array;
  /** 0 for a body that feels gravity and exerts none. Only a held body may be negative. */
  mass: Float64Array;
  radius: Float64Array;
  charge: Float64Array;
  /** 1 for a body that is pinned or on a set path: it pulls but is not pulled. */
  held: Uint8Array;
}

type ColumnName<Store> = { [Name in keyof Store]: Store[Name] extends Column ? Name : never }[keyof Store];

/** A new body's values by column; the rest are 0. */
export type BodyValues<Store extends Bodies = Bodies> = Partial<
  Record<Exclude<ColumnName<Store>, 'id'>, number>
>;

/** A game adds columns of its own by spreading this: `{ ...createBodies(), kind: new Uint8Array() }`. */
export function createBodies(): Bodies {
  return {
    count: 0,
    nextId: 0,
    id: new Int32Array(),
    x: new Float64Array(),
    y: new Float64Array(),
    vx: new Float64Array(),
    vy: new Float64Array(),
    mass: new Float64Array(),
    radius: new Float64Array(),
    charge: new Float64Array(),
    held: new Uint8Array(),
  };
}

function fieldsOf(bodies: Bodies): Record<string, Column | number> {
  return bodies as unknown as Record<string, Column | number>;
}

/** Returns the new body's index. Columns may be replaced, so read them again afterwards. */
export function addBody<Store extends Bodies>(bodies: Store, values: BodyValues<Store>): number {
  const index = bodies.count++;
  const fields = fieldsOf(bodies);
  for (const name in fields) {
    let column = fields[name];
    if (typeof column === 'number') continue;
    if (index === column.length) {
      column = withRoom(column, index + 1);
      fields[name] = column;
    }
    column[index] = (values as Record<string, number | undefined>)[name] ?? 0;
  }
  bodies.id[index] = bodies.nextId++;
  return index;
}

/** Removes every body whose entry in `doomed` is not 0, and keeps the order of the rest. */
export function removeBodies(bodies: Bodies, doomed: ArrayLike<number>): void {
  const fields = fieldsOf(bodies);
  const count = bodies.count;
  let kept = 0;
  // Survivors move in whole runs, which is far quicker than one by one.
  for (let start = 0, end = 0; start < count; start = ++end) {
    while (end < count && !doomed[end]) end++;
    if (kept < start && start < end) {
      for (const name in fields) {
        const column = fields[name];
        // `doomed` may itself be a column, whose later entries are still to be read; they do not move.
        if (typeof column !== 'number') column.copyWithin(kept, start, end);
      }
    }
    kept += end - start;
  }
  bodies.count = kept;
}
