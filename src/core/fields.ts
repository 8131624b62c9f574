import * as v from 'valibot';

/** Builders for level and input fields. The title, unit and range also drive the editor's forms. */

export type Field<Value> = v.GenericSchema<Value, Value>;

export interface Range {
  min: number;
  max: number;
  unit?: string;
}

export function quantity(title: string, { min, max, unit }: Range): Field<number> {
  const outOfRange = `must be from ${min} to ${max}${unit ? ` ${unit}` : ''}`;
  return v.pipe(
    v.number('must be a number'),
    v.minValue(min, outOfRange),
    v.maxValue(max, outOfRange),
    v.title(title),
    v.metadata({ unit }),
  );
}

export function wholeNumber(title: string, range: Range): Field<number> {
  return v.pipe(quantity(title, range), v.integer('must be a whole number'));
}

export function text(title: string, maxLength: number): Field<string> {
  return v.pipe(
    v.string('must be text'),
    v.maxLength(maxLength, `must be at most ${maxLength} characters long`),
    v.title(title),
  );
}

export function flag(title: string): Field<boolean> {
  return v.pipe(v.boolean('must be true or false'), v.title(title));
}

/** `labels` are for options whose names do not read well in a form. */
export function choice<const Option extends string>(
  title: string,
  options: readonly Option[],
  labels?: Partial<Record<Option, string>>,
): Field<Option> {
  return v.pipe(
    v.picklist(options, `must be one of ${options.join(', ')}`),
    v.title(title),
    v.metadata({ labels }),
  );
}

export function list<Item extends v.GenericSchema>(
  title: string,
  item: Item,
  { min = 0, max }: { min?: number; max: number },
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(
    v.array(item, 'must be a list'),
    v.minLength(min, `must hold at least ${min}`),
    v.maxLength(max, `must hold at most ${max}`),
    v.title(title),
  );
}

/** Marks wording or a look, which no rule reads and the fingerprint leaves out. */
export function cosmetic<Input, Output>(
  field: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input, Output> {
  return v.pipe(field, v.metadata({ cosmetic: true }));
}

/** Marks a way to write other fields in a file. Reading turns it into those, so no form shows it. */
export function shorthand<Input, Output>(
  field: v.GenericSchema<Input, Output>,
): v.GenericSchema<Input, Output> {
  return v.pipe(field, v.metadata({ shorthand: true }));
}

/** Marks text that is the `name` of an item in one of the level's lists. The fingerprint counts the item. */
export function nameIn(listName: string, field: Field<string>): Field<string> {
  return v.pipe(field, v.metadata({ nameIn: listName }));
}

/** One field of a game's input. */
export function inputField(title: string, min: number, max: number): v.OptionalSchema<Field<number>, 0> {
  return v.optional(wholeNumber(title, { min, max }), 0);
}
