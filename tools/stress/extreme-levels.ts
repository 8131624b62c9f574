import type { JsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import type { LevelBase } from '../../src/core/level.ts';
import type { GameModel } from '../../src/core/model.ts';
import { nextRandom, type Random, randomBetween } from '../../src/core/random.ts';
import { levelJsonSchema } from '../json-schema.ts';
import { pick } from '../random-play.ts';

/** Chances that an optional field is given. */
const BOLDNESS = [0.05, 0.2, 0.6];
/** A body must have these unless it has an orbit, which a JSON Schema does not say. */
const PLACE = { x: true, y: true };
const LIST_LENGTHS = [0, 1, 2, 3, 8];
const NOT_PART_OF_A_LEVEL = ['$schema', 'proof', 'orbit'];

function extremeNumber({ type, minimum = 0, maximum = 0 }: JsonSchema, random: Random): number {
  const value = pick(random, [minimum, maximum, 0, 1, 1e-300, randomBetween(random, minimum, maximum)]);
  return Math.min(maximum, Math.max(minimum, type === 'integer' ? Math.round(value) : value));
}

function extremeValue(schema: JsonSchema, random: Random, boldness: number): unknown {
  const draw = (part: unknown): unknown => extremeValue(part as JsonSchema, random, boldness);
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return draw(pick(random, options));
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return pick(random, schema.enum);
  if (schema.type === 'boolean') return pick(random, [true, false]);
  if (schema.type === 'string') return pick(random, ['', 'A', 'B', '='.repeat(schema.maxLength ?? 0)]);
  if (schema.type === 'array') {
    const length = Math.max(schema.minItems ?? 0, Math.min(schema.maxItems ?? 0, pick(random, LIST_LENGTHS)));
    return Array.from({ length }, () => draw(schema.items));
  }
  if (schema.type !== 'object') return extremeNumber(schema, random);
  const isWanted = ([name, part]: [string, unknown]): boolean =>
    !NOT_PART_OF_A_LEVEL.includes(name) &&
    (schema.required?.includes(name) ||
      (name in PLACE && 'orbit' in (schema.properties ?? {})) ||
      nextRandom(random) < ((part as JsonSchema).type === 'array' ? 0.5 : boldness));
  const fields = Object.entries(schema.properties ?? {}).filter(isWanted);
  return Object.fromEntries(fields.map(([name, part]) => [name, draw(part)]));
}

/** A valid level whose numbers sit at the ends of their ranges, where bodies often coincide too. */
export function extremeLevel(model: GameModel, random: Random): LevelBase {
  const schema = levelJsonSchema(model);
  for (;;) {
    // A draw that breaks a rule between fields is drawn again.
    const { success, output } = v.safeParse(
      model.game.levelSchema,
      extremeValue(schema, random, pick(random, BOLDNESS)),
    );
    if (success) return output as LevelBase;
  }
}

/** The same level with one of its lists filled to its limit by repeats, if that is still valid. */
export function withFullList(model: GameModel, level: LevelBase, random: Random): LevelBase {
  const json = structuredClone(level);
  const lists: { items: unknown[]; limit: number }[] = [];
  const collect = (value: unknown, schema: JsonSchema): void => {
    if (Array.isArray(value) && value.length > 0) lists.push({ items: value, limit: schema.maxItems ?? 0 });
    if (typeof value !== 'object' || value === null) return;
    for (const [key, part] of Object.entries(value))
      collect(part, (schema.items ?? schema.properties?.[key]) as JsonSchema);
  };
  collect(json, levelJsonSchema(model));
  if (lists.length === 0) return level;
  const { items, limit } = pick(random, lists);
  while (items.length < limit) items.push(pick(random, items));
  return v.is(model.game.levelSchema, json) ? json : level;
}
