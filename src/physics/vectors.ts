import { withRoom } from './scratch.ts';

/** Scratch space for one vector per body. */
export class Vectors {
  x = new Float64Array();
  y = new Float64Array();

  makeRoom(count: number): this {
    if (count > this.x.length) {
      this.x = withRoom(this.x, count);
      this.y = withRoom(this.y, count);
    }
    return this;
  }

  copy(count: number, fromX: ArrayLike<number>, fromY: ArrayLike<number>): this {
    const { x, y } = this.makeRoom(count);
    for (let i = 0; i < count; i++) {
      x[i] = fromX[i];
      y[i] = fromY[i];
    }
    return this;
  }
}
