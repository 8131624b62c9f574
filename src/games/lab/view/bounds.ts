import type { Box, Point } from '../../../core/geometry.ts';
import { boxAround } from '../../../core/geometry.ts';
import { idOfName, type Recipe, type Scene } from '../model/scene.ts';
import type { UnitSystem } from '../model/units.ts';

/** How much an empty scene shows. */
const EMPTY_SPAN: Record<UnitSystem, number> = { game: 800, astronomical: 4, si: 20, scaled: 4 };
const MARGIN = 1.25;
/** Far below a nucleus in metres, and large enough to keep the camera's scale finite. */
const LEAST_SPAN = 1e-24;

export function recipeCentre(scene: Scene, recipe: Recipe): Point {
  const host = scene.bodies[idOfName(scene, recipe.around)] ?? { x: 0, y: 0 };
  return { x: host.x + recipe.x, y: host.y + recipe.y };
}

function viewAround(centre: Point, width: number, height: number): Box {
  return boxAround(centre, Math.max(LEAST_SPAN, width), Math.max(LEAST_SPAN, height));
}

/** Room for the walls or, without walls, for each body to circle the heaviest. */
function contents(scene: Scene): Box {
  const { walls, bodies, recipes } = scene;
  if (walls) {
    const middle = { x: (walls.left + walls.right) / 2, y: (walls.top + walls.bottom) / 2 };
    return viewAround(middle, (walls.right - walls.left) * MARGIN, (walls.bottom - walls.top) * MARGIN);
  }
  const parts = [
    ...bodies,
    ...recipes.map((recipe) => ({
      ...recipeCentre(scene, recipe),
      mass: recipe.mass,
      radius: recipe.outerRadius,
    })),
  ];
  const centre = parts.reduce((a, b) => (b.mass > a.mass ? b : a), parts[0] ?? { x: 0, y: 0 });
  const reach = parts.reduce(
    (most, { x, y, radius }) => Math.max(most, Math.hypot(x - centre.x, y - centre.y) + radius),
    0,
  );
  const span = 2 * reach * (parts.length > 1 ? MARGIN : 4) || EMPTY_SPAN[scene.units];
  return viewAround(centre, span, span);
}

/** The part of the world that the scene shows at its start. */
export function sceneBounds(scene: Scene): Box {
  const { x, y, span, width, height, frame, frameBody } = scene.view;
  if (span === 0) return contents(scene);
  const origin = (frame === 'body' && scene.bodies[idOfName(scene, frameBody)]) || { x: 0, y: 0 };
  return viewAround({ x: origin.x + x, y: origin.y + y }, Math.max(span, width), Math.max(span, height));
}
