import { distance, lerp, type Point } from '../../core/geometry.ts';

const ZOOM_PER_WHEEL_PX = 0.0015;
const PX_PER_WHEEL_LINE = 32;

/** What one move of a finger does to a picture: the point at `from` goes to `to`, and grows by `zoom`. */
export interface Pull {
  from: Point;
  to: Point;
  zoom: number;
}

/** The fingers, or the mouse, that are down, by pointer id. */
export class Fingers extends Map<number, Point> {
  /** One finger drags, and the first two pinch. Any further one does nothing. */
  move(id: number, to: Point): Pull {
    const before = this.grip();
    this.set(id, to);
    const after = this.grip();
    return { from: before.middle, to: after.middle, zoom: after.span / before.span };
  }

  private grip(): { middle: Point; span: number } {
    const [first, second = first] = this.values();
    const middle = { x: lerp(first.x, second.x, 0.5), y: lerp(first.y, second.y, 0.5) };
    return { middle, span: Math.max(1, distance(first, second)) };
  }
}

/** In CSS pixels from the element's corner. */
export function placeIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export function wheelZoom({ deltaY, deltaMode }: WheelEvent): number {
  return Math.exp(-deltaY * (deltaMode ? PX_PER_WHEEL_LINE : 1) * ZOOM_PER_WHEEL_PX);
}
