import { clamp, distance, type Point } from '../../core/geometry.ts';
import { Fingers, placeIn, wheelZoom } from '../../platform/input/fingers.ts';
import type { Camera } from '../../render/camera.ts';

/** A pointer's place in CSS pixels from the canvas's corner. */
export interface Press extends Point {
  isTouch: boolean;
  shift: boolean;
}

/** Takes over one press, which then does not pan. */
export interface Grab {
  /** Called only once the press has travelled too far to be a tap. */
  move(to: Press): void;
  end?(moved: boolean): void;
  /** A second finger came down, or the browser took the pointer away. */
  cancel?(): void;
}

export interface PanZoomHooks {
  grab?(press: Press): Grab | undefined;
  /** A press that nothing grabbed ended where it began. */
  tap?(press: Press): void;
  /** Nothing is passed once the mouse has left. */
  hover?(press?: Press): void;
  /** The least and the most pixels that one world unit may cover. */
  scales?(): { min: number; max: number };
  /** The user has panned or zoomed. */
  moved?(): void;
}

const TAP_PX = { mouse: 3, touch: 8 };
const ANY_SCALE = { min: 1e-30, max: 1e30 };
const KEY_PAN_PX = 48;
export const ZOOM_STEP = 1.4;

export const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Moves a camera by dragging, pinching, the wheel and keys. */
export class PanZoom {
  private readonly canvas: HTMLElement;
  private readonly camera: Camera;
  private readonly hooks: PanZoomHooks;
  private readonly fingers = new Fingers();
  private press?: { start: Press; moved: boolean; grab?: Grab };
  private readonly lifetime = new AbortController();

  constructor(canvas: HTMLElement, camera: Camera, hooks: PanZoomHooks = {}) {
    this.canvas = canvas;
    this.camera = camera;
    this.hooks = hooks;
    const { signal } = this.lifetime;
    canvas.addEventListener('pointerdown', (event) => this.onDown(event), { signal });
    canvas.addEventListener('pointermove', (event) => this.onMove(event), { signal });
    canvas.addEventListener('pointerup', (event) => this.onUp(event), { signal });
    canvas.addEventListener('pointercancel', (event) => this.onCancel(event), { signal });
    canvas.addEventListener('pointerleave', () => hooks.hover?.(), { signal });
    canvas.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: false });
  }

  get isGrabbing(): boolean {
    return this.press?.grab !== undefined;
  }

  /** About the middle of the canvas by default. */
  zoom(factor: number, about: Point = { x: this.camera.width / 2, y: this.camera.height / 2 }): void {
    const { camera } = this;
    const scales = this.hooks.scales?.() ?? ANY_SCALE;
    camera.zoomAbout(about, clamp(camera.scale * factor, scales.min, scales.max) / camera.scale);
    this.hooks.moved?.();
  }

  /** Arrows pan, and plus and minus zoom. Returns whether the key was one of those. */
  onKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    const arrow = ARROWS[key];
    if (arrow) this.pan({ x: arrow.x * KEY_PAN_PX, y: arrow.y * KEY_PAN_PX }, { x: 0, y: 0 });
    else if (key === '+' || key === '=') this.zoom(ZOOM_STEP);
    else if (key === '-') this.zoom(1 / ZOOM_STEP);
    else return false;
    return true;
  }

  /** Gives up the press that is under way. */
  cancel(): void {
    this.press?.grab?.cancel?.();
    this.press = undefined;
  }

  locate(event: MouseEvent): Press {
    const isTouch = (event as PointerEvent).pointerType === 'touch';
    return { ...placeIn(this.canvas, event), isTouch, shift: event.shiftKey };
  }

  dispose(): void {
    this.lifetime.abort();
  }

  private pan(from: Point, to: Point): void {
    this.camera.pin(this.camera.toWorld(from), to);
    this.hooks.moved?.();
  }

  private onDown(event: PointerEvent): void {
    const start = this.locate(event);
    this.canvas.setPointerCapture(event.pointerId);
    this.fingers.set(event.pointerId, start);
    if (this.fingers.size > 1) this.cancel();
    // The middle and right buttons always pan.
    else if (event.button === 0) this.press = { start, moved: false, grab: this.hooks.grab?.(start) };
  }

  private onMove(event: PointerEvent): void {
    const { press, fingers } = this;
    const to = this.locate(event);
    if (!fingers.has(event.pointerId)) {
      this.hooks.hover?.(to);
      return;
    }
    if (press) {
      press.moved ||= distance(press.start, to) > TAP_PX[to.isTouch ? 'touch' : 'mouse'];
      if (!press.moved) return;
    }
    const pull = fingers.move(event.pointerId, to);
    if (press?.grab) press.grab.move(to);
    else {
      this.pan(pull.from, pull.to);
      if (pull.zoom !== 1) this.zoom(pull.zoom, pull.to);
    }
  }

  private onUp(event: PointerEvent): void {
    const { press } = this;
    this.fingers.delete(event.pointerId);
    this.press = undefined;
    if (press?.grab) press.grab.end?.(press.moved);
    else if (press && !press.moved) this.hooks.tap?.(press.start);
  }

  private onCancel(event: PointerEvent): void {
    this.fingers.delete(event.pointerId);
    this.cancel();
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.zoom(wheelZoom(event), this.locate(event));
  }
}
