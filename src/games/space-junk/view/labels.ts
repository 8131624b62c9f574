import type { Point } from '../../../core/geometry.ts';
import { caption } from '../../../render/paint.ts';
import { SHIP } from '../model/state.ts';
import { inView, type Scene } from './scene.ts';

/** Stops this frame's labels from hiding the ship. */
export function keepShipClear({ viewport, state, ship, px }: Scene): void {
  const { x, y } = viewport.camera.toScreen(ship);
  const half = Math.max(20 * px, 2 * state.bodies.radius[SHIP]) * viewport.camera.scale;
  viewport.labels.reserve({ x: x - half, y: y - half, width: 2 * half, height: 2 * half });
}

/**
 * Writes below a point of the world, or above it if `downPx` is negative, and failing that on the other side.
 * A label with no room is left out, so the most important must be asked for first.
 */
export function addLabel(
  scene: Scene,
  at: Point,
  text: string,
  colour: string,
  downPx: number,
  sizePx = 14,
): void {
  if (!inView(scene, at.x, at.y, 0)) return;
  const { viewport } = scene;
  const size = sizePx * viewport.uiScale;
  const place = viewport.labels.beside(text, size, viewport.camera.toScreen(at), downPx * viewport.uiScale);
  if (place) scene.labels.push({ ...place, text, colour, sizePx: size });
}

export function drawLabels({ viewport, labels }: Scene): void {
  const pen = viewport.inScreen();
  for (const { text, x, y, colour, sizePx } of labels) caption(pen, text, x, y, colour, sizePx);
}
