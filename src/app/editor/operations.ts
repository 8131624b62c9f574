import type { Point } from '../../core/geometry.ts';
import { listAt, pathKey, valueAt } from '../../core/paths.ts';
import { nearestAllowed, shapeAt } from '../../core/shape.ts';
import type { Changes, Edit, EditorObject, PaletteItem, Path, Problem } from '../../games/editor-contract.ts';
import type { Editing } from './editing.ts';
import { tidy } from './picking.ts';

export function isListed(path: Path): boolean {
  return typeof path.at(-1) === 'number';
}

/** What a drag asks of an object, as edits that are tidy and in range. `json` is the draft before the drag. */
export function editsFor({ shape }: Editing, json: object, path: Path, changes: Changes): Edit[] {
  return Object.entries(changes).map(([name, asked]) => {
    const place = [...path, name];
    const field = shapeAt(shape, json, place);
    const value = typeof asked === 'number' ? tidy(asked, valueAt(json, place)) : asked;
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

/** Adds each value to the end of its list, and selects them. */
export function append(
  editing: Editing,
  items: readonly { list: Path; value: unknown }[],
  gesture?: unknown,
): Problem | undefined {
  const lengths = new Map<string, number>();
  const edits = items.map(({ list, value }) => {
    const index = lengths.get(pathKey(list)) ?? listAt(editing.json.value, list).length;
    lengths.set(pathKey(list), index + 1);
    return { path: [...list, index], value };
  });
  return editing.apply(edits, { gesture, careful: true, selection: edits.map(({ path }) => path) });
}

export function place(
  editing: Editing,
  item: PaletteItem<Editing['level']>,
  at: Point,
  gesture?: unknown,
): Problem | undefined {
  const list = item.list(editing.stage.value);
  const made = Object.entries(item.create(at, editing.level)).map(([name, value]) => [
    name,
    typeof value === 'number' && name !== 'x' && name !== 'y' ? tidy(value, undefined) : value,
  ]);
  const shape = shapeAt(editing.shape, editing.level, [...list, 0]);
  const value = shape ? nearestAllowed(shape, Object.fromEntries(made)) : Object.fromEntries(made);
  const items = listAt(editing.json.value, list);
  const index = item.beforeLast ? Math.max(0, items.length - 1) : items.length;
  const edit = { path: list, value: items.toSpliced(index, 0, value) };
  return editing.apply([edit, ...(item.alongside?.(editing.level) ?? [])], {
    gesture,
    careful: true,
    selection: [[...list, index]],
  });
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
