import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type { Schema } from '../src/core/game.ts';
import type { GameModel } from '../src/core/model.ts';
import type { SchemaNode } from '../src/core/shape.ts';
import { handInSchema } from '../src/games/missions.ts';

/** A file's format for text editors. Rules that span several fields are left to the command. */
function fileJsonSchema(
  title: string,
  fields: Schema<unknown>,
  more: JsonSchema['properties'] = {},
): JsonSchema {
  const schema = toJsonSchema(fields, {
    ignoreActions: ['check', 'raw_check', 'partial_check', 'check_items', 'raw_transform'],
    overrideAction({ valibotAction, jsonSchema }) {
      if (valibotAction.type !== 'metadata') return undefined;
      const { unit, cosmetic, shorthand, nameIn, ...standard } = jsonSchema as JsonSchema &
        SchemaNode['metadata'];
      return unit ? { ...standard, description: `Unit: ${unit}` } : standard;
    },
  });
  return { ...schema, title, properties: { $schema: { type: 'string' }, ...schema.properties, ...more } };
}

export function levelJsonSchema({ game }: GameModel): JsonSchema {
  return fileJsonSchema(`Orbicade level: ${game.id}`, game.levelSchema, {
    proof: { type: 'object', title: "The author's winning run" },
  });
}

export function handInJsonSchema(): JsonSchema {
  return fileJsonSchema('Orbicade hand-in', handInSchema);
}
