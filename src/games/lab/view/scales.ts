import { TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Scene } from '../model/scene.ts';
import { UNITS } from '../model/units.ts';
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

/** The scene's k or, while it has none, the one that switching on the electric force would give it. */
export function coulombFor(scene: Scene): number {
  return scene.coulomb || UNITS[scene.units].coulomb || 1;
}
