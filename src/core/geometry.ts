export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the top left corner; y points down everywhere. */
export interface Box extends Point {
  width: number;
  height: number;
}

export const TAU = 2 * Math.PI;
export const RADIANS_PER_DEGREE = Math.PI / 180;

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return length(b.x - a.x, b.y - a.y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

export function boxAround({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}
