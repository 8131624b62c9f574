import { length, lerp, TAU } from '../../../core/geometry.ts';
import { cos, exp, ln, sin } from '../../../core/maths.ts';
import { nextRandom, type Random, randomBetween } from '../../../core/random.ts';
import { addBody, type Bodies, createBodies } from '../../../physics/bodies.ts';
import { inverseCube } from '../../../physics/force-law.ts';
import { accelerations } from '../../../physics/forces.ts';
import { idOfName, type Recipe, type Scene } from './scene.ts';

/** From its inner to its outer radius, a galaxy's rings thin out by this many factors of e. */
const GALAXY_FOLDS = 1;
/** The swarm's own pull is averaged over rings of this many bodies, to smooth out their neighbours' tugs. */
const RING_BODIES = 200;

/** The radius within which a given share of the bodies lie. */
const RADIUS_OF_SHARE: Record<Recipe['kind'], (inner: number, outer: number, share: number) => number> = {
  disc: (inner, outer, share) => Math.sqrt(lerp(inner * inner, outer * outer, share)),
  galaxy: (inner, outer, share) => lerp(inner, outer, -ln(lerp(1, exp(-GALAXY_FOLDS), share)) / GALAXY_FOLDS),
  // A triangular profile: densest in the middle, and thinning to nothing at both edges.
  belt: (inner, outer, share) =>
    lerp(inner, outer, share < 0.5 ? Math.sqrt(share / 2) : 1 - Math.sqrt((1 - share) / 2)),
};

/** The recipe's bodies at rest about the origin, from the innermost outward. */
function layOut({ kind, count, mass, innerRadius, outerRadius, bodyRadius }: Recipe, random: Random): Bodies {
  const swarm = createBodies();
  for (let i = 0; i < count; i++) {
    const distance = RADIUS_OF_SHARE[kind](innerRadius, outerRadius, (i + nextRandom(random)) / count);
    const angle = TAU * nextRandom(random);
    addBody(swarm, {
      x: distance * cos(angle),
      y: distance * sin(angle),
      mass: mass / count,
      radius: bodyRadius,
    });
  }
  return swarm;
}

/** For each ring, the mean square of the speed that would balance the swarm's own pull. */
function ringSpeedsSquared(swarm: Bodies, gravity: number): Float64Array {
  const { count, x, y } = swarm;
  const ax = new Float64Array(count);
  const ay = new Float64Array(count);
  accelerations(swarm, { gravity, coulomb: 0 }, ax, ay);
  const rings = new Float64Array(Math.ceil(count / RING_BODIES));
  for (let i = 0; i < count; i++) {
    const ring = Math.floor(i / RING_BODIES);
    rings[ring] -= (x[i] * ax[i] + y[i] * ay[i]) / Math.min(RING_BODIES, count - ring * RING_BODIES);
  }
  return rings;
}

/** Adds the recipe's bodies, on circular orbits under their own gravity and their host's. */
export function addRecipe(scene: Scene, bodies: Bodies, recipe: Recipe, random: Random): void {
  const host = idOfName(scene, recipe.around);
  const ofHost = (column: Float64Array): number => (host < 0 ? 0 : column[host]);
  const hostPull = scene.gravity * ofHost(bodies.mass);
  const hostContact = ofHost(bodies.radius) + recipe.bodyRadius;
  const swarm = layOut(recipe, random);
  const rings = ringSpeedsSquared(swarm, scene.gravity);
  for (let i = 0; i < swarm.count; i++) {
    const x = swarm.x[i];
    const y = swarm.y[i];
    const distance = length(x, y);
    const aboutHost = hostPull * distance * distance * inverseCube(distance * distance, hostContact);
    const speed = Math.sqrt(Math.max(0, aboutHost + rings[Math.floor(i / RING_BODIES)]));
    const turnRate = distance > 0 ? (recipe.spin * speed) / distance : 0;
    const scatter = recipe.scatter * speed;
    addBody(bodies, {
      x: ofHost(bodies.x) + recipe.x + x,
      y: ofHost(bodies.y) + recipe.y + y,
      vx: ofHost(bodies.vx) + recipe.vx - turnRate * y + randomBetween(random, -scatter, scatter),
      vy: ofHost(bodies.vy) + recipe.vy + turnRate * x + randomBetween(random, -scatter, scatter),
      mass: swarm.mass[i],
      radius: recipe.bodyRadius,
    });
  }
}
