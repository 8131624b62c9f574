import { distance } from '../../../core/geometry.ts';
import { unitFor } from '../../../core/units.ts';
import { shownText, t } from '../../../core/words.ts';
import type { EditorKit, EditorObject, Handle, Problem } from '../../editor-contract.ts';
import { nameOfId } from '../model/names.ts';
import type { Recipe, Scene } from '../model/scene.ts';
import { unitsOf } from '../model/units.ts';
import { recipeCentre, sceneBounds } from './bounds.ts';
import { commands } from './commands.ts';
import { consequences } from './consequences.ts';
import { notationAt, roundAsShown, usualSize } from './field-units.ts';
import { missionLabel, missionPiece } from './mission-pieces.ts';
import { palette } from './palette.ts';
import { Prediction } from './prediction.ts';
import { restatements } from './restatements.ts';
import { scalesOf } from './scales.ts';
import { miniature } from './scene-kit.ts';
import { STARTERS } from './starters.ts';

/** The arrow of a body at the scene's usual speed covers this share of the view. */
const ARROW_SHARE = 0.15;
const DRAGGED_DIGITS = 4;
const SWARM_LABELS: Record<Recipe['kind'], (count: number) => string> = {
  disc: (count) => t('A disc of {count, plural, one {# body} other {# bodies}}', { count }),
  galaxy: (count) => t('A galaxy of {count, plural, one {# body} other {# bodies}}', { count }),
  belt: (count) => t('A belt of {count, plural, one {# body} other {# bodies}}', { count }),
};

function bodyObject(scene: Scene, id: number, arrowTime: number): EditorObject {
  const body = scene.bodies[id];
  const { x, y, vx, vy, radius } = body;
  const speedFor = (offset: number): number =>
    roundAsShown(scene, 'speed', offset / arrowTime, DRAGGED_DIGITS);
  const tip = { x: x + vx * arrowTime, y: y + vy * arrowTime };
  const velocity: Handle = {
    kind: 'velocity',
    label: t('Velocity'),
    ...tip,
    dragTo: (to) => ({
      vx: to.x === tip.x ? vx : speedFor(to.x - x),
      vy: to.y === tip.y ? vy : speedFor(to.y - y),
    }),
  };
  const size: Handle = {
    kind: 'size',
    label: t('Radius'),
    x: x - radius,
    y,
    dragTo: (to) => ({ radius: distance(body, to) }),
  };
  return {
    path: ['bodies', id],
    label: shownText(body.name) || t('Body {number}', { number: nameOfId(scene, id) }),
    x,
    y,
    shape: { radius },
    moveTo: (to) => ({ x: to.x, y: to.y }),
    handles: body.pinned ? [size] : [velocity, size],
  };
}

function recipeObject(scene: Scene, recipe: Recipe, index: number): EditorObject {
  const centre = recipeCentre(scene, recipe);
  const edge = (field: 'innerRadius' | 'outerRadius', label: string): Handle => ({
    kind: 'size',
    label,
    x: centre.x + recipe[field],
    y: centre.y,
    dragTo: (to) => ({ [field]: distance(centre, to) }),
  });
  return {
    path: ['recipes', index],
    label: SWARM_LABELS[recipe.kind](recipe.count),
    ...centre,
    shape: { radius: recipe.outerRadius, innerRadius: recipe.innerRadius },
    moveTo: recipe.around ? undefined : (to) => ({ x: to.x, y: to.y }),
    handles: [edge('outerRadius', t('Outer radius')), edge('innerRadius', t('Inner radius'))],
  };
}

function doubts({ walls, bodies }: Scene): Problem[] {
  if (!walls) return [];
  return bodies.flatMap(({ x, y, pinned }, id) => {
    const axis = x < walls.left || x > walls.right ? 'x' : y < walls.top || y > walls.bottom ? 'y' : '';
    return axis && !pinned ? [{ path: ['bodies', id, axis], message: t('is outside the walls') }] : [];
  });
}

export const editorKit: EditorKit<Scene> = {
  blank: () => STARTERS[0].json,
  bounds: sceneBounds,
  zoomRange: 1e6,
  palette,
  objects(scene) {
    const { span, speed } = scalesOf(scene);
    return [
      ...scene.recipes.map((recipe, index) => recipeObject(scene, recipe, index)),
      ...scene.bodies.map((_, id) => bodyObject(scene, id, (ARROW_SHARE * span) / speed)),
    ];
  },
  feedback: (scene) => new Prediction(scene),
  still: miniature,
  names: (scene) => scene.bodies.map((_, id) => nameOfId(scene, id)),
  newItem: missionPiece,
  itemLabel: missionLabel,
  notation: notationAt,
  lengthUnit: (scene) => unitFor(unitsOf(scene), 'length', usualSize(scene, 'length')).size,
  restatements,
  consequences,
  doubts,
  commands,
};
