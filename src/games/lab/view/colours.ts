import { colourOfId } from '../model/names.ts';
import type { Scene } from '../model/scene.ts';
import { UNITS, type UnitSystem } from '../model/units.ts';

const BODY_COLOURS = ['#ffab5e', '#6ec1ff', '#ff7b6b', '#7ee8a2', '#c9a0ff', '#ff8fd0'];
const STAR_COLOURS = ['#ffd166', '#ffc857', '#ffab5e'];
const SWARM_COLOUR = '#d5dbe8';
/** About the least mass that shines, in each system's unit. */
const STAR_MASS: Record<UnitSystem, number> = { game: 1, astronomical: 0.08, si: 1.6e29, scaled: 0.5 };

/** Under a G far below the usual one, as in a moment of Toshi Bird, a large mass is only a planet. */
export function isStar(scene: Scene, mass: number): boolean {
  return scene.gravity > UNITS[scene.units].gravity / 10 && mass >= STAR_MASS[scene.units];
}

export function bodyColour(scene: Scene, id: number): string {
  const chosen = colourOfId(scene, id);
  if (chosen || id >= scene.bodies.length) return chosen || SWARM_COLOUR;
  const colours = isStar(scene, scene.bodies[id].mass) ? STAR_COLOURS : BODY_COLOURS;
  return colours[id % colours.length];
}
