import { spend } from '../core/work.ts';
import { type Bodies, createBodies } from './bodies.ts';
import { withRoom } from './scratch.ts';

/** A scene's bodies. */
export interface SceneBodies extends Bodies {
  /** What rounding has left out of `x` and `y`. It keeps close encounters exact far from the origin. */
  xLow: Float64Array;
  yLow: Float64Array;
  /** How far from the origin the body started, which sets the rounding in its aim. */
  startDistance: Float64Array;
  /** 1 for a body that has merged into another. It stays, held and empty, until the tick ends. */
  gone: Uint8Array;
}

export function createSceneBodies(): SceneBodies {
  return {
    ...createBodies(),
    xLow: new Float64Array(),
    yLow: new Float64Array(),
    startDistance: new Float64Array(),
    gone: new Uint8Array(),
  };
}

/** A tracer is free and has no mass: it changes no other body's motion, and meets no other tracer. */
export function isTracer({ mass, held, gone }: SceneBodies, body: number): boolean {
  return mass[body] === 0 && held[body] === gone[body];
}

/** Adds `change` to a position, and keeps what rounding drops (Knuth's two-sum). */
export function addExactly(high: Float64Array, low: Float64Array, i: number, change: number): void {
  const addend = low[i] + change;
  const sum = high[i] + addend;
  const added = sum - high[i];
  low[i] = high[i] - (sum - added) + (addend - added);
  high[i] = sum;
}

export function difference(high: Float64Array, low: Float64Array, from: number, to: number): number {
  return high[to] - high[from] + (low[to] - low[from]);
}

const FRACTIONS = [
  'x',
  'y',
  'xLow',
  'yLow',
  'vx',
  'vy',
  'ax',
  'ay',
  'mass',
  'radius',
  'charge',
  'startDistance',
  'jolt',
] as const;
const WORK_PER_BODY = 8;

/** A working copy of some bodies, which can be moved on by themselves. It is scratch space. */
export class Group implements SceneBodies {
  count = 0;
  /** Tracers come last. This many bodies come before them. */
  sources = 0;
  nextId = 0;
  id = new Int32Array();
  x = new Float64Array();
  y = new Float64Array();
  xLow = new Float64Array();
  yLow = new Float64Array();
  vx = new Float64Array();
  vy = new Float64Array();
  /** The acceleration, but for contacts. Whoever moves the group sets it. */
  ax = new Float64Array();
  ay = new Float64Array();
  mass = new Float64Array();
  radius = new Float64Array();
  charge = new Float64Array();
  startDistance = new Float64Array();
  /** The most that contacts have changed the body's velocity since it was gathered. */
  jolt = new Float64Array();
  held = new Uint8Array();
  gone = new Uint8Array();
  /** Each body's index in what it was gathered from. */
  home = new Int32Array();
  private inner?: Group;

  /** Room for a part of this group. */
  get part(): Group {
    this.inner ??= new Group();
    return this.inner;
  }

  /** Copies the bodies at `indices[start]` up to `indices[end]`, among which tracers must come last. */
  gather(from: SceneBodies, indices: Int32Array, start: number, end: number): this {
    const count = end - start;
    spend(WORK_PER_BODY * count);
    // One more, for the walls to stand in: held, and at rest.
    if (count >= this.x.length) this.grow(count + 1);
    const { home, id, x, y, xLow, yLow, vx, vy, mass, radius, charge, startDistance, held, gone, jolt } =
      this;
    this.count = count;
    this.sources = 0;
    for (let i = 0; i < count; i++) {
      const body = indices[start + i];
      home[i] = body;
      id[i] = from.id[body];
      x[i] = from.x[body];
      y[i] = from.y[body];
      xLow[i] = from.xLow[body];
      yLow[i] = from.yLow[body];
      vx[i] = from.vx[body];
      vy[i] = from.vy[body];
      mass[i] = from.mass[body];
      radius[i] = from.radius[body];
      charge[i] = from.charge[body];
      startDistance[i] = from.startDistance[body];
      held[i] = from.held[body];
      gone[i] = from.gone[body];
      jolt[i] = 0;
      if (!isTracer(this, i)) this.sources = i + 1;
    }
    vx[count] = vy[count] = this.ax[count] = this.ay[count] = 0;
    held[count] = 1;
    return this;
  }

  /** Copies the bodies from `first` up to `end` back to where they were gathered from. */
  scatter(to: SceneBodies, first = 0, end = this.count): void {
    const { home, x, y, xLow, yLow, vx, vy, mass, radius, charge, held, gone } = this;
    for (let i = first; i < end; i++) {
      const body = home[i];
      to.x[body] = x[i];
      to.y[body] = y[i];
      to.xLow[body] = xLow[i];
      to.yLow[body] = yLow[i];
      to.vx[body] = vx[i];
      to.vy[body] = vy[i];
      to.mass[body] = mass[i];
      to.radius[body] = radius[i];
      to.charge[body] = charge[i];
      to.held[body] = held[i];
      to.gone[body] = gone[i];
    }
  }

  move(body: number, byX: number, byY: number): void {
    addExactly(this.x, this.xLow, body, byX);
    addExactly(this.y, this.yLow, body, byY);
  }

  /** Moves a body on under its present acceleration. */
  fly(body: number, time: number): void {
    const { vx, vy, ax, ay } = this;
    this.move(body, (vx[body] + (ax[body] * time) / 2) * time, (vy[body] + (ay[body] * time) / 2) * time);
    vx[body] += ax[body] * time;
    vy[body] += ay[body] * time;
  }

  takeAccelerations(from: Group): this {
    for (let i = 0; i < this.count; i++) {
      this.ax[i] = from.ax[this.home[i]];
      this.ay[i] = from.ay[this.home[i]];
    }
    return this;
  }

  private grow(length: number): void {
    for (const name of FRACTIONS) this[name] = withRoom(this[name], length);
    for (const name of ['id', 'home'] as const) this[name] = withRoom(this[name], length);
    for (const name of ['held', 'gone'] as const) this[name] = withRoom(this[name], length);
  }
}

let counting = new Int32Array();

/** 0, 1, 2 and so on, at least `count` of them. */
export function firstIndices(count: number): Int32Array {
  if (counting.length < count) counting = withRoom(counting, count).map((_, index) => index);
  return counting;
}
