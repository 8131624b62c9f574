import { t } from './words.ts';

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

export const PLOT_LABELS: Record<PlotName, string> = {
  energy: t('Energy'),
  momentum: t('Momentum'),
  'angular-momentum': t('Angular momentum'),
  position: t('Position'),
  velocity: t('Velocity'),
  distance: t('Distance'),
  'orbital-energy': t('Orbital energy per mass'),
  'semi-major-axis': t('Semi-major axis'),
  eccentricity: t('Eccentricity'),
  'periapsis-direction': t('Direction of periapsis'),
  separation: t('Distance between two bodies'),
  'angle-between': t('Angle between two bodies'),
};
