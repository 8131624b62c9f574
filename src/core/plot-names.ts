/** What the inspector can plot against time. Scenes name one in their view. */
export const PLOT_NAMES = [
  'energy',
  'momentum',
  'angular-momentum',
  'position',
  'velocity',
  'distance',
  'orbital-energy',
  'semi-major-axis',
  'eccentricity',
  'periapsis-direction',
  'separation',
  'angle-between',
] as const;

export type PlotName = (typeof PLOT_NAMES)[number];
