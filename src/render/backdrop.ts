import { clamp } from '../core/geometry.ts';
import { createRandom, nextRandom } from '../core/random.ts';
import { glowSprite } from './glow.ts';
import { cloudNoise } from './noise.ts';
import { channelsOf } from './paint.ts';
import { bakedSprite, canvasOf, createPen, type Pen } from './sprite.ts';

/** A world's sky. Keep each in a constant: it is painted again whenever another object is passed. */
export interface Sky {
  seed: number;
  base: string;
  /** The two colours of the nebula. */
  clouds: readonly [string, string];
  /** Far scenery, painted once over the nebula, in CSS pixels. */
  scenery?(pen: Pen, width: number, height: number): void;
}

interface Surface {
  pen: Pen;
  camera: { width: number; height: number };
  pixelRatio: number;
  seconds: number;
  showBackdrop: boolean;
  reducedMotion: boolean;
  inScreen(): Pen;
}

const NEBULA_PX = 240;
const STAR_TINTS = ['#ffffff', '#bcd4ff', '#ffe6c4'];
/** Stars per layer, their size in CSS pixels, and the share of the drift that they follow. */
const STAR_LAYERS = [
  { count: 90, size: 1.1, parallax: 0.03 },
  { count: 45, size: 1.6, parallax: 0.07 },
  { count: 12, size: 2.2, parallax: 0.13 },
];

const TWINKLE_GROUPS = 5;

function paintNebula(sky: Sky, aspect: number): HTMLCanvasElement {
  const width = Math.ceil(NEBULA_PX * Math.min(1, aspect));
  const height = Math.ceil(NEBULA_PX / Math.max(1, aspect));
  const image = new ImageData(width, height);
  const noise = cloudNoise(sky.seed);
  const [base, first, second] = [sky.base, ...sky.clouds].map(channelsOf);
  const density = (value: number): number => clamp((value - 0.36) * 2.3, 0, 1) ** 2 * 0.62;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const x = ((pixel % width) / NEBULA_PX) * 3;
    const y = (Math.floor(pixel / width) / NEBULA_PX) * 3;
    const swirl = noise(x + 20, y + 9);
    const one = density(noise(x + swirl * 0.9, y - swirl * 0.7));
    const other = density(swirl);
    for (let channel = 0; channel < 3; channel++) {
      image.data[4 * pixel + channel] = base[channel] + first[channel] * one + second[channel] * other;
    }
    image.data[4 * pixel + 3] = 255;
  }
  return canvasOf(image);
}

/** The nebula and the farthest stars, at the canvas's own size, so that each frame is a plain copy. */
function paintDistance({ pen: { canvas }, camera: { width, height }, pixelRatio }: Surface, sky: Sky): Pen {
  const pen = createPen(canvas.width, canvas.height, { alpha: false });
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(paintNebula(sky, width / height), 0, 0, canvas.width, canvas.height);
  pen.scale(pixelRatio, pixelRatio);
  const random = createRandom(sky.seed);
  for (let i = 0; i < Math.min(1500, (width * height) / 1800); i++) {
    pen.globalAlpha = 0.1 + 0.35 * nextRandom(random);
    pen.fillStyle = STAR_TINTS[i % STAR_TINTS.length];
    pen.fillRect(nextRandom(random) * width, nextRandom(random) * height, 1, 1);
  }
  pen.globalAlpha = 1;
  sky.scenery?.(pen, width, height);
  return pen;
}

function scatterStars(): number[][] {
  const random = createRandom(7);
  return STAR_LAYERS.map(({ count }) => Array.from({ length: 2 * count }, () => nextRandom(random)));
}

function wrapped(value: number, span: number): number {
  return value - span * Math.floor(value / span);
}

export class Backdrop {
  private painted?: { sky: Sky; canvas: HTMLCanvasElement };
  private readonly stars = scatterStars();

  draw(surface: Surface, sky: Sky, driftX: number, driftY: number): void {
    const { pen } = surface;
    const { width, height } = pen.canvas;
    pen.resetTransform();
    if (!surface.showBackdrop) {
      pen.fillStyle = sky.base;
      pen.fillRect(0, 0, width, height);
      return;
    }
    if (
      this.painted?.sky !== sky ||
      this.painted.canvas.width !== width ||
      this.painted.canvas.height !== height
    ) {
      this.painted = { sky, canvas: paintDistance(surface, sky).canvas };
    }
    pen.drawImage(this.painted.canvas, 0, 0);
    if (surface.reducedMotion) this.drawStars(surface, 0, 0);
    else this.drawStars(surface, driftX, driftY);
  }

  forget(): void {
    this.painted = undefined;
  }

  private drawStars(surface: Surface, driftX: number, driftY: number): void {
    const pen = surface.inScreen();
    const { width, height } = surface.camera;
    STAR_LAYERS.forEach(({ count, size, parallax }, layer) => {
      const places = this.stars[layer];
      const tint = STAR_TINTS[(layer + 1) % STAR_TINTS.length];
      pen.fillStyle = tint;
      const glow = size > 2 && bakedSprite(glowSprite(tint));
      for (let group = 0; group < TWINKLE_GROUPS; group++) {
        pen.globalAlpha = 0.45 + 0.25 * Math.sin(surface.seconds * (0.6 + group * 0.25) + group + 2 * layer);
        for (let i = group; i < count; i += TWINKLE_GROUPS) {
          const x = wrapped(places[2 * i] * width - driftX * parallax, width);
          const y = wrapped(places[2 * i + 1] * height - driftY * parallax, height);
          pen.fillRect(x - size / 2, y - size / 2, size, size);
          if (glow) pen.drawImage(glow, x - 6, y - 6, 12, 12);
        }
      }
    });
    pen.globalAlpha = 1;
  }
}
