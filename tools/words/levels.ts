import { loadLevel, writtenLevel } from '../../src/core/catalog.ts';
import { listAt, valueAt } from '../../src/core/paths.ts';
import { fieldsOf, type Shape, shapeOf } from '../../src/core/shape.ts';
import { STORED } from '../../src/core/words.ts';
import { catalog } from '../../src/games/models.ts';
import type { Message } from './po.ts';

/** Two letters together, in anything but a colour. */
const WORDS = /^(?!#).*\p{L}{2}/su;

/** A level's wording is its cosmetic text: the fingerprint leaves out just that. */
function wordingIn(shape: Shape, value: unknown, isWithinCosmetic = false): string[] {
  const isCosmetic = isWithinCosmetic || shape.cosmetic === true;
  if (value === undefined) return [];
  if (shape.type === 'text') return isCosmetic && WORDS.test(String(value)) ? [String(value)] : [];
  if (shape.type === 'list')
    return listAt(value, []).flatMap((item) => wordingIn(shape.item, item, isCosmetic));
  return Object.entries(fieldsOf(shape, value)).flatMap(([name, field]) =>
    wordingIn(field, valueAt(value, [name]), isCosmetic),
  );
}

export function findInLevels(): Message[] {
  return catalog.flatMap((entry) =>
    [writtenLevel(entry), loadLevel(entry)]
      .flatMap((level) => wordingIn(shapeOf(entry.model.game.levelSchema), level))
      .map((english) => ({ english, context: STORED, places: [entry.id] })),
  );
}
