import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { catalogOf, loadLevel } from '../../core/catalog.ts';
import { pathKey, valueAt } from '../../core/paths.ts';
import { shapeAt } from '../../core/shape.ts';
import { readDocument, writeDocument } from '../../documents/files.ts';
import { models } from '../../games/models.ts';
import { findView } from '../../games/views.ts';
import { Editing } from './editing.ts';
import { editsFor, isListed, place, removeSelection, shiftEdits, stageAlone } from './operations.ts';

// The views ask about reduced motion as they load; nothing here draws.
vi.stubGlobal('matchMedia', () => new EventTarget());
const kits = await Promise.all(
  models.map(async ({ game }) => (await findView(game.id).load()).view.loadEditor()),
);
vi.unstubAllGlobals();

function leaves(value, path = []) {
  if (typeof value !== 'object') return [path];
  return Object.entries(value).flatMap(([key, inner]) =>
    leaves(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

/** An object's list and its kind, such as "bodies" and "black-hole". */
function kindAt(level, path) {
  const { kind, look } = valueAt(level, path);
  return [path.at(-2), kind ?? look ?? path.at(-2)];
}

describe.each(models.map((model, index) => [model.game.id, model, kits[index]]))('%s', (_, model, kit) => {
  const schema = model.game.levelSchema;
  const shipped = catalogOf(model).map((entry) => [entry.id, loadLevel(entry)]);
  const objectsOf = (editing) => kit.objects(editing.level, editing.stage.value);
  const within = (editing, across, down) => {
    const { x, y, width, height } = kit.bounds(editing.level, editing.stage.value);
    return { x: x + across * width, y: y + down * height };
  };

  test('every shipped level passes through the editor unchanged, and has a form for each value', () => {
    for (const [id, level] of shipped) {
      const editing = new Editing(schema, kit, structuredClone(level));
      for (let stage = 0; stage < editing.stageCount; stage++) {
        editing.showStage(stage);
        expect(v.is(schema, stageAlone(editing, editing.level)), id).toBe(true);
        const { x } = within(editing, 0.01, 0);
        editing.apply(shiftEdits(editing, editing.json.value, objectsOf(editing), { x, y: 0 }));
        editing.undo();
      }
      // Each value is entered again, as a form would, into a draft that lacks it.
      const paths = leaves(level);
      editing.apply(paths.map((path) => ({ path, value: null })));
      editing.apply(paths.map((path) => ({ path, value: valueAt(level, path) })));
      const formless = paths.filter(
        (path) => (shapeAt(editing.shape, level, path)?.type ?? 'fixed') === 'fixed',
      );
      expect(formless.map(pathKey), id).toEqual(['format', 'game']);
      const file = writeDocument({ kind: 'level', level: editing.valid.value });
      expect(readDocument(file, models).level, id).toEqual(level);
    }
  });

  test('the palette makes every kind of object that a shipped level holds', () => {
    const made = new Set(
      kit.palette.flatMap((item) => {
        const editing = new Editing(schema, kit, kit.blank());
        expect(place(editing, item, within(editing, 0.7, 0.3)), item.label).toBeUndefined();
        const [path] = editing.selection.value;
        expect(
          objectsOf(editing).map((object) => object.path),
          item.label,
        ).toContainEqual(path);
        return kindAt(editing.valid.value, path);
      }),
    );
    const used = shipped.flatMap(([, level]) => {
      const stages = kit.stages ? [...valueAt(level, kit.stages.list).keys()] : [0];
      const paths = stages.flatMap((stage) => kit.objects(level, stage).map(({ path }) => path));
      return paths.filter(isListed).flatMap((path) => kindAt(level, path));
    });
    expect([...new Set(used)].filter((kind) => !made.has(kind))).toEqual([]);
  });

  test('any run of placing, dragging and deleting leaves a level that starts, and can be undone', () => {
    const share = fc.integer({ min: -20, max: 30 }).map((tenths) => tenths / 10);
    const move = fc.tuple(
      fc.constantFrom('place', 'place', 'move', 'pull', 'delete'),
      fc.nat(),
      share,
      share,
    );
    fc.assert(
      fc.property(fc.array(move, { maxLength: 12 }), (moves) => {
        const editing = new Editing(schema, kit, kit.blank());
        const first = editing.valid.value;
        for (const [job, pick, across, down] of moves) {
          const one = (options) => options[pick % options.length];
          const to = within(editing, across, down);
          const object = one(objectsOf(editing));
          const changes = job === 'move' ? object?.moveTo?.(to) : one(object?.handles ?? [])?.dragTo(to);
          if (job === 'place') place(editing, one(kit.palette), to);
          else if (job === 'delete' && object) {
            editing.select([object.path]);
            removeSelection(editing);
          } else if (changes)
            editing.apply(editsFor(editing, editing.json.value, object.path, changes), { careful: true });
        }
        // Only a deletion may leave a problem: something else can mention the deleted object by name.
        if (moves.every(([job]) => job !== 'delete')) expect(editing.reading.value.problems).toEqual([]);
        const drafted = editing.json.value;
        const last = v.parse(schema, editing.reading.value.safe);
        const { count, x } = model.game.bodies(model.game.start(kit.still?.(last) ?? last, 1));
        const places = objectsOf(editing).flatMap((object) => [object, ...object.handles]);
        expect(
          [...Array.from(x).slice(0, count), ...places.map(({ x, y }) => x + y)].every(Number.isFinite),
        ).toBe(true);
        while (editing.canUndo.value) editing.undo();
        expect(editing.valid.value).toEqual(first);
        while (editing.canRedo.value) editing.redo();
        expect(editing.json.value).toEqual(drafted);
      }),
      { numRuns: 60 },
    );
  });
});
