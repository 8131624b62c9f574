import { colourOfId } from '../model/names.ts';
import type { Scene } from '../model/scene.ts';

export const BODY_COLOURS = ['#ffd166', '#6ec1ff', '#ff7b6b', '#7ee8a2', '#c9a0ff', '#ffab5e', '#ff8fd0'];
const SWARM_COLOUR = '#d5dbe8';

export function bodyColour(scene: Scene, id: number): string {
  const listed = id < scene.bodies.length;
  return colourOfId(scene, id) || (listed ? BODY_COLOURS[id % BODY_COLOURS.length] : SWARM_COLOUR);
}
