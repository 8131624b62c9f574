import * as v from 'valibot';
import { withDecimalMark } from './locale.ts';
import { t } from './words.ts';

/** Builders for level and input fields. The title, unit and range also drive the editor's forms. */

export type Field<Value> = v.GenericSchema<Value, Value>;

export interface Range {
  min: number;
  max: number;
  unit?: string;
}

export function quantity(title: string, { min, max, unit }: Range): Field<number> {
  const outOfRange = t('must be from {min} to {max}', {
    min: withDecimalMark(min),
    max: `${withDecimalMark(max)}${unit ? ` ${unit}` : ''}`,
  });
  return v.pipe(
    v.number(t('must be a number')),
    v.minValue(min, outOfRange),
    v.maxValue(max, outOfRange),
    v.title(title),
    v.metadata({ unit }),
  );
}

export function wholeNumber(title: string, range: Range): Field<number> {
  return v.pipe(quantity(title, range), v.integer(t('must be a whole number')));
}

export function text(title: string, maxLength: number): Field<string> {
  return v.pipe(
    v.string(t('must be text')),
    v.maxLength(maxLength, t('must be at most {max} characters long', { max: maxLength })),
    v.title(title),
  );
}

export function flag(title: string): Field<boolean> {
  return v.pipe(v.boolean(t('must be true or false')), v.title(title));
}

/** A choice that a form shows needs a label for each option. */
export function choice<const Option extends string>(
  title: string,
  options: readonly Option[],
  labels?: Partial<Record<Option, string>>,
): Field<Option> {
  return v.pipe(
    v.picklist(options, t('must be one of {options}', { options: options.join(', ') })),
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
    v.array(item, t('must be a list')),
    v.minLength(min, t('must hold at least {min}', { min })),
    v.maxLength(max, t('must hold at most {max}', { max })),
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

/** An issue in our words, for where the schema has none and valibot would give its own English. */
export function ruleBroken({ message, expected }: v.GenericIssue): string {
  if (!message.startsWith('Invalid')) return message.replace(/\.$/, '');
  const byType: Record<string, string> = {
    Object: t('must be an object'),
    Array: t('must be a list'),
    string: t('must be text'),
    number: t('must be a number'),
    boolean: t('must be true or false'),
  };
  if (!expected) return t('is not allowed here');
  const allowed = expected.replace(/^\((.*)\)$/, '$1').split(' | ');
  return byType[expected] ?? t('must be {allowed}', { allowed: eitherOf(allowed) });
}

/** "a or b or c" */
export function eitherOf(options: readonly string[]): string {
  return options.reduce((one, other) => t('{one} or {other}', { one, other }));
}
