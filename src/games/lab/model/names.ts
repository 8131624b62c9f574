import type { Scene } from './scene.ts';

// A listed body's id is its place in `scene.bodies`; the recipes' bodies follow in order.

/** The id of the first listed body that bears each name. */
const ownersByScene = new WeakMap<Scene, Map<string, number>>();

/** The body's name, else its id. A repeated name gains the id, so that a table can tell the two apart. */
export function nameOfId(scene: Scene, id: number): string {
  let owners = ownersByScene.get(scene);
  if (!owners) {
    owners = new Map(scene.bodies.map(({ name }, owner) => [name, owner] as const).reverse());
    ownersByScene.set(scene, owners);
  }
  let name = scene.bodies[id]?.name || String(id);
  while ((owners.get(name) ?? id) !== id) name += ` (${id})`;
  return name;
}

/** The colour that the scene asks for, or '' if it leaves the choice to the view. */
export function colourOfId(scene: Scene, id: number): string {
  let end = scene.bodies.length;
  if (id < end) return scene.bodies[id].colour;
  for (const { count, colour } of scene.recipes) {
    end += count;
    if (id < end) return colour;
  }
  return '';
}
