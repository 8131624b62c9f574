import * as v from 'valibot';
import { isObject } from './json.ts';

/** The parts of valibot's schemas that say which fields and words belong where. */
export interface Shape {
  wrapped?: Shape;
  entries?: Record<string, Shape>;
  item?: Shape;
  key?: unknown;
  options?: (Shape | string)[];
  literal?: unknown;
}

/** Letter case and outer spaces make no difference to a field's name or to a keyword. */
export function plain(word: string): string {
  return word.trim().toLowerCase();
}

/** The schema under any `optional`, or the option of a variant that this value chooses. */
export function shapeFor(shape: Shape | undefined, value: unknown): Shape | undefined {
  if (shape?.wrapped) return shapeFor(shape.wrapped, value);
  const key = shape?.key;
  if (typeof key !== 'string' || !isObject(value)) return shape;
  const choice = Object.entries(value).find(([name]) => plain(name) === plain(key))?.[1];
  return (shape?.options as Shape[] | undefined)?.find(
    ({ entries }) => entries && v.is(entries[key] as v.GenericSchema, respelt(entries[key], choice)),
  );
}

function spellingOf(word: string, known: readonly unknown[]): string {
  if (known.includes(word)) return word;
  const wanted = plain(word);
  return known.find((each): each is string => typeof each === 'string' && plain(each) === wanted) ?? word;
}

/** A copy with fields and keywords spelt as the schema has them. A field that is given twice stays as it is. */
export function respelt(schema: Shape | undefined, value: unknown): unknown {
  const { entries, item, options = [], literal } = shapeFor(schema, value) ?? {};
  if (typeof value === 'string') return spellingOf(value, [...options, literal]);
  if (item && Array.isArray(value)) return value.map((each) => respelt(item, each));
  if (!entries || !isObject(value)) return value;
  const known = Object.keys(entries);
  const fields = new Map<string, unknown>();
  for (const [given, inner] of Object.entries(value)) {
    const proper = spellingOf(given, known);
    const name = Object.hasOwn(value, proper) || fields.has(proper) ? given : proper;
    fields.set(name, respelt(entries[name], inner));
  }
  return Object.fromEntries(fields);
}
