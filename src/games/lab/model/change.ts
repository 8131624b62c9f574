import * as v from 'valibot';
import { flag, nameIn, quantity, text } from '../../../core/fields.ts';
import { length } from '../../../core/geometry.ts';
import { t } from '../../../core/words.ts';
import * as range from './ranges.ts';

/** What happens to one body at one time: it is moved, given a mass, and pushed, in that order. */
export const changeSchema = v.strictObject({
  time: quantity(t('Time'), range.DURATION),
  body: nameIn('bodies', text(t('On the body named'), range.NAME_LENGTH)),
  vx: v.optional(quantity(t('Velocity x'), range.VELOCITY), 0),
  vy: v.optional(quantity(t('Velocity y'), range.VELOCITY), 0),
  forward: v.optional(quantity(t('Along its path'), range.VELOCITY), 0),
  outward: v.optional(quantity(t('Across its path, outward'), range.VELOCITY), 0),
  around: v.optional(nameIn('bodies', text(t('Path around the body named'), range.NAME_LENGTH)), ''),
  fromRest: v.optional(flag(t('Stop it first')), false),
  x: v.optional(quantity(t('New x'), range.POSITION)),
  y: v.optional(quantity(t('New y'), range.POSITION)),
  mass: v.optional(quantity(t('New mass'), range.MASS)),
});

export type Change = v.InferOutput<typeof changeSchema>;

/** A change that does nothing, to spread others over. */
export function noChange(time: number, body: string): Change {
  return { time, body, vx: 0, vy: 0, forward: 0, outward: 0, around: '', fromRest: false };
}

/** The speed that a change costs. One that pushes both along the path and along the axes pays for each. */
export function deltaVOf({ vx, vy, forward, outward }: Change): number {
  return length(vx, vy) + length(forward, outward);
}

/** Whether it sets a body's place or velocity outright, as no engine could. */
export function isMove({ x, y, fromRest }: Change): boolean {
  return x !== undefined || y !== undefined || fromRest;
}
