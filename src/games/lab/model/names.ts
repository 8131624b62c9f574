import type { Scene } from './scene.ts';

// A listed body's id is its place in `scene.bodies`; the recipes' bodies follow in order.

const namesByScene = new WeakMap<Scene, string[]>();

function distinctNames(scene: Scene): string[] {
  const taken = new Set<string>();
  return scene.bodies.map(({ name }, id) => {
    let distinct = name || String(id);
    while (taken.has(distinct)) distinct += ` (${id})`;
    taken.add(distinct);
    return distinct;
  });
}

/** The body's name, else its id. A repeated name gains the id, so that a table can tell the two apart. */
export function nameOfId(scene: Scene, id: number): string {
  let names = namesByScene.get(scene);
  if (!names) {
    names = distinctNames(scene);
    namesByScene.set(scene, names);
  }
  return names[id] ?? String(id);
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
