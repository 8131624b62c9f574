import { TAU } from '../src/core/geometry.ts';
import { createRandom, nextRandom, type Random, randomBetween } from '../src/core/random.ts';
import { addBody, type Bodies, createBodies } from '../src/physics/bodies.ts';

// The bodies are points, since the peer knows no softening.

const SIZE = 1000;
const DEBRIS_MASS = 0.0002;

function polar(random: Random, distance: number): { x: number; y: number } {
  const angle = TAU * nextRandom(random);
  return { x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
}

const inDisc = (random: Random): { x: number; y: number } =>
  polar(random, SIZE * Math.sqrt(nextRandom(random)));

function disc(bodies: Bodies, count: number, random: Random): void {
  while (bodies.count < count) addBody(bodies, { ...inDisc(random), mass: DEBRIS_MASS });
}

/** Ten Gaussian clumps of different widths. */
function clumps(bodies: Bodies, count: number, random: Random): void {
  const centres = Array.from({ length: 10 }, () => ({
    ...inDisc(random),
    width: randomBetween(random, 15, 60),
  }));
  while (bodies.count < count) {
    const centre = centres[bodies.count % centres.length];
    const { x, y } = polar(random, centre.width * Math.sqrt(-2 * Math.log(1 - nextRandom(random))));
    addBody(bodies, { x: centre.x + x, y: centre.y + y, mass: DEBRIS_MASS });
  }
}

/** Space Junk's masses: a sun, five planets, and debris. */
function solarSystem(bodies: Bodies, count: number, random: Random): void {
  addBody(bodies, { mass: 5 });
  while (bodies.count < count) {
    const mass = bodies.count <= 5 ? 0.05 : DEBRIS_MASS;
    addBody(bodies, { ...polar(random, 100 + 400 * Math.sqrt(nextRandom(random))), mass });
  }
}

const LAYOUTS = { disc, clumps, 'sun and debris': solarSystem };

export type SceneName = keyof typeof LAYOUTS;

export const SCENE_NAMES = Object.keys(LAYOUTS) as SceneName[];

export function drawScene(name: SceneName, count: number, seed: number): Bodies {
  const bodies = createBodies();
  LAYOUTS[name](bodies, count, createRandom(seed));
  return bodies;
}
