import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type { GameModel } from '../src/core/model.ts';
import type { SchemaNode } from '../src/core/shape.ts';

/** A game's level format for text editors. Rules that span several fields are left to `orbicade check`. */
export function levelJsonSchema({ game }: GameModel): JsonSchema {
  const schema = toJsonSchema(game.levelSchema, {
    ignoreActions: ['check', 'raw_check', 'partial_check', 'check_items', 'raw_transform'],
    overrideAction({ valibotAction, jsonSchema }) {
      if (valibotAction.type !== 'metadata') return undefined;
      const { unit, cosmetic, shorthand, nameIn, ...standard } = jsonSchema as JsonSchema &
        SchemaNode['metadata'];
      return unit ? { ...standard, description: `Unit: ${unit}` } : standard;
    },
  });
  return {
    ...schema,
    title: `Orbicade level: ${game.id}`,
    properties: {
      $schema: { type: 'string' },
      ...schema.properties,
      proof: { type: 'object', title: "The author's winning run" },
    },
  };
}
