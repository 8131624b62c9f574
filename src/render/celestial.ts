import { clamp, type Point, TAU } from '../core/geometry.ts';
import { cloudNoise } from './noise.ts';
import { channelsOf, disc, mix, oval, radial, ring, withAlpha } from './paint.ts';
import { canvasOf, type Sprite, spriteFamily } from './sprite.ts';
import type { Viewport } from './viewport.ts';

interface PlanetLook {
  /** From the lowest ground to the highest. */
  colours: readonly string[];
  air: string;
  /** Above 1, features stretch into bands. */
  banding: number;
}

const PLANET_LOOKS: readonly PlanetLook[] = [
  { colours: ['#123f9c', '#1f74d6', '#35a6e8', '#4fc27a', '#2d8a55', '#e9f5ee'], air: '#7fc8ff', banding: 1 },
  { colours: ['#8a4222', '#d9843f', '#f6d6a0', '#c96a35', '#fbe9c8', '#a8552b'], air: '#ffc98a', banding: 7 },
  {
    colours: ['#5c1f1a', '#a23b26', '#d4623a', '#e68d55', '#b5482c', '#f7c9a0'],
    air: '#ff9670',
    banding: 1.3,
  },
  { colours: ['#3a2a8c', '#6a4fd0', '#b79bff', '#7a5ce0', '#e3d4ff', '#5540b8'], air: '#c0a6ff', banding: 5 },
  {
    colours: ['#2f6f96', '#6fb9d8', '#c9f0fa', '#ffffff', '#9fd8ec', '#eefcff'],
    air: '#c8f2ff',
    banding: 1.6,
  },
  { colours: ['#0d5a55', '#1fa08a', '#7be0b0', '#2bb596', '#d3f7c9', '#15806f'], air: '#86f5cf', banding: 4 },
];
const SURFACE_PX = 192;

function paintSurface(variant: number, { colours, banding }: PlanetLook): ImageData {
  const image = new ImageData(SURFACE_PX, SURFACE_PX);
  const noise = cloudNoise(variant + 1);
  const ramp = colours.map(channelsOf);
  for (let pixel = 0; pixel < SURFACE_PX * SURFACE_PX; pixel++) {
    const x = (2 * (pixel % SURFACE_PX)) / SURFACE_PX - 1;
    const y = (2 * Math.floor(pixel / SURFACE_PX)) / SURFACE_PX - 1;
    // Features crowd toward the limb, as on a ball.
    const bulge = 2.4 / (1 + Math.sqrt(Math.max(0, 1 - x * x - y * y)));
    const height = noise((x * bulge) / Math.sqrt(banding), y * bulge * Math.sqrt(banding));
    const place = clamp((height - 0.26) * 2.1, 0, 0.999) * (ramp.length - 1);
    const lower = Math.floor(place);
    const blend = clamp((place - lower - 0.5) * 2.5 + 0.5, 0, 1);
    for (let channel = 0; channel < 3; channel++) {
      image.data[4 * pixel + channel] = ramp[lower][channel] * (1 - blend) + ramp[lower + 1][channel] * blend;
    }
    image.data[4 * pixel + 3] = 255;
  }
  return image;
}

/** An unlit planet. Variants 0 to 5 are ocean, amber giant, desert, violet giant, ice and jade; then they repeat. */
export const planetSprite: (variant: number) => Sprite = spriteFamily((variant: number) => {
  const look = PLANET_LOOKS[variant % PLANET_LOOKS.length];
  // Kept as pixels, which outlive a lost graphics context.
  let surface: ImageData | undefined;
  return {
    extent: 1.25,
    paint(pen) {
      const clear = withAlpha(look.air, 0);
      disc(
        pen,
        0,
        0,
        1.25,
        radial(pen, 0, 0, 1.25, [
          [0.78, withAlpha(look.air, 0.4)],
          [1, clear],
        ]),
      );
      surface ??= paintSurface(variant, look);
      pen.beginPath();
      pen.arc(0, 0, 1, 0, TAU);
      pen.clip();
      pen.rotate(0.35 * Math.sin(variant * 2.4 + 1));
      pen.drawImage(canvasOf(surface), -1, -1, 2, 2);
      disc(
        pen,
        0,
        0,
        1,
        radial(pen, 0, 0, 1, [
          [0.7, clear],
          [1, withAlpha(look.air, 0.6)],
        ]),
      );
    },
  };
});

/** Night falling on a ball that is lit from +x. */
export const nightSprite: Sprite = {
  extent: 1.02,
  paint(pen) {
    const dusk = radial(pen, 0.6, 0, 1.65, [
      [0, '#ffffff30'],
      [0.35, '#05081c00'],
      [0.68, '#05081c90'],
      [0.95, '#05081cd8'],
    ]);
    disc(pen, 0, 0, 1.005, dusk);
    ring(pen, 0, 0, 0.99, '#9db8ff30', 0.025);
  },
};

export function drawPlanet(
  viewport: Viewport,
  variant: number,
  at: Point,
  radius: number,
  light: Point,
): void {
  viewport.sprite(planetSprite(variant), at.x, at.y, radius);
  viewport.sprite(nightSprite, at.x, at.y, radius, Math.atan2(light.y - at.y, light.x - at.x));
}

const SUN_CELLS = 130;

export const sunSprite: (colour: string) => Sprite = spriteFamily((colour: string) => ({
  extent: 1.7,
  paint(pen) {
    disc(
      pen,
      0,
      0,
      1.7,
      radial(pen, 0, 0, 1.7, [
        [0.55, withAlpha(colour, 0.75)],
        [0.72, withAlpha(colour, 0.22)],
        [1, withAlpha(colour, 0)],
      ]),
    );
    disc(
      pen,
      0,
      0,
      1,
      radial(pen, 0, 0, 1, [
        [0, '#ffffff'],
        [0.6, mix(colour, '#ffffff', 0.78)],
        [1, mix(colour, '#ffffff', 0.25)],
      ]),
    );
    // Cells of gas in a sunflower's spiral, which crowd and flatten toward the limb.
    for (let cell = 0; cell < SUN_CELLS; cell++) {
      const out = Math.sin(1.3 * Math.sqrt(cell / SUN_CELLS));
      const angle = cell * 2.4;
      const size = 0.08 + 0.04 * Math.sin(cell * cell);
      const tint = cell % 3 ? withAlpha(colour, 0.3 * out) : '#ffffff38';
      oval(
        pen,
        out * Math.cos(angle),
        out * Math.sin(angle),
        size * Math.sqrt(1 - out * out),
        size,
        tint,
        angle,
      );
    }
  },
}));

const RAYS = 14;

const coronaSprite: (colour: string) => Sprite = spriteFamily((colour: string) => ({
  extent: 3,
  onlyPx: 256,
  paint(pen) {
    for (let ray = 0; ray < RAYS; ray++) {
      const reach = 2.3 + 0.7 * Math.sin(ray * 5.3);
      pen.rotate(TAU / RAYS);
      pen.save();
      pen.scale(1, 0.16);
      disc(
        pen,
        0,
        0,
        reach,
        radial(pen, 0, 0, reach, [
          [0.3, withAlpha(colour, 0.3)],
          [1, withAlpha(colour, 0)],
        ]),
      );
      pen.restore();
    }
  },
}));

export function drawSun(viewport: Viewport, colour: string, { x, y }: Point, radius: number): void {
  viewport.glow(colour, x, y, radius * (7 + 0.3 * Math.sin(viewport.seconds * 1.3)), 0.6);
  viewport.sprite(coronaSprite(colour), x, y, radius, viewport.seconds * 0.07);
  viewport.sprite(coronaSprite(colour), x, y, radius * 0.8, 1 - viewport.seconds * 0.11);
  viewport.sprite(sunSprite(colour), x, y, radius);
}
