import { closest, distance } from 'fastest-levenshtein';
import * as v from 'valibot';
import { eitherOf, ruleBroken } from '../core/fields.ts';
import { FORMAT } from '../core/level.ts';
import { fieldsOf, type Shape, shapeAt, shapeOf } from '../core/shape.ts';
import { t } from '../core/words.ts';
import { DocumentError, type FieldPath, quote } from './error.ts';
import { isObject } from './json.ts';
import { plain, respelt } from './spelling.ts';

/** Up to this long, a word may be short for another, and one wrong letter leaves little of it. */
const SHORT_WORD = 3;
const MOST_OFFERED = 3;

function wordsNear(word: string, known: readonly string[]): string[] {
  const given = plain(word.slice(0, 80));
  const plainKnown = known.map(plain);
  const nearest = closest(given, plainKnown);
  const slips = distance(given, nearest);
  const longer = given.length <= SHORT_WORD ? known.filter((_, i) => plainKnown[i].startsWith(given)) : [];
  if (slips > 0 && longer.length > 0 && longer.length <= MOST_OFFERED) return longer;
  const allowed = Math.max(given.length > SHORT_WORD ? 2 : 1, nearest.length / 3);
  return slips <= allowed && slips < given.length ? [known[plainKnown.indexOf(nearest)]] : [];
}

/** A sentence that offers the known words nearest to a misspelt or shortened one, or nothing if none is near. */
export function didYouMean(word: string, known: readonly string[]): string {
  const near = known.length > 0 ? wordsNear(word, known) : [];
  return near.length > 0
    ? ` ${t('Did you mean {words}?', { words: eitherOf(near.map((each) => `"${each}"`)) })}`
    : '';
}

function fieldsWithin(shape: Shape): Record<string, Shape> {
  if (shape.type === 'list') return fieldsWithin(shape.item);
  return shape.type === 'object' ? shape.fields : {};
}

/** A longer list would bury the message. */
const LISTED_FIELDS = 20;

/** What may have been meant by an unknown field: one that belongs a step further in, a near one, or any. */
function adviceOn(stranger: string, fields: Record<string, Shape>): string {
  const names = Object.keys(fields);
  const flat = ['x', 'y'].map((axis) =>
    names.find((name) => plain(name) === plain(stranger).replace(/z$/, axis)),
  );
  if (flat[0] && flat[1] && flat[0] !== flat[1])
    return ` ${t('The Lab is flat, like the games: there are only "{x}" and "{y}".', { x: flat[0], y: flat[1] })}`;
  const homes = names.filter((name) => Object.hasOwn(fieldsWithin(fields[name]), stranger));
  const near = didYouMean(stranger, names);
  if (homes.length === 1) return `${near} ${t('There is one inside "{field}".', { field: homes[0] })}`;
  return (
    near ||
    (names.length > 0 && names.length <= LISTED_FIELDS
      ? ` ${t('The fields here are {fields}.', { fields: names.join(', ') })}`
      : '')
  );
}

/** Such as "must be text, not 5." */
export function butNot(rule: string, given: string): string {
  return t('{rule}, not {given}.', { rule, given });
}

function errorFor(schema: v.GenericSchema, issue: v.GenericIssue, base: FieldPath): DocumentError {
  const steps = issue.path ?? [];
  const path = [...base, ...steps.map((step) => step.key as string | number)];
  const last = steps.at(-1);
  if (last?.origin === 'key' && isObject(last.input)) {
    // A misspelt field also leaves the right one missing, and the misspelling is the better clue.
    const holder = shapeAt(shapeOf(schema), steps[0]?.input, path.slice(base.length, -1));
    const fields = fieldsOf(holder, last.input);
    const known = Object.keys(fields);
    const given = Object.keys(last.input);
    const stranger =
      issue.expected === 'never'
        ? String(last.key)
        : given.find((name) => known.length > 0 && !known.includes(name));
    if (stranger === undefined) return new DocumentError(`${t('is missing')}.`, path);
    return new DocumentError(`${t('is not a known field')}.${adviceOn(stranger, fields)}`, [
      ...path.slice(0, -1),
      stranger,
    ]);
  }
  if (last?.origin === 'key' && Array.isArray(last.input))
    return new DocumentError(t('must be an object, not a list.'), path.slice(0, -1));
  if (issue.input === undefined && issue.kind === 'schema')
    return new DocumentError(`${t('is missing')}.`, path);
  const rule = ruleBroken(issue);
  const isOwnRule = issue.type.endsWith('check') || issue.type === 'raw_transform';
  const received = issue.type.endsWith('length') ? issue.received : quote(issue.input);
  const choices = [...(issue.expected ?? '').matchAll(/"(.*?)"/g)].map(([, choice]) => choice);
  const near = typeof issue.input === 'string' ? didYouMean(issue.input, choices) : '';
  return new DocumentError(isOwnRule ? `${rule}.` : butNot(rule, received) + near, path);
}

/** Returns the value with its defaults filled in, or throws a DocumentError for its first fault. */
export function validate<Value>(
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
  base: FieldPath = [],
): Value {
  const asGiven = v.safeParse(schema, value, { abortEarly: true });
  if (asGiven.success) return asGiven.output;
  const result = v.safeParse(schema, respelt(shapeOf(schema), value), { abortEarly: true });
  if (result.success) return result.output;
  throw errorFor(schema, result.issues[0], base);
}

export function newerFormatError(format: number): DocumentError {
  return new DocumentError(
    t('is {given}, from a newer Orbicade; this one reads format {known}. Update Orbicade to open it.', {
      given: String(format),
      known: FORMAT,
    }),
    ['format'],
  );
}

/** Checks what every document has, before anything whose meaning a newer format could have changed. */
export function checkHeader(value: unknown): Record<string, unknown> & { game: string } {
  if (!isObject(value))
    throw new DocumentError(
      t('This is not an Orbicade document: it holds {value}.', { value: quote(value) }),
    );
  for (const field of ['format', 'game']) {
    if (field in value) continue;
    const misspelt = Object.keys(value).find((name) => didYouMean(name, [field]));
    if (misspelt && ('format' in value || 'game' in value))
      throw new DocumentError(`${t('is not a known field')}.${didYouMean(misspelt, [field])}`, [misspelt]);
    throw new DocumentError(
      t('is missing. Every Orbicade document has "format": {format} and a "game".', { format: FORMAT }),
      [field],
    );
  }
  const { format, game } = value;
  if (typeof format === 'number' && format > FORMAT) throw newerFormatError(format);
  if (format !== FORMAT)
    throw new DocumentError(butNot(t('must be {allowed}', { allowed: FORMAT }), quote(format)), ['format']);
  if (typeof game !== 'string') throw new DocumentError(butNot(t('must be text'), quote(game)), ['game']);
  return { ...value, game };
}
