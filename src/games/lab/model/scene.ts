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
import { t, tIn } from '../../../core/words.ts';
import { INTEGRATOR_NAMES } from '../../../physics/integrators/index.ts';
import { faultsOf } from '../mission/faults.ts';
import { missionSchema } from '../mission/mission.ts';
import { type Change, changeSchema } from './change.ts';
import { nameOfId } from './names.ts';
import { orbitSchema, type Placed, placeBodies } from './orbits.ts';
import * as range from './ranges.ts';
import { UNIT_SYSTEMS } from './units.ts';
import { viewSettingsSchema } from './view-settings.ts';

const name = v.optional(cosmetic(text(t('Name'), range.NAME_LENGTH)), '');
const colour = v.optional(
  v.pipe(
    cosmetic(text(t('Colour'), 7)),
    v.regex(/^(#[0-9a-fA-F]{6})?$/, t('must be a colour such as #ffcc00')),
  ),
  '',
);
const vx = v.optional(quantity(t('Velocity x'), range.VELOCITY), 0);
const vy = v.optional(quantity(t('Velocity y'), range.VELOCITY), 0);
const restitution = v.optional(quantity(t('Restitution'), range.FRACTION), 1);

const bodySchema = v.pipe(
  v.strictObject({
    name,
    mass: quantity(t('Mass'), range.MASS),
    // An orbit may stand in for these. A default of nothing keeps forms from offering to leave them out.
    x: v.optional(quantity('x', range.POSITION), () => undefined),
    y: v.optional(quantity('y', range.POSITION), () => undefined),
    vx,
    vy,
    orbit: v.optional(shorthand(v.pipe(orbitSchema, v.title(t('Orbit'))))),
    radius: v.optional(quantity(t('Radius'), range.SIZE), 0),
    charge: v.optional(quantity(t('Charge'), range.CHARGE), 0),
    pinned: v.optional(flag(t('Pinned')), false),
    colour,
  }),
  v.forward(
    v.check((body) => body.x !== undefined || body.orbit !== undefined, t('is missing')),
    ['x'],
  ),
  v.forward(
    v.check((body) => body.y !== undefined || body.orbit !== undefined, t('is missing')),
    ['y'],
  ),
  v.forward(
    v.check(
      ({ orbit, x, y, vx, vy, pinned }) => !orbit || ((x ?? y) === undefined && !vx && !vy && !pinned),
      t('takes the place of x, y, vx, vy and pinned: give one or the other'),
    ),
    ['orbit'],
  ),
  v.forward(
    v.check((body) => body.mass >= 0 || body.pinned, t('can be negative only on a pinned body')),
    ['mass'],
  ),
  v.forward(
    v.check((body) => body.mass !== 0 || body.charge === 0, t('must be 0 on a body without mass')),
    ['charge'],
  ),
);

/** Many bodies on circular orbits, drawn from the seed. */
const recipeSchema = v.pipe(
  v.strictObject({
    kind: choice(t('Kind'), ['disc', 'galaxy', 'belt'], {
      disc: t('Disc'),
      galaxy: t('Galaxy'),
      belt: tIn('asteroids', 'Belt'),
    }),
    count: wholeNumber(t('Bodies'), { min: 1, max: range.MAX_BODIES }),
    around: v.optional(nameIn('bodies', text(t('Around the body named'), range.NAME_LENGTH)), ''),
    x: v.optional(quantity('x', range.POSITION), 0),
    y: v.optional(quantity('y', range.POSITION), 0),
    vx,
    vy,
    mass: v.optional(quantity(t('Total mass'), { min: 0, max: range.MASS.max }), 0),
    innerRadius: v.optional(quantity(t('Inner radius'), range.SIZE), 0),
    outerRadius: quantity(t('Outer radius'), range.SIZE),
    bodyRadius: v.optional(quantity(t('Radius of each body'), range.SIZE), 0),
    spin: v.optional(quantity(t('Share of circular speed (positive is clockwise)'), { min: -2, max: 2 }), -1),
    scatter: v.optional(quantity(t('Random share of circular speed'), range.FRACTION), 0),
    colour,
  }),
  v.forward(
    v.check((recipe) => recipe.outerRadius >= recipe.innerRadius, t('must be at least innerRadius')),
    ['outerRadius'],
  ),
);

const wallsSchema = v.pipe(
  v.strictObject({
    left: quantity(tIn('wall', 'Left'), range.POSITION),
    top: quantity(tIn('wall', 'Top'), range.POSITION),
    right: quantity(tIn('wall', 'Right'), range.POSITION),
    bottom: quantity(tIn('wall', 'Bottom'), range.POSITION),
    restitution,
    friction: v.optional(quantity(t('Friction'), { min: 0, max: 10 }), 0),
  }),
  v.forward(
    v.check((walls) => walls.right > walls.left, t('must be more than left')),
    ['right'],
  ),
  v.forward(
    v.check(
      (walls) => walls.bottom > walls.top,
      t('must lie below top. In a file that is a larger number, since y points down there'),
    ),
    ['bottom'],
  ),
);

const sceneFields = v.strictObject({
  ...levelFields('lab'),
  notice: v.optional(cosmetic(text(t('What to notice'), 1000)), ''),
  question: v.optional(cosmetic(text(t('Question'), 1000)), ''),
  units: v.optional(
    cosmetic(
      choice(t('Units'), UNIT_SYSTEMS, {
        game: tIn('units', 'Game'),
        astronomical: tIn('units', 'Astronomical'),
        si: tIn('units', 'SI'),
        scaled: tIn('units', 'Scaled'),
      }),
    ),
    'game',
  ),
  gravity: quantity(t('Gravitational constant G'), range.CONSTANT),
  coulomb: v.optional(quantity(t('Coulomb constant k'), range.CONSTANT), 0),
  uniformGravityX: v.optional(quantity(t('Uniform gravity x'), range.ACCELERATION), 0),
  uniformGravityY: v.optional(quantity(t('Uniform gravity y (down)'), range.ACCELERATION), 0),
  integrator: v.optional(
    choice(t('Integrator'), INTEGRATOR_NAMES, {
      auto: tIn('integrator', 'Auto'),
      euler: t('Euler'),
      'semi-implicit-euler': t('Semi-implicit Euler'),
      leapfrog: t('Leapfrog'),
      rk4: t('RK4'),
    }),
    'auto',
  ),
  step: quantity(t('Time step'), range.STEP),
  contact: v.optional(
    choice(t('When bodies touch'), ['pass', 'merge', 'bounce'], {
      pass: tIn('bodies', 'Pass'),
      merge: tIn('bodies', 'Merge'),
      bounce: tIn('bodies', 'Bounce'),
    }),
    'pass',
  ),
  restitution,
  walls: v.optional(v.pipe(wallsSchema, v.title(t('Walls')))),
  bodies: list(t('Bodies'), bodySchema, { max: range.MAX_LISTED_BODIES }),
  recipes: v.optional(list(t('Recipes'), recipeSchema, { max: 20 }), () => []),
  impulses: v.optional(
    list(t('Impulses'), v.pipe(changeSchema, v.title(t('Impulse'))), { max: range.MAX_IMPULSES }),
    () => [],
  ),
  mission: v.optional(missionSchema),
  view: v.optional(cosmetic(v.pipe(viewSettingsSchema, v.title(tIn('inspector tab', 'View')))), {}),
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

function unknownName(scene: Scene, names: string[]): { name: string } {
  return { name: JSON.stringify(names.find((name) => name && idOfName(scene, name) < 0) ?? '') };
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
      t('must bring the scene to at most {most} bodies', { most: range.MAX_BODIES }),
    ),
    ['recipes'],
  ),
  v.forward(
    v.check(
      (scene) => scene.recipes.every(({ around }) => !around || idOfName(scene, around) >= 0),
      ({ input }) =>
        t(
          'have an "around" that names no body: {name}',
          unknownName(
            input,
            input.recipes.map(({ around }) => around),
          ),
        ),
    ),
    ['recipes'],
  ),
  v.forward(
    v.check(
      (scene) => scene.impulses.every(({ body }) => idOfName(scene, body) >= 0),
      ({ input }) =>
        t(
          'have a "body" that names no body: {name}',
          unknownName(
            input,
            input.impulses.map(({ body }) => body),
          ),
        ),
    ),
    ['impulses'],
  ),
  v.forward(
    v.check(
      (scene) => scene.impulses.every(({ around }) => !around || idOfName(scene, around) >= 0),
      ({ input }) =>
        t(
          'have an "around" that names no body: {name}',
          unknownName(
            input,
            input.impulses.map(({ around }) => around),
          ),
        ),
    ),
    ['impulses'],
  ),
  v.forward(
    v.check(
      (scene) => scene.impulses.every((impulse) => suitsItsBody(scene, impulse)),
      t('can give a negative "mass" only to a pinned body, and 0 only to a body without charge'),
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
