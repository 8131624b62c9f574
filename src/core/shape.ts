import * as v from 'valibot';
import { clamp } from './geometry.ts';
import { listAt, type Path, valueAt } from './paths.ts';

/** The parts of valibot's schemas and actions that say what belongs where. */
export interface SchemaNode {
  type: string;
  pipe?: readonly SchemaNode[];
  wrapped?: SchemaNode;
  default?: unknown;
  entries?: Record<string, SchemaNode>;
  item?: SchemaNode;
  key?: string;
  options?: unknown[];
  literal?: unknown;
  requirement?: unknown;
  title?: string;
  metadata?: {
    unit?: string;
    labels?: Record<string, string>;
    cosmetic?: boolean;
    shorthand?: boolean;
    nameIn?: string;
  };
  message?: string;
}

type Form =
  | { type: 'number'; min: number; max: number; whole: boolean; unit?: string }
  | { type: 'text'; maxLength: number }
  | { type: 'flag' }
  | { type: 'choice'; options: readonly string[]; labels?: Record<string, string> }
  | { type: 'fixed'; value: unknown }
  | { type: 'other' }
  | { type: 'list'; item: Shape; min: number; max: number }
  | { type: 'object'; fields: Record<string, Shape> }
  | { type: 'variant'; key: string; options: Shape[] };

/** What a schema allows in one place, as plain data: for forms, spelling, advice and fingerprints. */
export type Shape = Form & {
  title?: string;
  /** See `cosmetic`, `shorthand` and `nameIn` in fields.ts. */
  cosmetic?: boolean;
  shorthand?: boolean;
  nameIn?: string;
  /** It may be left out, and then has no value at all. */
  omissible: boolean;
  /** Makes the value that it has when left out. */
  fallback(): unknown;
};

export type ShapeOf<Type extends Shape['type']> = Shape & { type: Type };

function stepsOf(node: SchemaNode): SchemaNode[] {
  if (node.pipe) return node.pipe.flatMap(stepsOf);
  return node.wrapped ? stepsOf(node.wrapped) : [node];
}

function metadataOf(steps: SchemaNode[]): NonNullable<SchemaNode['metadata']> {
  return Object.assign({}, ...steps.map(({ metadata }) => metadata));
}

function formOf([base, ...actions]: SchemaNode[]): Form {
  const last = (type: string): SchemaNode | undefined => actions.findLast((action) => action.type === type);
  const limit = (type: string, otherwise: number): number => Number(last(type)?.requirement ?? otherwise);
  const { entries, item, key, options } = base;
  if (entries) {
    const fields = Object.entries(entries).map(([name, entry]) => [name, shapeOf(entry)]);
    return { type: 'object', fields: Object.fromEntries(fields) };
  }
  if (item)
    return {
      type: 'list',
      item: shapeOf(item),
      min: limit('min_length', 0),
      max: limit('max_length', Infinity),
    };
  if (key && options) return { type: 'variant', key, options: (options as SchemaNode[]).map(shapeOf) };
  if (base.type === 'picklist')
    return { type: 'choice', options: options as string[], labels: metadataOf(actions).labels };
  if (base.type === 'boolean') return { type: 'flag' };
  if (base.type === 'string') return { type: 'text', maxLength: limit('max_length', Infinity) };
  if (base.type === 'literal') return { type: 'fixed', value: base.literal };
  if (base.type !== 'number') return { type: 'other' };
  const [min, max] = [limit('min_value', -Infinity), limit('max_value', Infinity)];
  return {
    type: 'number',
    min,
    max,
    whole: Boolean(last('integer')),
    unit: metadataOf(actions).unit,
  };
}

const shapes = new WeakMap<SchemaNode, Shape>();

export function shapeOf(schema: SchemaNode): Shape {
  const known = shapes.get(schema);
  if (known) return known;
  const steps = stepsOf(schema);
  const { cosmetic, shorthand, nameIn } = metadataOf(steps);
  const shape = {
    ...formOf(steps),
    cosmetic,
    shorthand,
    nameIn,
    title: steps.findLast(({ title }) => title)?.title,
    omissible: Boolean(schema.wrapped) && schema.default === undefined,
    fallback: () => v.getDefault(schema as unknown as v.GenericSchema),
  };
  shapes.set(schema, shape);
  return shape;
}

/** The only values that a place allows, where it lists them. */
export function keywordsOf(shape: Shape | undefined): readonly unknown[] {
  if (shape?.type === 'fixed') return [shape.value];
  return shape?.type === 'choice' ? shape.options : [];
}

/** The values of its key that choose an option of a variant. */
export function tagsOf(option: Shape, key: string): readonly unknown[] {
  return keywordsOf(fieldsOf(option, undefined)[key]);
}

/** The option of a variant that this value chooses. Any other shape stands for itself. */
export function chosen(shape: Shape, value: unknown): Shape {
  if (shape.type !== 'variant') return shape;
  const tag = valueAt(value, [shape.key]);
  return shape.options.find((option) => tagsOf(option, shape.key).includes(tag)) ?? shape.options[0];
}

/** The fields that an object in this place may have. */
export function fieldsOf(shape: Shape | undefined, value: unknown): Record<string, Shape> {
  const option = shape && chosen(shape, value);
  return option?.type === 'object' ? option.fields : {};
}

export function shapeAt(root: Shape, json: unknown, path: Path): Shape | undefined {
  let shape: Shape | undefined = root;
  let value = json;
  for (const step of path) {
    const fields: Record<string, Shape> = fieldsOf(shape, value);
    if (shape?.type === 'list') shape = shape.item;
    else shape = Object.hasOwn(fields, step) ? fields[step] : undefined;
    value = valueAt(value, [step]);
  }
  return shape;
}

/** Every place in a value that names an item of a list. */
export function placesOfNames(shape: Shape, value: unknown, path: Path = []): Path[] {
  if (value === undefined) return [];
  if (shape.nameIn) return [path];
  const inner: [string | number, Shape][] =
    shape.type === 'list'
      ? listAt(value, []).map((_, index) => [index, shape.item])
      : Object.entries(fieldsOf(shape, value));
  return inner.flatMap(([step, each]) => placesOfNames(each, valueAt(value, [step]), [...path, step]));
}

/** The allowed value that is nearest to this one. Given nothing, it makes a new value. */
export function nearestAllowed(shape: Shape, given?: unknown): unknown {
  const value = given ?? shape.fallback();
  switch (shape.type) {
    case 'number': {
      const number = Number.isFinite(value) ? Number(value) : Number(shape.fallback() ?? 0);
      return clamp(shape.whole ? Math.round(number) : number, shape.min, shape.max) + 0;
    }
    case 'text':
      return typeof value === 'string' ? value.slice(0, shape.maxLength) : '';
    case 'flag':
      return value === true;
    case 'choice':
      return shape.options.find((option) => option === value) ?? shape.options[0];
    case 'fixed':
      return shape.value;
    case 'other':
      return value;
    case 'list': {
      const items = Array.isArray(value) ? value : [];
      const length = clamp(items.length, shape.min, shape.max);
      return Array.from({ length }, (_, index) => nearestAllowed(shape.item, items[index]));
    }
    case 'variant':
      return nearestAllowed(chosen(shape, value), value);
    case 'object': {
      const fields = Object.entries(shape.fields).flatMap(([name, field]) => {
        const inner = valueAt(value, [name]);
        return inner === undefined && field.omissible ? [] : [[name, nearestAllowed(field, inner)]];
      });
      return Object.fromEntries(fields);
    }
  }
}
