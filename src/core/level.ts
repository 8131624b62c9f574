import * as v from 'valibot';
import { cosmetic, list, quantity, text, wholeNumber } from './fields.ts';
import { storedText, t } from './words.ts';

/** The version of every document: levels, replays and backups. */
export const FORMAT = 1;
export const MAX_SEED = 0xffff_ffff;

export const seedSchema = wholeNumber(t('Seed'), { min: 0, max: MAX_SEED });

const place = { min: -1e15, max: 1e15 };
const moment = { min: 0, max: 86_400, unit: 's' };

/** Text in the field that teaches. `{action}` in it stands for that action's key or button. */
export const noteSchema = v.strictObject({
  text: text(t('Text'), 160),
  x: quantity('x', place),
  y: quantity('y', place),
  follows: v.optional(text(t('Measured from the body named'), 60), ''),
  arrowX: v.optional(quantity(t('Arrow x'), place), 0),
  arrowY: v.optional(quantity(t('Arrow y'), place), 0),
  stage: v.optional(wholeNumber(t('Stage (the first is 0)'), { min: 0, max: 999 }), 0),
  fromSeconds: v.optional(quantity(t('Shown from'), moment), 0),
  untilSeconds: v.optional(quantity(t('Shown until'), moment), moment.max),
});
export type Note = v.InferOutput<typeof noteSchema>;

const sharedFields = {
  name: v.optional(cosmetic(text(t('Name'), 80)), storedText('Untitled')),
  hint: v.optional(cosmetic(text(t('Hint'), 400)), ''),
  seed: v.optional(seedSchema, 1),
  notes: v.optional(cosmetic(list(t('Notes'), noteSchema, { max: 50 })), () => []),
};

type LevelFields<Id extends string> = typeof sharedFields & {
  format: v.LiteralSchema<typeof FORMAT, undefined>;
  game: v.LiteralSchema<Id, undefined>;
};

/** The fields that every game's level schema starts with. */
export function levelFields<const Id extends string>(game: Id): LevelFields<Id> {
  return { format: v.literal(FORMAT), game: v.literal(game), ...sharedFields };
}

export interface LevelBase {
  format: typeof FORMAT;
  game: string;
  name: string;
  hint: string;
  /** The seed used when the player asks for no other. */
  seed: number;
  notes: Note[];
}
