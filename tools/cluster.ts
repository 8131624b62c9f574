import { createRandom, nextRandom, randomBetween } from '../src/core/random.ts';

type Body = Record<'mass' | 'x' | 'y' | 'vx' | 'vy' | 'radius', number>;

/** Equal masses, 1 in all, scattered over the unit disc at about the speeds that hold them there. */
export function cluster(count: number, seed: number, radius = 0): Body[] {
  const random = createRandom(seed);
  const speed = (): number => randomBetween(random, -0.6, 0.6) + randomBetween(random, -0.9, 0.9);
  return Array.from({ length: count }, () => {
    const [distance, angle] = [Math.sqrt(nextRandom(random)), randomBetween(random, 0, 2 * Math.PI)];
    return {
      mass: 1 / count,
      x: distance * Math.cos(angle),
      y: distance * Math.sin(angle),
      vx: speed(),
      vy: speed(),
      radius,
    };
  });
}
