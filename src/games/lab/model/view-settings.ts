import * as v from 'valibot';
import { choice, list, quantity, text } from '../../../core/fields.ts';
import { DURATION, NAME_LENGTH, POSITION, SIZE } from './ranges.ts';

const FRAMES = ['rest', 'centre-of-mass', 'body', 'rotating'] as const;

const OVERLAYS = [
  'trails',
  'labels',
  'velocity',
  'force',
  'acceleration',
  'centre-of-mass',
  'field',
  'potential',
  'orbit',
  'areas',
  'lagrange',
  'strobe',
  'grid',
  'race',
] as const;

/** How a scene is first shown. None of it changes a result, so a name that matches no body is ignored. */
export const viewSettingsSchema = v.strictObject({
  x: v.optional(quantity('Camera x, in the frame', POSITION), 0),
  y: v.optional(quantity('Camera y, in the frame', POSITION), 0),
  span: v.optional(quantity('Length across the shorter side (0 fits every body)', SIZE), 0),
  width: v.optional(quantity('Least length from left to right', SIZE), 0),
  frame: v.optional(choice('Frame', FRAMES), 'rest'),
  frameBody: v.optional(text('Frame follows the body named', NAME_LENGTH), ''),
  framePartner: v.optional(text('Frame turns with the body named', NAME_LENGTH), ''),
  selected: v.optional(text('Selected body', NAME_LENGTH), ''),
  overlays: v.optional(list('Overlays', choice('Overlay', OVERLAYS), { max: OVERLAYS.length }), () => [
    'trails' as const,
    'labels' as const,
  ]),
  speed: v.optional(quantity('Scene time per second (0 is 60 steps a second)', DURATION), 0),
  trail: v.optional(quantity('Time that trails last (0 is automatic)', DURATION), 0),
  strobe: v.optional(quantity('Time between strobe dots and swept areas (0 is 30 steps)', DURATION), 0),
});
