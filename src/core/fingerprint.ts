import { dequal } from 'dequal/lite';
import type { Game } from './game.ts';
import { hashJson } from './hash.ts';
import type { LevelBase } from './level.ts';
import { listAt, valueAt } from './paths.ts';
import { fieldsOf, type Shape, shapeOf } from './shape.ts';

/** What in a value affects play, with fields in order of name. A field that is missing is at its default. */
function essentials(shape: Shape, value: unknown, level: object): unknown {
  if (shape.nameIn && value) {
    const index = listAt(level, [shape.nameIn]).findIndex((item) => valueAt(item, ['name']) === value);
    // An item without a name of its own goes by a number, which must still tell it from the others.
    return index >= 0 ? index : value;
  }
  if (typeof value !== 'object' || value === null) return value;
  if (shape.type === 'list') return listAt(value, []).map((item) => essentials(shape.item, item, level));
  if (shape.type !== 'object' && shape.type !== 'variant') return value;
  const fields = fieldsOf(shape, value);
  const kept: Record<string, unknown> = {};
  for (const name of Object.keys(fields).sort()) {
    const field = fields[name];
    const given = valueAt(value, [name]);
    if (field.cosmetic || given === undefined) continue;
    const essential = essentials(field, given, level);
    if (!dequal(essential, essentials(field, field.fallback(), level))) kept[name] = essential;
  }
  return kept;
}

/**
 * The one meaning of "the same level". Wording, looks and fields at their default are left out, so a
 * translation or a new field does not change it. Nor does the seed, which each run has of its own.
 */
export function fingerprint<Level extends LevelBase>(
  { levelSchema }: Pick<Game<Level>, 'levelSchema'>,
  level: Level,
): string {
  const { seed: _ofTheRun, format: _ofTheFile, ...fields } = level;
  return hashJson(essentials(shapeOf(levelSchema), fields, level));
}
