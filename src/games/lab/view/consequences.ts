import { dequal } from 'dequal';
import { type Edit, type Path, valueAt, withEdits } from '../../../core/paths.ts';
import { placesOfNames, shapeOf } from '../../../core/shape.ts';
import { nameOfId } from '../model/names.ts';
import { NAME_LENGTH } from '../model/ranges.ts';
import { idOfName, type Scene, sceneSchema } from '../model/scene.ts';
import { UNIT_SYSTEMS } from '../model/units.ts';
import { recipeCentre } from './bounds.ts';
import { inUnits } from './conversion.ts';

const NAMES_IN_VIEW = ['frameBody', 'framePartner', 'selected', 'orbitBody', 'orbitPartner', 'plotPartner'];

/** Every place in the view that names a body. */
function mentionsInView({ view }: Scene): Path[] {
  return [
    ...NAMES_IN_VIEW.map((field) => ['view', field]),
    ...view.ruler.map((_, i) => ['view', 'ruler', i, 'body']),
  ];
}

/** Brings the names at these places up to date. `idAfter` gives -1 for a body that is gone, whose name is cleared. */
function renamings(before: Scene, after: Scene, places: Path[], idAfter: (id: number) => number): Edit[] {
  return places.flatMap((path) => {
    const name = valueAt(before, path) as string;
    const id = idOfName(before, name);
    if (id < 0) return [];
    const value = idAfter(id) < 0 ? '' : nameOfId(after, idAfter(id));
    return value === name ? [] : [{ path, value }];
  });
}

function mentions(scene: Scene): Path[] {
  return [...mentionsInView(scene), ...placesOfNames(shapeOf(sceneSchema), scene)];
}

/** A deleted body takes its impulses with it, and leaves its swarms where they are. */
function afterDeleting(before: Scene, gone: number): Edit[] {
  const after = { ...before, bodies: before.bodies.toSpliced(gone, 1) };
  const isGone = (name: string): boolean => idOfName(before, name) === gone;
  return [
    ...renamings(before, after, mentions(before), (id) => (id === gone ? -1 : id - Number(id > gone))),
    ...before.recipes.flatMap((recipe, i) =>
      isGone(recipe.around)
        ? Object.entries(recipeCentre(before, recipe)).map(([axis, value]) => ({
            path: ['recipes', i, axis],
            value,
          }))
        : [],
    ),
    ...before.impulses.flatMap(({ body }, i) =>
      isGone(body) ? [{ path: ['impulses', i], value: undefined }] : [],
    ),
  ];
}

function conversionTo(before: Scene, wanted: unknown): Edit[] {
  const units = UNIT_SYSTEMS.find((each) => each === wanted);
  return Object.entries(units ? inUnits(before, units) : {})
    .filter(([field, value]) => !dequal(value, valueAt(before, [field])))
    .map(([field, value]) => ({ path: [field], value }));
}

/** Mentions of a body follow its name, and numbers follow the units. */
export function consequences(before: Scene, edit: Edit): Edit[] {
  const [list, id, field] = edit.path;
  const { value } = edit;
  if (list === 'units') return conversionTo(before, value);
  if (list !== 'bodies' || typeof id !== 'number' || !before.bodies[id]) return [];
  if (field === undefined && value === undefined) return afterDeleting(before, id);
  if (field !== 'name' || typeof value !== 'string' || value.length > NAME_LENGTH) return [];
  return renamings(before, withEdits(before, [edit]) as Scene, mentions(before), (same) => same);
}

/** The view of `before`, for the scene that editing has made of it. */
export function carriedView(before: Scene, after: Scene): Scene['view'] {
  const converted = inUnits(before, after.units);
  const idAfter = (id: number): number => {
    const named = idOfName(after, before.bodies[id].name);
    // A name that has gone was changed, unless another body has moved up into its place.
    return named >= 0 || !after.bodies[id] || idOfName(before, after.bodies[id].name) >= 0 ? named : id;
  };
  return (withEdits(converted, renamings(before, after, mentionsInView(before), idAfter)) as Scene).view;
}
