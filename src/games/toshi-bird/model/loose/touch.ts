import { clamp, length } from '../../../../core/geometry.ts';
import type { Solid } from './solid.ts';

/** What `findNearest` found: a place, the direction from the first solid to the second, and the gap. Reused. */
export const nearest = [0, 1].map(() => ({ x: 0.5, y: 0.5, normalX: 0.5, normalY: 0.5, gap: 0.5 }));
let found = 0;

function meet(x: number, y: number, normalX: number, normalY: number, gap: number): void {
  const point = nearest[found++];
  point.x = x;
  point.y = y;
  point.normalX = normalX;
  point.normalY = normalY;
  point.gap = gap;
}

/** A face of the second box is used only if it is this much better, so that the choice does not flicker. */
const FACE_BIAS_PX = 0.1;

function discs(a: Solid, b: Solid): void {
  const apart = length(b.x - a.x, b.y - a.y);
  const normalX = apart > 0 ? (b.x - a.x) / apart : 1;
  const normalY = apart > 0 ? (b.y - a.y) / apart : 0;
  meet(a.x + normalX * a.radius, a.y + normalY * a.radius, normalX, normalY, apart - a.radius - b.radius);
}

function boxAndDisc(box: Solid, disc: Solid, sign: number): void {
  const { cos, sin, halfWidth, halfHeight } = box;
  const x = (disc.x - box.x) * cos + (disc.y - box.y) * sin;
  const y = (disc.y - box.y) * cos - (disc.x - box.x) * sin;
  const nearX = clamp(x, -halfWidth, halfWidth);
  const nearY = clamp(y, -halfHeight, halfHeight);
  let apart = length(x - nearX, y - nearY);
  let outX = 0;
  let outY = 0;
  if (apart > 0) {
    outX = (x - nearX) / apart;
    outY = (y - nearY) / apart;
  } else {
    apart = Math.max(Math.abs(x) - halfWidth, Math.abs(y) - halfHeight);
    if (apart === Math.abs(x) - halfWidth) outX = x < 0 ? -1 : 1;
    else outY = y < 0 ? -1 : 1;
  }
  meet(
    box.x + nearX * cos - nearY * sin,
    box.y + nearX * sin + nearY * cos,
    sign * (outX * cos - outY * sin),
    sign * (outX * sin + outY * cos),
    apart - disc.radius,
  );
}

function extentAlong({ cos, sin, halfWidth, halfHeight }: Solid, x: number, y: number): number {
  return halfWidth * Math.abs(x * cos + y * sin) + halfHeight * Math.abs(y * cos - x * sin);
}

function gapAlong(a: Solid, b: Solid, x: number, y: number): number {
  return Math.abs((b.x - a.x) * x + (b.y - a.y) * y) - extentAlong(a, x, y) - extentAlong(b, x, y);
}

/** Meets the two ends of the edge of `other` that faces `base` along an axis, cut to the width of `base`. */
function clipEdge(base: Solid, other: Solid, axisX: number, axisY: number, sign: number): void {
  const facing = (other.x - base.x) * axisX + (other.y - base.y) * axisY < 0 ? -1 : 1;
  const normalX = facing * axisX;
  const normalY = facing * axisY;
  const { cos, sin, halfWidth, halfHeight } = other;
  const alongWidth = normalX * cos + normalY * sin;
  const alongHeight = normalY * cos - normalX * sin;
  const isEnd = Math.abs(alongWidth) > Math.abs(alongHeight);
  const back = isEnd ? -Math.sign(alongWidth) * halfWidth : -Math.sign(alongHeight) * halfHeight;
  const middleX = other.x - base.x + back * (isEnd ? cos : -sin);
  const middleY = other.y - base.y + back * (isEnd ? sin : cos);
  const halfX = isEnd ? -sin * halfHeight : cos * halfWidth;
  const halfY = isEnd ? cos * halfHeight : sin * halfWidth;
  const across = middleY * normalX - middleX * normalY;
  const span = halfY * normalX - halfX * normalY;
  const width = extentAlong(base, -normalY, normalX);
  if (Math.abs(across) > width + Math.abs(span)) return;
  const depth = extentAlong(base, normalX, normalY);
  for (let side = 0; side < 2; side++) {
    const along = clamp(((side ? width : -width) - across) / span, -1, 1);
    const x = middleX + along * halfX;
    const y = middleY + along * halfY;
    const gap = x * normalX + y * normalY - depth;
    meet(base.x + x, base.y + y, sign * normalX, sign * normalY, gap);
  }
}

function boxes(a: Solid, b: Solid): void {
  const endOfA = gapAlong(a, b, a.cos, a.sin);
  const topOfA = gapAlong(a, b, -a.sin, a.cos);
  const endOfB = gapAlong(a, b, b.cos, b.sin);
  const topOfB = gapAlong(a, b, -b.sin, b.cos);
  if (Math.max(endOfB, topOfB) > Math.max(endOfA, topOfA) + FACE_BIAS_PX) {
    if (endOfB > topOfB) clipEdge(b, a, b.cos, b.sin, -1);
    else clipEdge(b, a, -b.sin, b.cos, -1);
  } else if (endOfA > topOfA) clipEdge(a, b, a.cos, a.sin, 1);
  else clipEdge(a, b, -a.sin, a.cos, 1);
}

/** Finds the points at which two solids touch, or will touch first, and returns how many: at most two. */
export function findNearest(a: Solid, b: Solid): number {
  found = 0;
  if (a.halfWidth > 0 && b.halfWidth > 0) boxes(a, b);
  else if (a.halfWidth > 0) boxAndDisc(a, b, 1);
  else if (b.halfWidth > 0) boxAndDisc(b, a, -1);
  else discs(a, b);
  return found;
}
