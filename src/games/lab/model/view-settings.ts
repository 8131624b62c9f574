import * as v from 'valibot';
import { choice, type Field, list, quantity, text, wholeNumber } from '../../../core/fields.ts';
import { PLOT_LABELS, PLOT_NAMES } from '../../../core/plot-names.ts';
import { NUMBERS } from '../../../core/units.ts';
import { t, tIn } from '../../../core/words.ts';
import { DURATION, NAME_LENGTH, POSITION, SIZE } from './ranges.ts';

const FRAMES = {
  rest: t('At rest'),
  'centre-of-mass': t('With the centre of mass'),
  body: t('With a body'),
  rotating: t('Rotating with a pair'),
};

const OVERLAYS = {
  trails: t('Trails'),
  labels: t('Names'),
  velocity: t('Velocity'),
  force: t('Force'),
  acceleration: t('Acceleration'),
  'centre-of-mass': t('Centre of mass'),
  field: tIn('overlay', 'Field'),
  potential: tIn('overlay', 'Potential'),
  orbit: tIn('overlay', 'Orbit'),
  areas: t('Swept areas'),
  lagrange: t('Lagrange points'),
  strobe: t('Strobe dots'),
  grid: t('Grid'),
  race: t('Race'),
};

function oneOf<Option extends string>(title: string, labels: Record<Option, string>): Field<Option> {
  return choice(title, Object.keys(labels) as Option[], labels);
}

const rulerEndSchema = v.pipe(
  v.strictObject({
    x: v.optional(quantity(t('x, in the frame'), POSITION), 0),
    y: v.optional(quantity(t('y, in the frame'), POSITION), 0),
    body: v.optional(text(t('Or on the body named'), NAME_LENGTH), ''),
  }),
  v.title(tIn('ruler', 'End')),
);

/** How a scene is first shown. None of it changes a result, so a name that matches no body is ignored. */
export const viewSettingsSchema = v.strictObject({
  x: v.optional(quantity(t('Camera x, in the frame'), POSITION), 0),
  y: v.optional(quantity(t('Camera y, in the frame'), POSITION), 0),
  span: v.optional(quantity(t('Length across the shorter side (0 fits every body)'), SIZE), 0),
  width: v.optional(quantity(t('Least length from left to right'), SIZE), 0),
  height: v.optional(quantity(t('Least length from top to bottom'), SIZE), 0),
  frame: v.optional(oneOf(t('Frame'), FRAMES), 'rest'),
  frameBody: v.optional(text(t('Frame follows the body named'), NAME_LENGTH), ''),
  framePartner: v.optional(text(t('Frame turns with the body named'), NAME_LENGTH), ''),
  selected: v.optional(text(t('Selected body'), NAME_LENGTH), ''),
  orbitBody: v.optional(text(t('Orbits are measured from the body named'), NAME_LENGTH), ''),
  orbitPartner: v.optional(text(t('Orbits are measured from it together with'), NAME_LENGTH), ''),
  overlays: v.optional(
    list(t('Overlays'), oneOf(t('Overlay'), OVERLAYS), { max: Object.keys(OVERLAYS).length }),
    () => ['trails' as const, 'labels' as const],
  ),
  speed: v.optional(quantity(t('Scene time per second (0 is 60 steps a second)'), DURATION), 0),
  trail: v.optional(quantity(t('Time that trails last (0 is automatic)'), DURATION), 0),
  strobe: v.optional(quantity(t('Time between strobe dots and swept areas (0 is 30 steps)'), DURATION), 0),
  ruler: v.optional(list(t('Ends of the ruler'), rulerEndSchema, { max: 2 }), () => []),
  contour: v.optional(quantity(t('Potential between contours (0 is automatic)'), { min: 0, max: 1e300 }), 0),
  raceStep: v.optional(wholeNumber(t("The race's step, in steps of the scene"), { min: 1, max: 50 }), 1),
  numbers: v.optional(
    choice(t('Numbers on screen'), NUMBERS, {
      school: t('In km, days and kg'),
      scene: t("In the scene's units"),
      file: t('As in the file, with y down'),
    }),
    'school',
  ),
  plot: v.optional(choice(t('Plot'), PLOT_NAMES, PLOT_LABELS), 'energy'),
  plotPartner: v.optional(text(t('Plot compares with the body named'), NAME_LENGTH), ''),
});
