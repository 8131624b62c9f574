import type { Range } from '../../../core/fields.ts';

// Wide enough for nuclei and for galaxies in SI units. The scene's unit system names the units.

export const POSITION: Range = { min: -1e24, max: 1e24 };
export const SIZE: Range = { min: 0, max: 1e24 };
export const VELOCITY: Range = { min: -1e15, max: 1e15 };
export const ACCELERATION: Range = { min: -1e30, max: 1e30 };
export const MASS: Range = { min: -1e45, max: 1e45 };
export const CHARGE: Range = { min: -1e20, max: 1e20 };
export const CONSTANT: Range = { min: 0, max: 1e15 };
export const DURATION: Range = { min: 0, max: 1e24 };
export const STEP: Range = { min: 1e-30, max: 1e18 };
export const FRACTION: Range = { min: 0, max: 1 };

export const NAME_LENGTH = 60;
export const MAX_LISTED_BODIES = 50_000;
export const MAX_IMPULSES = 1000;
export const MAX_BODIES = 200_000;
