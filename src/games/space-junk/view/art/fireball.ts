import { clamp, length, lerp } from '../../../../core/geometry.ts';
import { cloudNoise } from '../../../../render/noise.ts';
import { canvasOf, type Sprite } from '../../../../render/sprite.ts';

const SIDE = 96;
const FRAMES = 10;
/** Red, green, blue and opacity, from cold smoke to white heat. */
const FIRE = [
  [60, 40, 80, 0],
  [120, 44, 76, 130],
  [226, 62, 46, 225],
  [255, 150, 44, 250],
  [255, 226, 130, 255],
  [255, 255, 255, 255],
];

let billows: Float32Array | undefined;

function paintFrame(progress: number): ImageData {
  if (!billows) {
    const noise = cloudNoise(3);
    billows = Float32Array.from(
      { length: SIDE * SIDE },
      (_, i) => noise((i % SIDE) / 15, Math.floor(i / SIDE) / 15) - 0.5,
    );
  }
  const image = new ImageData(SIDE, SIDE);
  for (let i = 0; i < SIDE * SIDE; i++) {
    const out = length((2 * (i % SIDE)) / SIDE - 1, (2 * Math.floor(i / SIDE)) / SIDE - 1);
    const body = clamp((0.8 - out + 0.55 * billows[i]) * 3.2, 0, 1) * clamp((1 - out) * 9, 0, 1);
    // The heart burns out first, and leaves a ragged ring of flame.
    const core = lerp(1.35 - 0.7 * out, 0.25 * out, progress ** 0.75);
    const heat = clamp(body * (core + billows[i] * (0.7 + 0.5 * progress)), 0, 0.999) * (FIRE.length - 1);
    const lower = Math.floor(heat);
    for (let channel = 0; channel < 4; channel++)
      image.data[4 * i + channel] = lerp(FIRE[lower][channel], FIRE[lower + 1][channel], heat - lower);
  }
  return image;
}

/** An explosion, from its white flash to the last of its smoke. */
export const FIREBALL: readonly Sprite[] = Array.from({ length: FRAMES }, (_, frame) => ({
  extent: 1,
  onlyPx: SIDE,
  paint: (pen) => pen.drawImage(canvasOf(paintFrame(frame / (FRAMES - 1))), -1, -1, 2, 2),
}));
