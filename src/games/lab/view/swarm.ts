import type { BodiesView } from '../../../core/game.ts';
import { clamp } from '../../../core/geometry.ts';
import { daylight, ink } from '../../../render/daylight.ts';
import type { Motion } from '../../../render/motion.ts';
import { channelsOf } from '../../../render/paint.ts';
import { createPen, type Pen } from '../../../render/sprite.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Scene } from '../model/scene.ts';
import { bodyColour } from './colours.ts';

const MOST_PIXELS = 1_200_000;
/** A body at least this wide on screen is left to be drawn as a ball, while there are few such. */
const BALL_PX = 1.6;
const MOST_BALLS = 400;
/** So few pixels would be lost in the sky, so these are all drawn as balls. */
const FEW_BODIES = 150;
/** With fewer bodies than this, each covers four pixels, so that it can be seen from the back of a room. */
const SPARSE_COUNT = 10_000;
/** A star on its own must show, or a galaxy's thin tails would not. */
const LONE_OPACITY = 190;

/** Draws thousands of bodies as pixels of one image, which is far cheaper than a call for each. */
export class Swarm {
  private readonly scene: Scene;
  private layer?: { pen: Pen; image: ImageData };

  constructor(scene: Scene) {
    this.scene = scene;
  }

  /** Draws the bodies from index `first` on, and returns the indices of those too large for a pixel. */
  draw(viewport: Viewport, bodies: BodiesView, { x, y }: Motion, first: number): number[] {
    const { camera } = viewport;
    const { count, id, radius } = bodies;
    if (count - first <= FEW_BODIES) return Array.from({ length: count - first }, (_, i) => first + i);
    const resolution = Math.min(1, Math.sqrt(MOST_PIXELS / (camera.width * camera.height)));
    const { pen, image } = this.layerOf(
      Math.ceil(camera.width * resolution),
      Math.ceil(camera.height * resolution),
    );
    const { data, width, height } = image;
    const cos = Math.cos(camera.rotation) * camera.scale * resolution;
    const sin = Math.sin(camera.rotation) * camera.scale * resolution;
    const offsets = count < SPARSE_COUNT ? [0, 4, 4 * width, 4 * width + 4] : [0];
    const opacity = clamp(3.5e6 / count, 40, 190);
    // Crowded pixels burn toward white at night, as on a photograph.
    const burn = daylight.peek() ? 0 : 0.12;
    const balls: number[] = [];
    let colour = '';
    let [red, green, blue] = [0, 0, 0];
    data.fill(0);
    for (let i = first; i < count; i++) {
      const dx = x[i] - camera.x;
      const dy = y[i] - camera.y;
      const column = Math.floor(width / 2 + dx * cos - dy * sin);
      const row = Math.floor(height / 2 + dx * sin + dy * cos);
      if (column < 0 || column >= width - 1 || row < 0 || row >= height - 1) continue;
      if (radius[i] * camera.scale >= BALL_PX && balls.length < MOST_BALLS) {
        balls.push(i);
        continue;
      }
      const own = bodyColour(this.scene, id[i]);
      if (own !== colour) {
        colour = own;
        [red, green, blue] = channelsOf(ink(own));
      }
      for (const offset of offsets) {
        const at = 4 * (row * width + column) + offset;
        const keep = data[at + 3] === 0 ? 0 : 0.7;
        const add = keep === 0 ? 1 : 0.3 + burn;
        data[at] = data[at] * keep + red * add;
        data[at + 1] = data[at + 1] * keep + green * add;
        data[at + 2] = data[at + 2] * keep + blue * add;
        data[at + 3] = Math.max(LONE_OPACITY, data[at + 3] + opacity);
      }
    }
    pen.putImageData(image, 0, 0);
    viewport.inScreen().drawImage(pen.canvas, 0, 0, width / resolution, height / resolution);
    return balls;
  }

  private layerOf(width: number, height: number): { pen: Pen; image: ImageData } {
    if (this.layer?.image.width !== width || this.layer.image.height !== height)
      this.layer = { pen: createPen(width, height), image: new ImageData(width, height) };
    return this.layer;
  }
}
