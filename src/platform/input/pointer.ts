import { distance, type Point } from '../../core/geometry.ts';
import { preventFling } from './fling.ts';

const ZOOM_PER_WHEEL_PX = 0.0015;
const PX_PER_WHEEL_LINE = 32;

/** The mouse, or the first finger, on the field. Positions are CSS pixels from the field's corner. */
export class Pointer implements Point {
  x = 0;
  y = 0;
  /** Where the present press began. */
  start: Point = { x: 0, y: 0 };
  /** False until a mouse or finger has been over the field. */
  seen = false;
  isTouch = false;
  /** False during a pinch, which ends a press without releasing it. */
  down = false;
  /** These three tell what happened since the last tick, however briefly. */
  pressed = false;
  released = false;
  moved = false;
  private zoom = 1;
  private readonly fingers = new Map<number, Point>();
  private readonly surface: HTMLElement;

  constructor(surface: HTMLElement, signal: AbortSignal) {
    this.surface = surface;
    surface.addEventListener('pointerdown', (event) => this.onDown(event), { signal });
    surface.addEventListener('pointermove', (event) => this.onMove(event), { signal });
    surface.addEventListener('pointerup', (event) => this.onEnd(event, true), { signal });
    surface.addEventListener('pointercancel', (event) => this.onEnd(event, false), { signal });
    surface.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: false });
    surface.addEventListener('touchmove', preventFling, { signal, passive: false });
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  }

  /** How much the wheel and pinches have zoomed since this was last asked. */
  takeZoom(): number {
    const { zoom } = this;
    this.zoom = 1;
    return zoom;
  }

  endTick(): void {
    this.pressed = this.released = this.moved = false;
  }

  letGo(): void {
    this.fingers.clear();
    this.down = false;
    this.endTick();
  }

  private place(event: PointerEvent): Point {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  private follow(event: PointerEvent): void {
    Object.assign(this, this.place(event));
    this.isTouch = event.pointerType !== 'mouse';
    this.seen = this.moved = true;
  }

  private onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.surface.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, this.place(event));
    this.down = this.pressed = this.fingers.size === 1;
    if (!this.down) return;
    this.follow(event);
    this.start = { x: this.x, y: this.y };
  }

  private onMove(event: PointerEvent): void {
    if (this.down || event.pointerType === 'mouse') this.follow(event);
    if (!this.fingers.has(event.pointerId)) return;
    const before = this.pinchSpan();
    this.fingers.set(event.pointerId, this.place(event));
    const after = this.pinchSpan();
    if (before > 0 && after > 0) this.zoom *= after / before;
  }

  private onEnd(event: PointerEvent, meant: boolean): void {
    if (!this.fingers.delete(event.pointerId)) return;
    this.released ||= meant && this.down;
    this.down = false;
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.zoom *= wheelZoom(event);
  }

  private pinchSpan(): number {
    const [first, second] = this.fingers.values();
    return second ? distance(first, second) : 0;
  }
}

export function wheelZoom({ deltaY, deltaMode }: WheelEvent): number {
  return Math.exp(-deltaY * (deltaMode ? PX_PER_WHEEL_LINE : 1) * ZOOM_PER_WHEEL_PX);
}
