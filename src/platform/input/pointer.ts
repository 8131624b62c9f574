import type { Point } from '../../core/geometry.ts';
import { Fingers, placeIn, wheelZoom } from './fingers.ts';
import { preventFling } from './fling.ts';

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
  private readonly fingers = new Fingers();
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

  get isPinching(): boolean {
    return this.fingers.size > 1;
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

  private follow(event: PointerEvent): void {
    Object.assign(this, placeIn(this.surface, event));
    this.isTouch = event.pointerType !== 'mouse';
    this.seen = this.moved = true;
  }

  private onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.surface.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, placeIn(this.surface, event));
    this.down = this.pressed = this.fingers.size === 1;
    if (!this.down) return;
    this.follow(event);
    this.start = { x: this.x, y: this.y };
  }

  private onMove(event: PointerEvent): void {
    if (this.down || event.pointerType === 'mouse') this.follow(event);
    if (this.fingers.has(event.pointerId))
      this.zoom *= this.fingers.move(event.pointerId, placeIn(this.surface, event)).zoom;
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
}
