import { fieldsOf, keywordsOf, type Shape, type ShapeOf, tagsOf } from '../core/shape.ts';
import { isObject } from './json.ts';

/** Letter case and outer spaces make no difference to a field's name or to a keyword. */
export function plain(word: string): string {
  return word.trim().toLowerCase();
}

function spellingOf(word: string, known: readonly unknown[]): string {
  if (known.includes(word)) return word;
  const wanted = plain(word);
  return known.find((each): each is string => typeof each === 'string' && plain(each) === wanted) ?? word;
}

/** The fields of the option that an object chooses, however it spells its choice. */
function fieldsChosen(variant: ShapeOf<'variant'>, value: object): Record<string, Shape> {
  const { key, options } = variant;
  const given = Object.entries(value).find(([name]) => plain(name) === plain(key))?.[1];
  const tags = options.flatMap((option) => tagsOf(option, key));
  return fieldsOf(variant, { [key]: typeof given === 'string' ? spellingOf(given, tags) : given });
}

/** A copy with fields and keywords spelt as the schema has them. A field that is given twice stays as it is. */
export function respelt(shape: Shape | undefined, value: unknown): unknown {
  if (typeof value === 'string') return spellingOf(value, keywordsOf(shape));
  if (shape?.type === 'list' && Array.isArray(value)) return value.map((each) => respelt(shape.item, each));
  if (!isObject(value) || (shape?.type !== 'object' && shape?.type !== 'variant')) return value;
  const shapes = shape.type === 'variant' ? fieldsChosen(shape, value) : shape.fields;
  const known = Object.keys(shapes);
  const fields = new Map<string, unknown>();
  for (const [given, inner] of Object.entries(value)) {
    const proper = spellingOf(given, known);
    const name = Object.hasOwn(value, proper) || fields.has(proper) ? given : proper;
    fields.set(name, respelt(shapes[name], inner));
  }
  return Object.fromEntries(fields);
}
