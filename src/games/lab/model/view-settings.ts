import * as v from 'valibot';
import { choice, list, quantity, text, wholeNumber } from '../../../core/fields.ts';
import { PLOT_NAMES } from '../../../core/plot-names.ts';
import { NUMBERS } from '../../../core/units.ts';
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

const rulerEndSchema = v.pipe(
  v.strictObject({
    x: v.optional(quantity('x, in the frame', POSITION), 0),
    y: v.optional(quantity('y, in the frame', POSITION), 0),
    body: v.optional(text('Or on the body named', NAME_LENGTH), ''),
  }),
  v.title('End'),
);

/** How a scene is first shown. None of it changes a result, so a name that matches no body is ignored. */
export const viewSettingsSchema = v.strictObject({
  x: v.optional(quantity('Camera x, in the frame', POSITION), 0),
  y: v.optional(quantity('Camera y, in the frame', POSITION), 0),
  span: v.optional(quantity('Length across the shorter side (0 fits every body)', SIZE), 0),
  width: v.optional(quantity('Least length from left to right', SIZE), 0),
  height: v.optional(quantity('Least length from top to bottom', SIZE), 0),
  frame: v.optional(choice('Frame', FRAMES), 'rest'),
  frameBody: v.optional(text('Frame follows the body named', NAME_LENGTH), ''),
  framePartner: v.optional(text('Frame turns with the body named', NAME_LENGTH), ''),
  selected: v.optional(text('Selected body', NAME_LENGTH), ''),
  orbitBody: v.optional(text('Orbits are measured from the body named', NAME_LENGTH), ''),
  orbitPartner: v.optional(text('Orbits are measured from it together with', NAME_LENGTH), ''),
  overlays: v.optional(list('Overlays', choice('Overlay', OVERLAYS), { max: OVERLAYS.length }), () => [
    'trails' as const,
    'labels' as const,
  ]),
  speed: v.optional(quantity('Scene time per second (0 is 60 steps a second)', DURATION), 0),
  trail: v.optional(quantity('Time that trails last (0 is automatic)', DURATION), 0),
  strobe: v.optional(quantity('Time between strobe dots and swept areas (0 is 30 steps)', DURATION), 0),
  ruler: v.optional(list('Ends of the ruler', rulerEndSchema, { max: 2 }), () => []),
  contour: v.optional(quantity('Potential between contours (0 is automatic)', { min: 0, max: 1e300 }), 0),
  raceStep: v.optional(wholeNumber("The race's step, in steps of the scene", { min: 1, max: 50 }), 1),
  numbers: v.optional(
    choice('Numbers on screen', NUMBERS, {
      school: 'In km, days and kg',
      scene: "In the scene's units",
      file: 'As in the file, with y down',
    }),
    'school',
  ),
  plot: v.optional(choice('Plot', PLOT_NAMES), 'energy'),
  plotPartner: v.optional(text('Plot compares with the body named', NAME_LENGTH), ''),
});
