import { withRoom } from './scratch.ts';

/** Sorts bodies into islands: sets that are linked, directly or not (union–find). It is scratch space. */
export class Islands {
  /** How many marked islands `list` found. */
  count = 0;
  /** Island k is `members[starts[k]]` up to `members[starts[k + 1]]`, in rising order. */
  members = new Int32Array();
  starts = new Int32Array();
  /** Each body's island, or -1 if its island is not marked. */
  islandOf = new Int32Array();
  private bodyCount = 0;
  /** Always a lower index, or the body's own at the root. */
  private parent = new Int32Array();
  private marked = new Uint8Array();

  clear(bodyCount: number): void {
    this.bodyCount = bodyCount;
    this.parent = withRoom(this.parent, bodyCount);
    this.marked = withRoom(this.marked, bodyCount).fill(0, 0, bodyCount);
    for (let i = 0; i < bodyCount; i++) this.parent[i] = i;
  }

  link(a: number, b: number): void {
    const one = this.rootOf(a);
    const other = this.rootOf(b);
    const root = Math.min(one, other);
    this.parent[Math.max(one, other)] = root;
    this.marked[root] = this.marked[one] | this.marked[other];
  }

  /** Asks for this body's island to be listed. */
  mark(body: number): void {
    this.marked[this.rootOf(body)] = 1;
  }

  list(): void {
    const { bodyCount, parent, marked } = this;
    this.islandOf = withRoom(this.islandOf, bodyCount);
    this.members = withRoom(this.members, bodyCount);
    this.starts = withRoom(this.starts, bodyCount + 2).fill(0, 0, bodyCount + 2);
    const { islandOf, members, starts } = this;
    this.count = 0;
    for (let i = 0; i < bodyCount; i++) {
      islandOf[i] = parent[i] < i ? islandOf[parent[i]] : marked[i] ? this.count++ : -1;
      if (islandOf[i] >= 0) starts[islandOf[i] + 2]++;
    }
    for (let island = 0; island < this.count; island++) starts[island + 2] += starts[island + 1];
    for (let i = 0; i < bodyCount; i++) if (islandOf[i] >= 0) members[starts[islandOf[i] + 1]++] = i;
  }

  size(island: number): number {
    return this.starts[island + 1] - this.starts[island];
  }

  private rootOf(body: number): number {
    const { parent } = this;
    while (parent[body] !== body) {
      parent[body] = parent[parent[body]];
      body = parent[body];
    }
    return body;
  }
}
