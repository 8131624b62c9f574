import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { choice, list, quantity, text, wholeNumber } from '../../core/fields.ts';
import { levelFields } from '../../core/level.ts';
import { withEdits } from '../../core/paths.ts';
import { nearestAllowed, shapeAt } from '../../core/shape.ts';
import { Editing } from './editing.ts';
import { addCopies, arrangeStages, editsFor, place, removeSelection, stageAlone } from './operations.ts';
import { explain } from './wording.ts';

let rocksChecked = 0;
const rock = v.pipe(
  v.strictObject({
    x: quantity('x', { min: -100, max: 100, unit: 'px' }),
    size: v.optional(wholeNumber('Size', { min: 1, max: 9 }), 3),
  }),
  v.check(() => ++rocksChecked > 0),
);
const path = v.variant('type', [
  v.strictObject({ type: v.literal('still'), wait: quantity('Wait', { min: 0, max: 9 }) }),
  v.strictObject({
    type: choice('Type', ['loop', 'sweep']),
    wait: quantity('Wait', { min: 0, max: 9 }),
    period: quantity('Period', { min: 2, max: 9 }),
  }),
]);
const schema = v.pipe(
  v.strictObject({
    ...levelFields('toy'),
    low: v.optional(quantity('Low', { min: 0, max: 9 }), 0),
    high: v.optional(quantity('High', { min: 0, max: 9 }), 9),
    path: v.optional(path),
    stages: list(
      'Stages',
      v.strictObject({
        name: v.optional(text('Name', 9), ''),
        rocks: list('Rocks', rock, { min: 1, max: 1500 }),
      }),
      { min: 1, max: 3 },
    ),
  }),
  v.forward(
    v.check(({ low, high }) => low <= high, 'must be at least Low'),
    ['high'],
  ),
);
const blank = () => ({ format: 1, game: 'toy', stages: [{ rocks: [{ x: 0 }] }] });
const kit = {
  blank,
  objects: () => [],
  stages: { list: ['stages'], only: (level, stage) => ({ ...level, stages: [level.stages[stage]] }) },
};
const ROCKS = ['stages', 0, 'rocks'];
const open = (json = blank()) => new Editing(schema, kit, json);
const withRocks = (count) => ({
  ...blank(),
  stages: [{ rocks: Array.from({ length: count }, () => ({ x: 0 })) }],
});
const set = (editing, path, value, options?) => editing.apply([{ path, value }], options);

test('edits share what they leave alone, and paths mean their places before any removal', () => {
  const json = { list: [{ a: 0 }, { a: 1 }, { a: 2 }, { a: 3 }], other: {} };
  const before = structuredClone(json);
  const edited = withEdits(json, [
    { path: ['list', 0], value: undefined },
    { path: ['list', 2], value: undefined },
    { path: ['list', 3, 'a'], value: 9 },
  ]);
  expect(edited).toEqual({ list: [{ a: 1 }, { a: 9 }], other: {} });
  expect(edited.list[0]).toBe(json.list[1]);
  expect(edited.other).toBe(json.other);
  expect(json).toEqual(before);
});

describe('undo', () => {
  test('a gesture is one step, and an edit that changes nothing is none', () => {
    const editing = open();
    for (const x of [1, 2, 3]) set(editing, [...ROCKS, 0, 'x'], x, { gesture: 'drag' });
    set(editing, [...ROCKS, 0, 'x'], 3);
    editing.undo();
    expect([editing.level.stages[0].rocks[0].x, editing.canUndo.value]).toEqual([0, false]);
    editing.redo();
    expect([editing.level.stages[0].rocks[0].x, editing.canRedo.value]).toEqual([3, false]);
  });

  test('an abandoned gesture leaves no trace, and takes back nothing else', () => {
    const editing = open();
    set(editing, ['low'], 1);
    set(editing, ['low'], 2);
    editing.undo();
    editing.abandon('a drag that never moved');
    set(editing, ['low'], 5, { gesture: 'drag' });
    editing.abandon('drag');
    expect(editing.level.low).toBe(1);
    editing.redo();
    expect(editing.level.low).toBe(2);
  });

  test('undoing a deletion selects the objects again', () => {
    const editing = open(withRocks(3));
    editing.select([[...ROCKS, 1]]);
    removeSelection(editing);
    expect(editing.selection.value).toEqual([]);
    editing.undo();
    expect(editing.selection.value).toEqual([[...ROCKS, 1]]);
  });
});

describe('an invalid draft', () => {
  test.each([
    [[...ROCKS, 0, 'x'], 500, 'Rocks 1 › x must be from -100 to 100 px.'],
    [[...ROCKS, 0, 'x'], undefined, 'Rocks 1 › x is missing.'],
    [[...ROCKS, 0, 'size'], 2.5, 'Rocks 1 › Size must be a whole number.'],
    [['low'], '1,500', 'Low could mean 1500 or 1.5: type one of those.'],
    [['hihg'], 3, 'hihg is not a known field.'],
  ])('keeps %j = %j as typed, and says what is wrong', (path, value, sentence) => {
    const editing = open();
    set(editing, path, value);
    const reopened = open(structuredClone(editing.json.value));
    expect(reopened.json.value).toEqual(withEdits(v.parse(schema, blank()), [{ path, value }]));
    expect(reopened.valid.value).toBeUndefined();
    expect(reopened.reading.value.problems.map((problem) => explain(reopened, problem))).toEqual([sentence]);
  });

  test('that breaks a rule across fields is still drawn with all its objects', () => {
    const { safe, level, problems } = open({ ...withRocks(4), low: 5, high: 2 }).reading.value;
    expect(problems).toEqual([{ path: ['high'], message: 'must be at least Low' }]);
    expect([level.high, safe.high, safe.stages[0].rocks.length]).toEqual([2, 9, 4]);
  });

  test('always yields a level that is safe to start, whatever it holds', () => {
    const places = [
      [],
      ['low'],
      ['high'],
      ['name'],
      ['path'],
      ['notes'],
      ['stages'],
      ROCKS,
      [...ROCKS, 0, 'x'],
    ];
    const edit = fc.record({ path: fc.constantFrom(...places), value: fc.oneof(fc.jsonValue(), fc.nat(12)) });
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
        const json = withEdits(blank(), edits);
        const { safe, problems } = open(json).reading.value;
        expect(v.is(schema, safe)).toBe(true);
        expect(problems.length === 0).toBe(v.is(schema, json));
      }),
      { numRuns: 300 },
    );
  });
});

test('a drag stays in range and drops the digits that no hand meant', () => {
  const editing = open();
  const values = (changes) =>
    editsFor(editing, editing.json.value, [...ROCKS, 0], changes).map(({ value }) => value);
  expect(values({ x: 1e6, size: 4.6 })).toEqual([100, 5]);
  expect(values({ x: 0.1 + 0.2 })).toEqual([0.3]);
  expect(values({ x: -100 / 3 })).toEqual([-33.3333]);
});

test('pieces and copies join the end of a list, or before a last item that must stay so', () => {
  let keepsLast = false;
  const editing = new Editing(schema, { ...kit, keepsLast: () => keepsLast }, blank());
  const piece = { list: () => ROCKS, create: ({ x }) => ({ x }) };
  place(editing, piece, { x: 1 });
  keepsLast = true;
  place(editing, piece, { x: 2 });
  addCopies(
    editing,
    [3, 4].map((x) => ({ list: ROCKS, value: { x } })),
  );
  expect(editing.level.stages[0].rocks.map(({ x }) => x)).toEqual([0, 2, 3, 4, 1]);
  expect(editing.selection.value).toEqual([
    [...ROCKS, 2],
    [...ROCKS, 3],
  ]);
});

test('lists stay within their limits, with a reason', () => {
  const full = open(withRocks(1500));
  expect(explain(full, addCopies(full, [{ list: ROCKS, value: { x: 1 } }]))).toMatch(
    'must hold at most 1500',
  );
  const last = open();
  last.select([[...ROCKS, 0]]);
  expect(explain(last, removeSelection(last))).toMatch('must hold at least 1');
  expect([full.canUndo.value, last.canUndo.value]).toEqual([false, false]);
});

test('moving one of 1,500 objects checks only that one again', () => {
  const editing = open(withRocks(1500));
  rocksChecked = 0;
  set(editing, [...ROCKS, 700, 'x'], 5);
  editing.undo();
  expect(rocksChecked).toBe(1);
});

test('notes follow their stage when stages are moved, copied and deleted', () => {
  const stage = (name) => ({ name, rocks: [{ x: 0 }] });
  const note = (text, stage) => ({ text, x: 0, y: 0, stage });
  const editing = open({ ...blank(), stages: [stage('a'), stage('b')], notes: [note('A', 0), note('B', 1)] });
  const summary = ({ stages, notes }) => [stages.map(({ name }) => name), notes.map((n) => n.text + n.stage)];
  arrangeStages(editing, [1, 0, 1], 2);
  expect(summary(editing.level)).toEqual([
    ['b', 'a', 'b'],
    ['B0', 'A1', 'B2'],
  ]);
  expect(summary(stageAlone(editing, editing.level))).toEqual([['b'], ['B0']]);
  arrangeStages(editing, [undefined, 1], 0);
  expect(summary(editing.level)).toEqual([['', 'a'], ['A1']]);
});

test('a variant takes the shape of its chosen option, and keeps shared fields through a switch', () => {
  const { shape } = open();
  const variant = shapeAt(shape, {}, ['path']);
  expect(nearestAllowed(variant)).toEqual({ type: 'still', wait: 0 });
  expect(nearestAllowed(variant, { type: 'sweep', wait: 4 })).toEqual({ type: 'sweep', wait: 4, period: 2 });
  expect(shapeAt(shape, { path: { type: 'loop' } }, ['path', 'period'])).toMatchObject({
    title: 'Period',
    min: 2,
  });
  expect(shapeAt(shape, { path: { type: 'still' } }, ['path', 'period'])).toBeUndefined();
});

test('what follows from an edit is worked out from before the visit to the field, and undone with it', () => {
  const mentions = ({ name, notes }, { path, value }) =>
    notes.flatMap(({ follows }, i) =>
      path[0] === 'name' && value && follows === name ? [{ path: ['notes', i, 'follows'], value }] : [],
    );
  const notes = ['Io', 'I'].map((follows) => ({ text: '', x: 0, y: 0, follows }));
  const editing = new Editing(schema, { ...kit, consequences: mentions }, { ...blank(), name: 'Io', notes });
  const followed = () => editing.level.notes.map(({ follows }) => follows);
  for (const name of ['I', '']) set(editing, ['name'], name, { gesture: 'typing' });
  expect(followed()).toEqual(['Io', 'I']);
  set(editing, ['name'], 'Rhea', { gesture: 'typing' });
  expect(followed()).toEqual(['Rhea', 'I']);
  editing.undo();
  expect([followed(), editing.canUndo.value]).toEqual([['Io', 'I'], false]);
});
