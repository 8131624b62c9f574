import type { Point } from '../../core/geometry.ts';
import { roundDown } from '../../core/numbers.ts';
import { isWithin, listAt, pathKey, valueAt } from '../../core/paths.ts';
import { nearestAllowed, type Shape, shapeAt } from '../../core/shape.ts';
import type { Changes, Edit, EditorObject, PaletteItem, Path, Problem } from '../../games/editor-contract.ts';
import type { Editing } from './editing.ts';
import { freeSpot, roundTo, tidy } from './picking.ts';
import { paletteOf } from './pieces.ts';

/** How finely the field is searched for a free spot. */
const SPOTS_ACROSS = 18;

export function isListed(path: Path): boolean {
  return typeof path.at(-1) === 'number';
}

/** What a drag asks of an object, as edits that are tidy and in range. `json` is the draft before the drag. */
export function editsFor(editing: Editing, json: object, path: Path, changes: Changes): Edit[] {
  const { shape, kit, level } = editing;
  return Object.entries(changes).map(([name, asked]) => {
    const place = [...path, name];
    const field = shapeAt(shape, json, place);
    const value =
      typeof asked === 'number'
        ? tidy(asked, valueAt(json, place), kit.notation?.(level, place)?.size)
        : asked;
    return { path: place, value: field && value !== undefined ? nearestAllowed(field, value) : value };
  });
}

export function shiftEdits(
  editing: Editing,
  json: object,
  objects: readonly EditorObject[],
  by: Point,
): Edit[] {
  return objects.flatMap(({ path, x, y, moveTo }) =>
    moveTo ? editsFor(editing, json, path, moveTo({ x: x + by.x, y: y + by.y })) : [],
  );
}

/** What a drag of `grabbed` moves: all that is selected or, of a single thing in parts, only that part. */
export function movedWith(grabbed: EditorObject, selected: readonly EditorObject[]): readonly EditorObject[] {
  return selected.every(({ path }) => pathKey(path) === pathKey(grabbed.path)) ? [grabbed] : selected;
}

/** One edit for each list that the values join, and the places that they take. */
function joining(
  { json, kit }: Editing,
  items: readonly { list: Path; value: unknown }[],
): { edits: Edit[]; places: Path[] } {
  const lists = new Map<string, { path: Path; value: unknown[] }>();
  const places = items.map(({ list, value }) => {
    const edit = lists.get(pathKey(list)) ?? { path: list, value: [...listAt(json.value, list)] };
    lists.set(pathKey(list), edit);
    const index = Math.max(0, edit.value.length - (kit.keepsLast?.(list) ? 1 : 0));
    edit.value.splice(index, 0, value);
    return [...list, index];
  });
  return { edits: [...lists.values()], places };
}

/** Adds each value to its list, and selects them. */
export function addCopies(
  editing: Editing,
  items: readonly { list: Path; value: unknown }[],
  gesture?: unknown,
): Problem | undefined {
  const { edits, places } = joining(editing, items);
  return editing.apply(edits, { gesture, careful: true, selection: places });
}

/** The edits that add a piece at a point, and the place that it takes in its list. */
function placing(
  editing: Editing,
  item: PaletteItem<Editing['level']>,
  at: Point,
): ReturnType<typeof joining> {
  const list = item.list(editing.stage.value);
  const made = Object.entries(item.create(at, editing.level)).map(([name, value]) => [
    name,
    typeof value === 'number' && name !== 'x' && name !== 'y' ? tidy(value, undefined) : value,
  ]);
  const shape = shapeAt(editing.shape, editing.level, [...list, 0]);
  const value = shape ? nearestAllowed(shape, Object.fromEntries(made)) : Object.fromEntries(made);
  const { edits, places } = joining(editing, [{ list, value }]);
  return { edits: [...edits, ...(item.alongside?.(editing.level) ?? [])], places };
}

export function place(
  editing: Editing,
  item: PaletteItem<Editing['level']>,
  at: Point,
  gesture?: unknown,
): Problem | undefined {
  const { edits, places } = placing(editing, item, at);
  return editing.apply(edits, { gesture, careful: true, selection: places });
}

/** Edits a list from its form. Its places then mean other objects, so a selection among them is dropped. */
export function editList(editing: Editing, list: Path, edits: readonly Edit[]): void {
  const isStale = editing.selection.value.some((selected) => isWithin(selected, list));
  editing.apply(edits, { selection: isStale ? [] : undefined });
}

/** What Add does in a list's form: it places the list's first piece on a free spot. Returns the new index. */
export function addToList(editing: Editing, list: Path, item: Shape): number {
  const { kit, level, stage, objects } = editing;
  const piece = paletteOf(editing).find((each) => pathKey(each.list(stage.value)) === pathKey(list));
  const { x, y, width, height } = kit.bounds(level, stage.value);
  const spacing = Math.min(width, height) / SPOTS_ACROSS;
  const spot = freeSpot(objects.value, { x: x + width / 2, y: y + height / 2 }, spacing);
  const step = roundDown(spacing / 4);
  const { edits, places } = piece
    ? placing(editing, piece, { x: roundTo(spot.x, step), y: roundTo(spot.y, step) })
    : joining(editing, [{ list, value: nearestAllowed(item, kit.newItem?.(level, list, {})) }]);
  editList(editing, list, edits);
  return places[0].at(-1) as number;
}

export function removeSelection(editing: Editing): Problem | undefined {
  const edits = editing.selection.value.filter(isListed).map((path) => ({ path, value: undefined }));
  const emptied = edits.find(({ path }) => {
    const list = path.slice(0, -1);
    const shape = shapeAt(editing.shape, editing.level, list);
    if (shape?.type !== 'list' || shape.min === 0) return false;
    const going = edits.filter((edit) => pathKey(edit.path.slice(0, -1)) === pathKey(list)).length;
    return listAt(editing.level, list).length - going < shape.min;
  });
  // Only a list's minimum refuses a deletion. What else it breaks, such as a mention by name, can be mended.
  return editing.apply(edits, { selection: [], careful: emptied !== undefined });
}

/** Gives the stages a new order, in which one may be left out, repeated or (as `undefined`) new. */
export function arrangeStages(
  editing: Editing,
  order: readonly (number | undefined)[],
  show: number,
): Problem | undefined {
  const { kit, json, level } = editing;
  const list = kit.stages?.list ?? [];
  const stages = listAt(json.value, list);
  const notes = order.flatMap((from, stage) =>
    listAt(json.value, ['notes'])
      .filter((_, index) => level.notes[index]?.stage === from)
      .map((note) => ({ ...(note as object), stage })),
  );
  const beyond = listAt(json.value, ['notes']).filter(
    (_, index) => level.notes[index]?.stage >= stages.length,
  );
  const edits = [
    {
      path: list,
      value: order.map((from) => (from === undefined ? listAt(kit.blank(), list)[0] : stages[from])),
    },
    { path: ['notes'], value: [...notes, ...beyond] },
  ];
  const refusal = editing.apply(edits, { careful: editing.valid.value !== undefined });
  if (!refusal) editing.showStage(show);
  return refusal;
}

/** The level cut down to the stage in the field, with that stage's notes. */
export function stageAlone({ kit, stage }: Editing, level: Editing['level']): Editing['level'] {
  if (!kit.stages) return level;
  const shown = Math.min(stage.value, listAt(level, kit.stages.list).length - 1);
  const notes = level.notes.filter((note) => note.stage === shown).map((note) => ({ ...note, stage: 0 }));
  return { ...kit.stages.only(level, shown), notes };
}
