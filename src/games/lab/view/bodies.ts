import type { BodiesView } from '../../../core/game.ts';
import { distance, type Point } from '../../../core/geometry.ts';
import { drawSun, nightSprite } from '../../../render/celestial.ts';
import { daylight } from '../../../render/daylight.ts';
import type { Motion } from '../../../render/motion.ts';
import { disc, mix, ring } from '../../../render/paint.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Scene } from '../model/scene.ts';
import { bodyColour, isStar } from './colours.ts';
import { ballSprite, minusSprite, pinSprite, plusSprite } from './sprites.ts';

/** A body too small to see is drawn as a marker of this radius. */
const MARKER_PX = { star: 10, body: 6.5, crowd: 2.5 };
/** Past this a baked sprite would blur. */
const LARGEST_SPRITE_PX = 480;
/** A smaller planet with a night side would be hard to find. */
const SMALLEST_PHASE_PX = 12;
/** The glow of more stars than this runs together and hides them all. */
const MOST_SUNS = 6;

function drawStar(viewport: Viewport, colour: string, at: Point, radiusPx: number): void {
  const { scale } = viewport.camera;
  // The shared sun is drawn in world units, which a canvas cannot hold for nuclei or galaxies.
  viewport.camera.scale = 1;
  drawSun(viewport, colour, at, radiusPx);
  viewport.camera.scale = scale;
}

function drawBall(viewport: Viewport, colour: string, at: Point, radiusPx: number, light?: Point): void {
  // Flat colour with a dark outline survives a washed-out projector.
  if (daylight.peek() || radiusPx > LARGEST_SPRITE_PX) {
    disc(viewport.pen, at.x, at.y, radiusPx, daylight.peek() ? colour : mix(colour, '#0a1030', 0.55));
    ring(viewport.pen, at.x, at.y, radiusPx - 1, daylight.peek() ? '#10162e' : colour, 2);
  } else if (!light || radiusPx < SMALLEST_PHASE_PX) viewport.icon(ballSprite(colour), at.x, at.y, radiusPx);
  else {
    disc(viewport.pen, at.x, at.y, radiusPx, colour);
    viewport.icon(nightSprite, at.x, at.y, radiusPx, Math.atan2(light.y - at.y, light.x - at.x));
  }
}

/** Draws the bodies at these indices one by one, at their true size unless that is too small to see. */
export function drawBodies(
  viewport: Viewport,
  scene: Scene,
  bodies: BodiesView,
  motion: Motion,
  indices: readonly number[],
): void {
  const { camera } = viewport;
  const placeOf = (i: number): Point => camera.toScreen({ x: motion.x[i], y: motion.y[i] });
  const middle = { x: camera.width / 2, y: camera.height / 2 };
  const stars = indices.filter((i) => isStar(scene, bodies.mass[i]));
  const suns = stars.length <= MOST_SUNS ? stars : [];
  const light = suns.length > 0 ? placeOf(suns[0]) : undefined;
  viewport.inScreen();
  for (const i of indices) {
    const at = placeOf(i);
    const shines = suns.includes(i);
    const listed = bodies.id[i] < scene.bodies.length;
    const radiusPx = Math.max(
      bodies.radius[i] * camera.scale,
      MARKER_PX[shines ? 'star' : listed ? 'body' : 'crowd'] * viewport.uiScale,
    );
    if (distance(at, middle) > middle.x + middle.y + 7 * radiusPx) continue;
    const colour = bodyColour(scene, bodies.id[i]);
    if (shines && !daylight.peek() && radiusPx < LARGEST_SPRITE_PX / 4)
      drawStar(viewport, colour, at, radiusPx);
    else drawBall(viewport, colour, at, radiusPx, shines ? undefined : light);
    if (radiusPx > LARGEST_SPRITE_PX) continue;
    if (bodies.charge[i] !== 0)
      viewport.icon(bodies.charge[i] > 0 ? plusSprite : minusSprite, at.x, at.y, radiusPx);
    if (bodies.held[i]) viewport.icon(pinSprite, at.x, at.y, radiusPx);
  }
}
