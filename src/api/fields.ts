import * as v from 'valibot';
import { ERROR_STATUS, type ErrorCode, QUOTAS } from './errors.ts';
import { API_LIMITS } from './limits.ts';

/** Control characters, halves of a surrogate pair and invisible marks, but for the joiners that emoji and Persian need. */
const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cs}\p{Cf}]/gu;
/** No script stacks more on one letter, and a tower of them would cover other lines. */
const SPARE_ACCENTS = /(?<=\p{M}{4})\p{M}+/gu;
const VISIBLE = /[\p{L}\p{N}\p{S}\p{P}]/u;

/** Typed text as it may be shown: on one line, with no stray space. It is empty if nothing of it can be seen. */
export function tidied(typed: string, mostLetters = Infinity): string {
  const plain = typed.replace(/\s/g, ' ').replace(UNPRINTABLE, '').normalize().replace(SPARE_ACCENTS, '');
  const text = [...plain.replace(/ +/g, ' ').trim()].slice(0, mostLetters).join('').trim();
  return VISIBLE.test(text) ? text : '';
}

export function line(maxLength: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(maxLength), v.transform(tidied));
}

export function filledLine(maxLength: number): v.GenericSchema<string> {
  return v.pipe(line(maxLength), v.nonEmpty('It must not be empty'));
}

/** A whole number in a query, where it travels as text. */
export function queryNumber(min: number, max: number): v.GenericSchema<number | string, number> {
  return v.pipe(
    v.union([v.number(), v.string()]),
    v.toNumber(),
    v.integer(),
    v.minValue(min),
    v.maxValue(max),
  );
}

export const id = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));
export const typedName = filledLine(API_LIMITS.nameLength);
export const time = v.pipe(v.number(), v.description('Milliseconds since 1970.'));
export const pageSize = v.optional(queryNumber(1, API_LIMITS.pageSize), API_LIMITS.usualPageSize);

export const levelId = v.pipe(
  v.string(),
  v.regex(/^[\w-]{1,40}\/[\w-]{1,60}$/),
  v.description('`<game>/<slug>`, or `gallery/<id>` for a level in the gallery.'),
);

export const code = v.pipe(
  v.string(),
  v.maxLength(60),
  v.description('Letter case, spaces and hyphens make no difference.'),
);

export const shortLivedCode = v.object({ code: v.string(), expires: time });

/** `documents/` checks the rest, away from the thread that answers requests. */
export const document = v.pipe(
  v.custom<object>((value) => typeof value === 'object' && value !== null, 'It must be an object'),
  v.description('A document as it stands in a file.'),
);

/** `name` is the generated one in public, and the typed one inside a group. */
export const person = v.object({ id, name: v.string() });

/** What a page needs, besides the code, to word a refusal. */
const detail = v.object({
  /** Of `over-quota`: the limit that was reached. */
  quota: v.optional(v.object({ name: v.picklist(QUOTAS), most: v.number() })),
  /** Of `filtered-text`: the words that were refused. */
  filtered: v.optional(v.object({ kind: v.picklist(['rude', 'contact']), words: v.string() })),
});

export const refusal = v.object({
  error: v.picklist(Object.keys(ERROR_STATUS) as ErrorCode[]),
  message: v.string(),
  detail: v.optional(detail),
});

export type Person = v.InferOutput<typeof person>;
export type RefusalDetail = v.InferOutput<typeof detail>;
