import { TAU } from '../../../core/geometry.ts';
import { cos, sin } from '../../../core/maths.ts';
import { createRandom, randomBetween } from '../../../core/random.ts';
import { orbitOf, primaryOf } from '../../../physics/orbit.ts';
import { idOfName, type Scene } from '../model/scene.ts';
import { start } from '../model/state.ts';
import type { MissionScene } from './attempt.ts';
import type { Variation } from './mission.ts';

type Body = Scene['bodies'][number];
type Motion = Pick<Body, 'x' | 'y' | 'vx' | 'vy'>;

const ORIGIN: Motion = { x: 0, y: 0, vx: 0, vy: 0 };

function plus(a: Motion, b: Motion, sign = 1): Motion {
  return { x: a.x + sign * b.x, y: a.y + sign * b.y, vx: a.vx + sign * b.vx, vy: a.vy + sign * b.vy };
}

function stretched({ x, y, vx, vy }: Motion, place: number, speed: number): Motion {
  return { x: x * place, y: y * place, vx: vx * speed, vy: vy * speed };
}

function turned({ x, y, vx, vy }: Motion, angle: number): Motion {
  const [c, s] = [cos(angle), sin(angle)];
  return { x: c * x - s * y, y: s * x + c * y, vx: c * vx - s * vy, vy: s * vx + c * vy };
}

/** For each listed body, the heavier one that it is in orbit round, or -1. */
function parentsIn(scene: Scene): number[] {
  const { bodies } = start({ ...scene, recipes: [] }, scene.seed);
  return scene.bodies.map((_, body) => {
    const primary = primaryOf(bodies, body);
    const isLighter = primary >= 0 && bodies.mass[body] < bodies.mass[primary];
    return isLighter && (orbitOf(bodies, scene, body, primary)?.energy ?? 0) < 0 ? primary : -1;
  });
}

/** Changes `bodies` by `amount`, a fraction either side of 0. Orbits keep their shapes, and moons their planets. */
function vary(scene: Scene, bodies: Body[], parents: number[], variation: Variation, amount: number): void {
  const [id, centreId] = [idOfName(scene, variation.body), idOfName(scene, variation.around)];
  const place = (body: number, motion: Motion): void => {
    const shift = plus(motion, bodies[body], -1);
    bodies[body] = { ...bodies[body], ...motion };
    for (const [moon, parent] of parents.entries())
      if (parent === body && moon !== centreId) place(moon, plus(bodies[moon], shift));
  };
  const factor = 1 + amount;
  if (variation.kind === 'mass') {
    const body = { ...bodies[id], mass: bodies[id].mass * factor };
    bodies[id] = body;
    for (const [moon, parent] of parents.entries())
      if (parent === id)
        place(moon, plus(body, stretched(plus(bodies[moon], body, -1), 1, Math.sqrt(factor))));
    return;
  }
  const centre = bodies[centreId] ?? ORIGIN;
  const from = plus(bodies[id], centre, -1);
  const orbits = parents[id] === centreId;
  const changed = {
    angle: () => turned(from, amount * TAU),
    distance: () => stretched(from, factor, orbits ? 1 / Math.sqrt(factor) : 1),
    speed: () => stretched(from, 1, factor),
  }[variation.kind]();
  place(id, plus(centre, changed));
}

/** The mission with one student's numbers, and nothing left to vary. */
export function variedFor(scene: MissionScene, seed: number): MissionScene {
  const { variations } = scene.mission;
  if (variations.length === 0) return scene;
  const random = createRandom(seed);
  const parents = parentsIn(scene);
  const bodies = [...scene.bodies];
  for (const variation of variations)
    vary(scene, bodies, parents, variation, (randomBetween(random, -1, 1) * variation.percent) / 100);
  return { ...scene, bodies, mission: { ...scene.mission, variations: [] } };
}
