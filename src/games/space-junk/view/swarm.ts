import { length, TAU } from '../../../core/geometry.ts';
import { timeOfContact } from '../../../physics/sweep.ts';
import { strokeWith } from '../../../render/paint.ts';
import { bakedSprite, type Sprite } from '../../../render/sprite.ts';
import { Kind, TRAITS } from '../model/kinds.ts';
import { SHIP } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { DEBRIS, type DebrisLook } from './art/debris.ts';
import type { Origins } from './origins.ts';
import { inView, isCrowded, type Scene } from './scene.ts';

/** Under this radius in CSS pixels a picture shows no more than a speck does, and costs far more. */
const SPECK_PX = 2.2;
/** With more propellant than this in view, the limit for specks is raised. */
const MOST_PICTURES = 3000;
const CROWDED_SPECK_PX = 5;
/** A square of this half side covers as much as a disc of radius 1. */
const SQUARE = 0.886;
/** Up to this many pieces in view tumble and leave streaks. */
const MOST_TURNED = 150;
const STREAK_SECONDS = 0.16;
const LONGEST_STREAK_RADII = 6;
const WARNING_SECONDS = 1.2;
const MOST_WARNINGS = 12;
const WARNED = TRAITS.map(({ section }) => !['sun', 'planet', 'pickup'].includes(section));

/** Draws many bodies of one look, unturned, with no change of the pen between them. */
export function drawBatch(
  scene: Scene,
  indices: number[],
  sprite: Sprite,
  colour: string,
  speckPx = SPECK_PX,
): void {
  if (indices.length === 0) return;
  const { viewport, px } = scene;
  const { pen } = viewport;
  const { x, y } = scene.motion;
  const { radius } = scene.state.bodies;
  let image: ImageBitmap | undefined;
  let imageRadius = 0;
  pen.fillStyle = colour;
  for (const i of indices) {
    if (radius[i] < speckPx * px) {
      const half = Math.max(0.45 * px, radius[i] * SQUARE);
      pen.fillRect(x[i] - half, y[i] - half, 2 * half, 2 * half);
      continue;
    }
    const reach = radius[i] * sprite.extent;
    if (!image || radius[i] !== imageRadius)
      image = bakedSprite(sprite, 2 * reach * viewport.pixelRatio * viewport.camera.scale);
    imageRadius = radius[i];
    pen.drawImage(image, x[i] - reach, y[i] - reach, 2 * reach, 2 * reach);
  }
}

/** Each piece with a streak, which shows where it is going as the sun sees it. */
function drawTurned({ viewport, state, motion, now }: Scene, indices: number[], look: DebrisLook): void {
  const { pen } = viewport;
  const { x, y } = motion;
  const { id, vx, vy, radius } = state.bodies;
  const spin = viewport.reducedMotion ? 0 : now / 20;
  for (const i of indices) {
    const [alongX, alongY] = [vx[i] - state.reference.vx, vy[i] - state.reference.vy];
    const course = Math.atan2(alongY, alongX);
    const streak =
      Math.min(length(alongX, alongY) * STREAK_SECONDS, LONGEST_STREAK_RADII * radius[i]) + radius[i];
    pen.save();
    pen.translate(x[i], y[i]);
    pen.rotate(course);
    pen.drawImage(bakedSprite(look.streak), -streak, -0.7 * radius[i], streak, 1.4 * radius[i]);
    viewport.sprite(look.sprite, 0, 0, radius[i], look.streams ? 0 : id[i] + spin * Math.sin(id[i] * 12.9));
    pen.restore();
  }
}

const byLook: number[][] = DEBRIS.map(() => []);

export function drawPropellant(scene: Scene, origins: Origins): void {
  const { count, kind, radius } = scene.state.bodies;
  const { x, y } = scene.motion;
  for (const indices of byLook) indices.length = 0;
  let shown = 0;
  for (let i = 0; i < count; i++) {
    if (kind[i] !== Kind.propellant || !inView(scene, x[i], y[i], 2 * radius[i])) continue;
    byLook[origins.lookOf(scene.state, i)].push(i);
    shown++;
  }
  const crowded = isCrowded(scene.level);
  const isThrong = shown > MOST_PICTURES;
  // Light adds up, so the thick of a cascade burns white. A lone ember keeps its colour on any sky, and
  // a throng leaves that to the glow, because adding doubles the cost of a speck.
  if (crowded && !isThrong) scene.viewport.pen.globalCompositeOperation = 'lighter';
  // Of each origin the hottest are drawn last, over the cold.
  for (let look = DEBRIS.length - 1; look >= 0; look--) {
    const { sprite, colour } = DEBRIS[look];
    if (shown <= MOST_TURNED && !crowded) drawTurned(scene, byLook[look], DEBRIS[look]);
    else drawBatch(scene, byLook[look], sprite, colour, isThrong ? CROWDED_SPECK_PX : SPECK_PX);
  }
  scene.viewport.pen.globalCompositeOperation = 'source-over';
}

/** Rings whatever harmful thing is about to hit the ship. Suns and planets have the orbit's own warning. */
export function drawWarnings({ viewport: { pen }, state: { bodies }, motion, px }: Scene): void {
  const { count, kind, x, y, vx, vy, radius } = bodies;
  pen.beginPath();
  for (let i = SHIP + 1, warnings = 0; i < count && warnings < MOST_WARNINGS; i++) {
    if (!WARNED[kind[i]]) continue;
    const moveX = (vx[i] - vx[SHIP]) * WARNING_SECONDS;
    const moveY = (vy[i] - vy[SHIP]) * WARNING_SECONDS;
    const time = timeOfContact(x[i] - x[SHIP], y[i] - y[SHIP], moveX, moveY, radius[i] + radius[SHIP]);
    if (time === 0 || time > 1) continue;
    warnings++;
    const reach = radius[i] + 3 * px;
    pen.moveTo(motion.x[i] + reach, motion.y[i]);
    pen.arc(motion.x[i], motion.y[i], reach, 0, TAU);
  }
  strokeWith(pen, COLOURS.danger, 2 * px);
}
