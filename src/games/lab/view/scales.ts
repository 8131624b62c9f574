import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { clamp, distance } from '../../../core/geometry.ts';
import { roundMeasure } from '../../../core/measures.ts';
import { STEP } from '../model/ranges.ts';
import type { Scene } from '../model/scene.ts';
import { UNITS, unitsOf } from '../model/units.ts';
import { sceneBounds } from './bounds.ts';

/** The sizes that suit a scene, so that a new body or a dragged arrow is right for nuclei and for galaxies. */
export interface Scales {
  span: number;
  /** The scene time that passes in a second of play. */
  time: number;
  speed: number;
  /** That of the heaviest body. */
  mass: number;
}

/** At the usual speed a body would cross the view in this many seconds of play, or sooner in a fast orbit. */
const CROSSING_SECONDS = 3;

export function scalesOf(scene: Scene): Scales {
  const span = sceneBounds(scene).height;
  const time = scene.view.speed || TICKS_PER_SECOND * scene.step;
  const drift = span / time / CROSSING_SECONDS;
  const heaviest = scene.bodies.reduce((most, { mass }) => Math.max(most, mass), 0);
  const mass = heaviest || (scene.gravity > 0 ? (drift * drift * span) / 4 / scene.gravity : 1);
  return {
    span,
    time,
    mass,
    speed: Math.sqrt((4 * scene.gravity * mass) / span + span * Math.abs(scene.uniformGravityY)) || drift,
  };
}

/** A radian of the quickest orbit, or a crossing of the view, takes this many steps. */
const STEPS_PER_TURN = 40;
const MOST_PULLERS = 20;

export function usualStep(scene: Scene): number {
  const { bodies, gravity } = scene;
  const pullers = bodies.toSorted((a, b) => b.mass - a.mass).slice(0, MOST_PULLERS);
  const { span } = scalesOf(scene);
  let quickest = Infinity;
  for (const body of bodies) {
    quickest = Math.min(quickest, span / 4 / Math.hypot(body.vx, body.vy));
    for (const other of pullers) {
      const apart = distance(body, other);
      if (apart > 0)
        quickest = Math.min(
          quickest,
          Math.sqrt(apart ** 3 / (gravity * (body.mass + other.mass))) || Infinity,
        );
    }
  }
  const step = quickest < Infinity ? quickest / STEPS_PER_TURN : 0.01;
  return clamp(roundMeasure(unitsOf(scene), 'time', step), STEP.min, STEP.max);
}

/** The scene's k or, while it has none, the one that switching on the electric force would give it. */
export function coulombFor(scene: Scene): number {
  return scene.coulomb || UNITS[scene.units].coulomb || 1;
}
