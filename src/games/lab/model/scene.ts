import * as v from 'valibot';
import {
  choice,
  cosmetic,
  flag,
  list,
  nameIn,
  quantity,
  shorthand,
  text,
  wholeNumber,
} from '../../../core/fields.ts';
import { levelFields } from '../../../core/level.ts';
import { INTEGRATOR_NAMES } from '../../../physics/integrators/index.ts';
import { faultsOf } from '../mission/faults.ts';
import { missionSchema } from '../mission/mission.ts';
import { type Change, changeSchema } from './change.ts';
import { nameOfId } from './names.ts';
import { orbitSchema, type Placed, placeBodies } from './orbits.ts';
import * as range from './ranges.ts';
import { UNIT_SYSTEMS } from './units.ts';
import { viewSettingsSchema } from './view-settings.ts';

const name = v.optional(cosmetic(text('Name', range.NAME_LENGTH)), '');
const colour = v.optional(
  v.pipe(cosmetic(text('Colour', 7)), v.regex(/^(#[0-9a-fA-F]{6})?$/, 'must be a colour such as #ffcc00')),
  '',
);
const vx = v.optional(quantity('Velocity x', range.VELOCITY), 0);
const vy = v.optional(quantity('Velocity y', range.VELOCITY), 0);
const restitution = v.optional(quantity('Restitution', range.FRACTION), 1);

const bodySchema = v.pipe(
  v.strictObject({
    name,
    mass: quantity('Mass', range.MASS),
    // An orbit may stand in for these. A default of nothing keeps forms from offering to leave them out.
    x: v.optional(quantity('x', range.POSITION), () => undefined),
    y: v.optional(quantity('y', range.POSITION), () => undefined),
    vx,
    vy,
    orbit: v.optional(shorthand(v.pipe(orbitSchema, v.title('Orbit')))),
    radius: v.optional(quantity('Radius', range.SIZE), 0),
    charge: v.optional(quantity('Charge', range.CHARGE), 0),
    pinned: v.optional(flag('Pinned'), false),
    colour,
  }),
  v.forward(
    v.check((body) => body.x !== undefined || body.orbit !== undefined, 'is missing'),
    ['x'],
  ),
  v.forward(
    v.check((body) => body.y !== undefined || body.orbit !== undefined, 'is missing'),
    ['y'],
  ),
  v.forward(
    v.check(
      ({ orbit, x, y, vx, vy, pinned }) => !orbit || ((x ?? y) === undefined && !vx && !vy && !pinned),
      'takes the place of x, y, vx, vy and pinned: give one or the other',
    ),
    ['orbit'],
  ),
  v.forward(
    v.check((body) => body.mass >= 0 || body.pinned, 'can be negative only on a pinned body'),
    ['mass'],
  ),
  v.forward(
    v.check((body) => body.mass !== 0 || body.charge === 0, 'must be 0 on a body without mass'),
    ['charge'],
  ),
);

/** Many bodies on circular orbits, drawn from the seed. */
const recipeSchema = v.pipe(
  v.strictObject({
    kind: choice('Kind', ['disc', 'galaxy', 'belt']),
    count: wholeNumber('Bodies', { min: 1, max: range.MAX_BODIES }),
    around: v.optional(nameIn('bodies', text('Around the body named', range.NAME_LENGTH)), ''),
    x: v.optional(quantity('x', range.POSITION), 0),
    y: v.optional(quantity('y', range.POSITION), 0),
    vx,
    vy,
    mass: v.optional(quantity('Total mass', { min: 0, max: range.MASS.max }), 0),
    innerRadius: v.optional(quantity('Inner radius', range.SIZE), 0),
    outerRadius: quantity('Outer radius', range.SIZE),
    bodyRadius: v.optional(quantity('Radius of each body', range.SIZE), 0),
    spin: v.optional(quantity('Share of circular speed (positive is clockwise)', { min: -2, max: 2 }), -1),
    scatter: v.optional(quantity('Random share of circular speed', range.FRACTION), 0),
    colour,
  }),
  v.forward(
    v.check((recipe) => recipe.outerRadius >= recipe.innerRadius, 'must be at least innerRadius'),
    ['outerRadius'],
  ),
);

const wallsSchema = v.pipe(
  v.strictObject({
    left: quantity('Left', range.POSITION),
    top: quantity('Top', range.POSITION),
    right: quantity('Right', range.POSITION),
    bottom: quantity('Bottom', range.POSITION),
    restitution,
    friction: v.optional(quantity('Friction', { min: 0, max: 10 }), 0),
  }),
  v.forward(
    v.check((walls) => walls.right > walls.left, 'must be more than left'),
    ['right'],
  ),
  v.forward(
    v.check(
      (walls) => walls.bottom > walls.top,
      'must lie below top. In a file that is a larger number, since y points down there',
    ),
    ['bottom'],
  ),
);

const sceneFields = v.strictObject({
  ...levelFields('lab'),
  notice: v.optional(cosmetic(text('What to notice', 1000)), ''),
  question: v.optional(cosmetic(text('Question', 1000)), ''),
  units: v.optional(cosmetic(choice('Units', UNIT_SYSTEMS, { si: 'SI' })), 'game'),
  gravity: quantity('Gravitational constant G', range.CONSTANT),
  coulomb: v.optional(quantity('Coulomb constant k', range.CONSTANT), 0),
  uniformGravityX: v.optional(quantity('Uniform gravity x', range.ACCELERATION), 0),
  uniformGravityY: v.optional(quantity('Uniform gravity y (down)', range.ACCELERATION), 0),
  integrator: v.optional(
    choice('Integrator', INTEGRATOR_NAMES, { 'semi-implicit-euler': 'Semi-implicit Euler', rk4: 'RK4' }),
    'auto',
  ),
  step: quantity('Time step', range.STEP),
  contact: v.optional(choice('When bodies touch', ['pass', 'merge', 'bounce']), 'pass'),
  restitution,
  walls: v.optional(v.pipe(wallsSchema, v.title('Walls'))),
  bodies: list('Bodies', bodySchema, { max: range.MAX_LISTED_BODIES }),
  recipes: v.optional(list('Recipes', recipeSchema, { max: 20 }), () => []),
  impulses: v.optional(
    list('Impulses', v.pipe(changeSchema, v.title('Impulse')), { max: range.MAX_IMPULSES }),
    () => [],
  ),
  mission: v.optional(missionSchema),
  view: v.optional(cosmetic(v.pipe(viewSettingsSchema, v.title('View'))), {}),
});

type WrittenScene = v.InferOutput<typeof sceneFields>;

/** Every body has a place and a velocity, even if its file gave an orbit. */
export type Scene = Omit<WrittenScene, 'bodies'> & { bodies: Placed<WrittenScene['bodies'][number]>[] };
export type Recipe = Scene['recipes'][number];

/** The id of the listed body that goes by this name, or -1. One with no name of its own goes by `nameOfId`. */
export function idOfName(scene: Scene, wanted: string): number {
  if (!wanted) return -1;
  const named = scene.bodies.findIndex((body) => body.name === wanted);
  return named >= 0 ? named : scene.bodies.findIndex((_, id) => nameOfId(scene, id) === wanted);
}

export function startingBodyCount(scene: Scene): number {
  return scene.recipes.reduce((sum, recipe) => sum + recipe.count, scene.bodies.length);
}

function unknownName(scene: Scene, names: string[]): string {
  return JSON.stringify(names.find((name) => name && idOfName(scene, name) < 0) ?? '');
}

/** A body's new mass is held to the same rules as its first. */
export function suitsItsBody(scene: Scene, { body, mass }: Change): boolean {
  const listed = scene.bodies[idOfName(scene, body)];
  return mass === undefined || !listed || mass > 0 || (mass === 0 ? listed.charge === 0 : listed.pinned);
}

const placeOrbits = v.rawTransform<WrittenScene, Scene>(({ dataset: { value: scene }, addIssue, NEVER }) => {
  const bodies = placeBodies(scene, scene.bodies);
  if (Array.isArray(bodies)) return { ...scene, bodies };
  const step = (key: string | number): v.UnknownPathItem => ({
    type: 'unknown',
    origin: 'value',
    input: scene,
    key,
    value: undefined,
  });
  addIssue({
    message: bodies.message,
    path: [step('bodies'), step(bodies.index), step('orbit'), step(bodies.field)],
  });
  return NEVER;
});

export const sceneSchema = v.pipe(
  sceneFields,
  placeOrbits,
  v.forward(
    v.check(
      (scene) => startingBodyCount(scene) <= range.MAX_BODIES,
      `must bring the scene to at most ${range.MAX_BODIES} bodies`,
    ),
    ['recipes'],
  ),
  v.forward(
    v.check(
      (scene) => scene.recipes.every(({ around }) => !around || idOfName(scene, around) >= 0),
      ({ input }) =>
        `have an "around" that names no body: ${unknownName(
          input,
          input.recipes.map(({ around }) => around),
        )}`,
    ),
    ['recipes'],
  ),
  v.forward(
    v.check(
      (scene) => scene.impulses.every(({ body }) => idOfName(scene, body) >= 0),
      ({ input }) =>
        `have a "body" that names no body: ${unknownName(
          input,
          input.impulses.map(({ body }) => body),
        )}`,
    ),
    ['impulses'],
  ),
  v.forward(
    v.check(
      (scene) => scene.impulses.every(({ around }) => !around || idOfName(scene, around) >= 0),
      ({ input }) =>
        `have an "around" that names no body: ${unknownName(
          input,
          input.impulses.map(({ around }) => around),
        )}`,
    ),
    ['impulses'],
  ),
  v.forward(
    v.check(
      (scene) => scene.impulses.every((impulse) => suitsItsBody(scene, impulse)),
      'can give a negative "mass" only to a pinned body, and 0 only to a body without charge',
    ),
    ['impulses'],
  ),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || !dataset.value.mission) return;
    const scene = dataset.value;
    for (const { path, message } of faultsOf(dataset.value.mission, scene, (name) => idOfName(scene, name))) {
      const steps = ['mission', ...path].map((key) => ({
        type: 'unknown',
        origin: 'value',
        input: scene,
        key,
        value: undefined,
      }));
      addIssue({ message, path: steps as [v.UnknownPathItem] });
    }
  }),
);
