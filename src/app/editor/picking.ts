import { type Box, clamp, distance, length, type Point } from '../../core/geometry.ts';
import { roundDown } from '../../core/numbers.ts';
import type { EditorObject, Handle } from '../../games/editor-contract.ts';

/** A handle nearer than this to its object's centre would leave nothing to move the object by. */
const HANDLE_CLEARANCE_PX = 26;
const WIDEST_GRID_PX = 35;
/** How much an object's size counts against it, so that a small one wins over the large one beneath. */
const SIZE_PENALTY = 0.1;

export function halfSize({ shape }: EditorObject): Point {
  if (!('radius' in shape)) return { x: shape.width / 2, y: shape.height / 2 };
  const { radius, toEnd = { x: 0, y: 0 } } = shape;
  return { x: radius + Math.abs(toEnd.x), y: radius + Math.abs(toEnd.y) };
}

/** The point of a bar's middle line that is nearest to `point`; for anything else, its centre. */
function nearestCore(object: EditorObject, point: Point): Point {
  const toEnd = 'radius' in object.shape && object.shape.toEnd;
  if (!toEnd) return object;
  const ahead = (point.x - object.x) * toEnd.x + (point.y - object.y) * toEnd.y;
  const share = clamp(ahead / (toEnd.x * toEnd.x + toEnd.y * toEnd.y) || 0, -1, 1);
  return { x: object.x + share * toEnd.x, y: object.y + share * toEnd.y };
}

export function isRing({ shape }: EditorObject): boolean {
  return 'radius' in shape && Boolean(shape.innerRadius);
}

function gapTo(object: EditorObject, point: Point): number {
  const { shape } = object;
  if ('radius' in shape) {
    const away = distance(nearestCore(object, point), point);
    return Math.max(0, away - shape.radius, (shape.innerRadius ?? 0) - away);
  }
  const beyondX = Math.abs(point.x - object.x) - shape.width / 2;
  const beyondY = Math.abs(point.y - object.y) - shape.height / 2;
  return length(Math.max(0, beyondX), Math.max(0, beyondY));
}

/** The object that a press at `point` most likely means. Of equals it takes the last, which is on top. */
export function objectAt(
  objects: readonly EditorObject[],
  point: Point,
  slop: number,
): EditorObject | undefined {
  let best: EditorObject | undefined;
  let bestCost = Infinity;
  for (const object of objects) {
    const gap = gapTo(object, point);
    if (gap > slop) continue;
    const { shape } = object;
    const size = 'radius' in shape ? shape.radius : Math.min(shape.width, shape.height) / 2;
    const cost = gap + SIZE_PENALTY * (size + distance(object, point));
    if (cost <= bestCost) [best, bestCost] = [object, cost];
  }
  return best;
}

const SPIRAL = { spots: 60, radians: 2.4 };

/** `middle` or, if something is there, the first clear place on a spiral round it. */
export function freeSpot(objects: readonly EditorObject[], middle: Point, step: number): Point {
  const solid = objects.filter((object) => !isRing(object));
  const spots = Array.from({ length: SPIRAL.spots }, (_, n) => ({
    x: middle.x + step * Math.sqrt(n) * Math.cos(n * SPIRAL.radians),
    y: middle.y + step * Math.sqrt(n) * Math.sin(n * SPIRAL.radians),
  }));
  return spots.find((spot) => !objectAt(solid, spot, 1.5 * step)) ?? spots[0];
}

export function boxBetween(a: Point, b: Point): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

/** A ring has nothing at its centre, so all of it must lie in the box. */
export function isInBox(object: EditorObject, box: Box): boolean {
  const margin = isRing(object) ? halfSize(object).x : 0;
  const [x, y] = [object.x - box.x, object.y - box.y];
  return x >= margin && y >= margin && x <= box.width - margin && y <= box.height - margin;
}

/** Where a handle is drawn and grabbed. `scale` is pixels per world unit. */
export function handleSpot(object: EditorObject, handle: Handle, scale: number): Point {
  const clearance = HANDLE_CLEARANCE_PX / scale;
  const away = distance(object, handle);
  if (away >= clearance) return handle;
  // Handles that have no direction fan out, from straight up.
  const angle =
    away > 0
      ? Math.atan2(handle.y - object.y, handle.x - object.x)
      : -Math.PI / 2 - object.handles.indexOf(handle);
  return { x: object.x + clearance * Math.cos(angle), y: object.y + clearance * Math.sin(angle) };
}

/** The power of ten that is nearest to one pixel. */
export function fineStep(scale: number): number {
  return Number(`1e${Math.round(Math.log10(1 / scale))}`);
}

/** One, two or five times a power of ten, wide enough to see and to hit. */
export function gridStep(scale: number): number {
  return roundDown(WIDEST_GRID_PX / scale);
}

export function roundTo(value: number, step: number): number {
  return Number((Math.round(value / step) * step).toPrecision(14)) + 0;
}

/** Drops the digits of a dragged number that no hand meant: shown in `unit`, it keeps six, and three of the change. */
export function tidy(value: number, before: unknown, unit = 1): number {
  const change = Math.abs(value - (typeof before === 'number' ? before : 0));
  if (typeof before === 'number' && change <= Math.abs(value) * 1e-13) return before;
  if (value === 0) return 0;
  const power = Math.min(
    Math.floor(Math.log10(Math.abs(value) / unit)) - 5,
    Math.floor(Math.log10(change / unit)) - 2,
  );
  return roundTo(value, unit * Number(`1e${Math.max(power, -300)}`));
}
