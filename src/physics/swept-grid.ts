import type { Bodies } from './bodies.ts';
import { withRoom } from './scratch.ts';

/** A box is its left, top, right and bottom edge. */
const BOX = 4;
/** An entry is a body and the next entry in its bucket, or -1. */
const ENTRY = 2;
const SAMPLES = 15;
/** A cell is this many typical boxes wide. */
const BOXES_PER_CELL = 2;
const BUCKETS_PER_MEMBER = 16;
/** A box that covers more cells than this is compared with every other box instead. */
const MAX_CELLS = 256;
const CELL_MASK = 0xfffffff;
/** Large odd numbers, which scatter neighbouring cells over the buckets. */
const HASH_X = 0x27d4eb2d;
const HASH_Y = 0x165667b1;

const sample = new Float64Array(SAMPLES);

/** Puts `sample[last]` in its place among the sorted values before it. */
function sortIntoSample(last: number): void {
  const value = sample[last];
  let at = last;
  for (; at > 0 && sample[at - 1] > value; at--) sample[at] = sample[at - 1];
  sample[at] = value;
}

/**
 * A hashed grid of the boxes that some bodies, its members, sweep during a step. Boxes are taken in
 * the frame of the typical body, so they stay small however fast the whole scene moves.
 */
export class SweptGrid {
  /** The members that `findNear` found. */
  near = new Int32Array();
  private boxes = new Float64Array();
  private cellsPerLength = 0.5;
  private buckets = new Int32Array();
  private bucketShift = 0;
  private entries = new Int32Array();
  /** Members whose boxes cover too many cells to list. */
  private wide = new Int32Array();
  private wideCount = 0;
  /** For each member, the body that it was last found near. */
  private foundBy = new Int32Array();
  private members = new Int32Array();
  private memberCount = 0;
  /** The cells of the last box given to `cover`. */
  private column = 0;
  private row = 0;
  private columns = 0;
  private rows = 0;

  fill(
    bodies: Pick<Bodies, 'count' | 'x' | 'y' | 'radius'>,
    fromX: Float64Array,
    fromY: Float64Array,
    members: Int32Array<ArrayBuffer>,
    memberCount: number,
  ): void {
    this.members = members;
    this.memberCount = memberCount;
    this.boxes = withRoom(this.boxes, bodies.count * BOX);
    this.foundBy = withRoom(this.foundBy, bodies.count);
    this.near = withRoom(this.near, memberCount);
    this.wide = withRoom(this.wide, memberCount);
    this.sweepAxis(bodies, fromX, bodies.x, 0);
    this.sweepAxis(bodies, fromY, bodies.y, 1);
    this.chooseCellSize(bodies.count);
    this.bucketShift = Math.clz32(memberCount * BUCKETS_PER_MEMBER);
    const bucketCount = 1 << (32 - this.bucketShift);
    this.buckets = withRoom(this.buckets, bucketCount).fill(-1, 0, bucketCount);
    this.wideCount = 0;
    for (let rank = 0, entry = 0; rank < memberCount; rank++) entry = this.insert(members[rank], entry);
  }

  /** Lists in `near`, once each, the members whose boxes meet this body's. Returns how many there are. */
  findNear(body: number): number {
    const { buckets, entries } = this;
    let found = 0;
    if (!this.cover(body)) {
      for (let rank = 0; rank < this.memberCount; rank++) found = this.offer(this.members[rank], body, found);
      return found;
    }
    for (let rank = 0; rank < this.wideCount; rank++) found = this.offer(this.wide[rank], body, found);
    for (let down = 0; down < this.rows; down++) {
      for (let across = 0; across < this.columns; across++) {
        for (let entry = buckets[this.bucketOf(across, down)]; entry >= 0; entry = entries[entry + 1]) {
          found = this.offer(entries[entry], body, found);
        }
      }
    }
    return found;
  }

  private offer(member: number, body: number, found: number): number {
    const { boxes, foundBy } = this;
    const a = member * BOX;
    const b = body * BOX;
    const apart = Math.max(
      boxes[a] - boxes[b + 2],
      boxes[b] - boxes[a + 2],
      boxes[a + 1] - boxes[b + 3],
      boxes[b + 1] - boxes[a + 3],
    );
    if (apart > 0 || foundBy[member] === body) return found;
    foundBy[member] = body;
    this.near[found] = member;
    return found + 1;
  }

  private sweepAxis(
    { count, radius }: Pick<Bodies, 'count' | 'radius'>,
    from: Float64Array,
    to: Float64Array,
    axis: number,
  ): void {
    for (let k = 0; k < SAMPLES; k++) {
      const body = Math.floor((k * count) / SAMPLES);
      sample[k] = to[body] - from[body];
      sortIntoSample(k);
    }
    const typicalMove = sample[SAMPLES >> 1];
    const { boxes } = this;
    for (let i = 0; i < count; i++) {
      boxes[i * BOX + axis] = Math.min(from[i], to[i] - typicalMove) - radius[i];
      boxes[i * BOX + axis + 2] = Math.max(from[i], to[i] - typicalMove) + radius[i];
    }
  }

  /** Half of the sample are members and half are any body; its upper quartile suits the larger of the two. */
  private chooseCellSize(count: number): void {
    const { boxes, members, memberCount } = this;
    for (let k = 0; k < SAMPLES; k++) {
      const box =
        BOX * (k % 2 ? members[Math.floor((k * memberCount) / SAMPLES)] : Math.floor((k * count) / SAMPLES));
      sample[k] = Math.max(boxes[box + 2] - boxes[box], boxes[box + 3] - boxes[box + 1]);
      sortIntoSample(k);
    }
    this.cellsPerLength = 1 / (BOXES_PER_CELL * (sample[(3 * SAMPLES) >> 2] || sample[SAMPLES - 1] || 1));
  }

  /** Finds the cells under a body's box. Returns false if a pass over the members would be quicker. */
  private cover(body: number): boolean {
    const { boxes, cellsPerLength } = this;
    const left = Math.floor(boxes[body * BOX] * cellsPerLength);
    const top = Math.floor(boxes[body * BOX + 1] * cellsPerLength);
    const columns = Math.floor(boxes[body * BOX + 2] * cellsPerLength) - left + 1;
    const rows = Math.floor(boxes[body * BOX + 3] * cellsPerLength) - top + 1;
    if (!(columns * rows <= Math.min(this.memberCount, MAX_CELLS))) return false;
    // Cell numbers wrap round, as if the plane were tiled; the boxes themselves still tell bodies apart.
    this.column = left & CELL_MASK;
    this.row = top & CELL_MASK;
    this.columns = columns | 0;
    this.rows = rows | 0;
    return true;
  }

  private bucketOf(across: number, down: number): number {
    const column = (this.column + across) & CELL_MASK;
    const row = (this.row + down) & CELL_MASK;
    return (Math.imul(column, HASH_X) + Math.imul(row, HASH_Y)) >>> this.bucketShift;
  }

  /** Lists a member in each of its cells, from `entry` on, and returns the next free entry. */
  private insert(member: number, entry: number): number {
    this.foundBy[member] = -1;
    if (!this.cover(member)) {
      this.wide[this.wideCount++] = member;
      return entry;
    }
    this.entries = withRoom(this.entries, entry + ENTRY * this.columns * this.rows);
    const { buckets, entries } = this;
    for (let down = 0; down < this.rows; down++) {
      for (let across = 0; across < this.columns; across++, entry += ENTRY) {
        const bucket = this.bucketOf(across, down);
        entries[entry] = member;
        entries[entry + 1] = buckets[bucket];
        buckets[bucket] = entry;
      }
    }
    return entry;
  }
}
