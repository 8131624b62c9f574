import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { catalogOf, loadLevel } from '../../core/catalog.ts';
import { distance } from '../../core/geometry.ts';
import { pathKey, valueAt } from '../../core/paths.ts';
import { shapeAt } from '../../core/shape.ts';
import { readDocument, writeDocument } from '../../documents/files.ts';
import { models } from '../../games/models.ts';
import { findView } from '../../games/views.ts';
import { insightInto } from './doubts.ts';
import { Editing } from './editing.ts';
import {
  addCopies,
  addToList,
  editsFor,
  isListed,
  movedWith,
  place,
  removeSelection,
  shiftEdits,
  stageAlone,
} from './operations.ts';
import { explain, labelAt } from './wording.ts';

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
      // A variant's key is fixed in each option, and its form is the choice between them.
      const choosesVariant = (path) => shapeAt(editing.shape, level, path.slice(0, -1)).key === path.at(-1);
      const formless = paths.filter(
        (path) => (shapeAt(editing.shape, level, path)?.type ?? 'fixed') === 'fixed' && !choosesVariant(path),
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

  const pieces = kit.palette.map((item) => [item.label, item]);
  const open = () => new Editing(schema, kit, kit.blank(), insightInto(model, kit));
  const isSelected = (editing, { path }) => editing.selection.value.map(pathKey).includes(pathKey(path));
  const selectedOf = (editing) => objectsOf(editing).filter((object) => isSelected(editing, object));
  const summary = ({ label, x, y }) => `${label} at ${x.toPrecision(5)}, ${y.toPrecision(5)}`;

  test.each(pieces)('%s, placed or copied, is what it shows and changes nothing else', (label, item) => {
    const editing = open();
    const copy = () => {
      const [path] = editing.selection.value;
      return addCopies(editing, [{ list: path.slice(0, -1), value: valueAt(editing.level, path) }]);
    };
    const at = (across, down) => () => place(editing, item, within(editing, across, down));
    for (const add of [at(0.1, 0.1), at(0.9, 0.9), copy]) {
      const before = objectsOf(editing).map((object) => object.label);
      expect(add()).toBeUndefined();
      expect(selectedOf(editing)[0].label.toLowerCase()).toContain(label.toLowerCase());
      const others = objectsOf(editing).filter((object) => !isSelected(editing, object));
      expect(others.map((object) => object.label)).toEqual(before);
      expect(editing.faults.value).toEqual([]);
    }
  });

  test.each(pieces)('each handle and each part of %s moves alone', (_, item) => {
    const editing = open();
    place(editing, item, within(editing, 0.7, 0.4));
    const json = editing.json.value;
    const by = { x: kit.bounds(editing.level, 0).width / 50, y: kit.bounds(editing.level, 0).width / 80 };
    const [before, parts] = [objectsOf(editing), selectedOf(editing)];
    const moved = () => before.filter((object, i) => summary(object) !== summary(objectsOf(editing)[i]));
    for (const part of parts.filter(({ moveTo }) => moveTo)) {
      editing.apply(shiftEdits(editing, json, movedWith(part, parts), by));
      expect(moved().map(summary)).toEqual([summary(part)]);
      editing.undo();
    }
    const [{ handles, path, shape }] = parts;
    for (const [index, handle] of handles.entries()) {
      editing.apply(editsFor(editing, json, path, handle.dragTo({ x: handle.x + by.x, y: handle.y + by.y })));
      // A velocity and an orbit are two grips on one motion.
      const isTwin = (other) =>
        other !== handle && [other.kind, handle.kind].sort().join() === 'orbit,velocity';
      const now = selectedOf(editing)[0].handles;
      const movedHandles = handles.filter((other, i) => !isTwin(other) && summary(other) !== summary(now[i]));
      expect(movedHandles.map(summary)).toEqual([summary(handles[index])]);
      // The middle of a bar or a box follows its ends, and a part follows the handle that stands on it.
      const mayMove = (object) =>
        isSelected(editing, object) && (shape.toEnd || shape.width || distance(object, handle) === 0);
      expect(
        moved()
          .filter((object) => !mayMove(object))
          .map(summary),
        handle.label,
      ).toEqual([]);
      editing.undo();
    }
  });

  test('Add in a list puts a named thing on a free spot of the field, and selects nothing new', () => {
    for (const list of new Map(kit.palette.map(({ list }) => [pathKey(list(0)), list(0)])).values()) {
      const editing = open();
      const selection = editing.selection.value;
      const paths = [0, 1].map(() => [
        ...list,
        addToList(editing, list, shapeAt(editing.shape, editing.level, list).item),
      ]);
      const [first, second] = paths.map((path) => valueAt(editing.level, path));
      // Rings and floor belts have no spot of their own.
      if ('y' in first && !first.around) expect(distance(first, second), pathKey(list)).toBeGreaterThan(0);
      expect(labelAt(editing, paths[1])).toBeTruthy();
      expect(editing.faults.value).toEqual([]);
      expect(editing.selection.value).toBe(selection);
    }
  });

  test('no shipped level raises a doubt, and only endless ones lack a goal', () => {
    for (const entry of catalogOf(model)) {
      const level = loadLevel(entry);
      expect(insightInto(model, kit).doubts(level), entry.id).toEqual([]);
      expect(kit.missingGoal?.(level) !== undefined, entry.id).toBe(entry.world.kind === 'endless');
    }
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

function editorFor(game, fields = {}) {
  const index = models.findIndex((model) => model.game.id === game);
  const [model, kit] = [models[index], kits[index]];
  const insight = insightInto(model, kit);
  return new Editing(model.game.levelSchema, kit, { ...kit.blank(), ...fields }, insight);
}
const note = (fields) => ({ notes: [{ text: 'Hello', x: 0, y: 0, ...fields }] });
const stageWith = (fields) => ({ stages: [{ targets: [{ x: 300, y: 300 }], ...fields }] });

test.each([
  ['toshi-bird', { width: 800 }, 'Coxinha › x is outside the field.'],
  [
    'toshi-bird',
    stageWith({ wormholes: [{ x: 99, y: 99, endX: 99, endY: 900 }] }),
    'Wormhole › Other end y is outside',
  ],
  [
    'toshi-bird',
    stageWith({ bodies: [{ kind: 'white-hole', x: 99, y: 99 }] }),
    'White hole › Mass is above 0',
  ],
  ['toshi-bird', stageWith({ bodies: [{ x: 99, y: 99, mass: -5 }] }), 'Planet › Mass is below 0'],
  ['toshi-bird', note({ stage: 1 }), 'is past the last stage, 0,'],
  ['bubble-trouble', { height: 320, blocks: [{ x: 9, y: 400 }] }, 'Steel › y is outside the field.'],
  ['bubble-trouble', { startX: 700 }, 'Start x is outside the field.'],
  ['bubble-trouble', { rounds: { last: 3 }, ...note({ stage: 3 }) }, 'is past the last stage, 2,'],
  ['space-junk', { groups: [{ kind: 'junk', inner: 600 }] }, 'Nearest is more than Farthest.'],
  ['space-junk', { groups: [{ kind: 'junk', minSpeed: 2 }] }, 'Slowest is more than Fastest.'],
  ['space-junk', { shooter: { minSeconds: 11 } }, 'Shortest wait is more than Longest wait.'],
  ['space-junk', note({ follows: 'Sol' }), 'must name something in the level, such as “ship” or “sun”.'],
  ['lab', note({ fromSeconds: 5, untilSeconds: 2 }), 'Shown until must come after Shown from'],
  ['lab', { name: ' ' }, 'Name is empty.'],
])('%s with %j is pointed out, and still opens and plays', (game, fields, words) => {
  const editing = editorFor(game, fields);
  expect(editing.faults.value.map((doubt) => explain(editing, doubt))).toEqual([
    expect.stringContaining(words),
  ]);
  const level = editing.valid.value;
  expect(readDocument(writeDocument({ kind: 'level', level }), models).level).toEqual(level);
});

test('a body that changes its kind pulls or pushes to match, and one set moving gets a path beside it', () => {
  const editing = editorFor('toshi-bird', stageWith({ bodies: [{ x: 500, y: 100, mass: 700 }] }));
  const set = (field, value) => {
    editing.apply([{ path: ['stages', 0, 'bodies', 0, field], value }]);
    return editing.level.stages[0].bodies[0];
  };
  const kinds = ['black-hole', 'white-hole', 'planet', 'jelly', 'white-hole'];
  expect(kinds.map((kind) => set('kind', kind).mass)).toEqual([700, -2500, 1500, 0, -2500]);
  expect(set('motion', 'sweep')).toMatchObject({ pathX: 500, pathY: 250 });
});

test('a note stays with a body that is renamed', () => {
  const editing = editorFor('space-junk', {
    bodies: [{ kind: 'sun', name: 'Sol' }],
    ...note({ follows: 'Sol' }),
  });
  editing.apply([{ path: ['bodies', 0, 'name'], value: 'Vega' }]);
  expect([editing.level.notes[0].follows, editing.faults.value]).toEqual(['Vega', []]);
});

test.each([
  ['space-junk', {}, 'Add a goal'],
  ['space-junk', { bodies: [{ kind: 'junk' }], junk: { isGoal: false } }, 'Add a goal'],
  ['space-junk', { groups: [{ kind: 'unobtainium', count: 0 }] }, 'Add a goal'],
  ['bubble-trouble', { pickups: [{ kind: 'life', x: 9, y: 9 }] }, 'Add a bubble'],
])('%s with %j has no goal', (game, fields, advice) => {
  const { kit, level } = editorFor(game, fields);
  expect(kit.missingGoal(level)).toContain(advice);
});
