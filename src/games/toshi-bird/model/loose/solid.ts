/** A rigid disc or box. Its turn is kept as a cosine and a sine, clockwise on the screen. */
export interface Solid {
  x: number;
  y: number;
  cos: number;
  sin: number;
  vx: number;
  vy: number;
  /** In radians a second. */
  spin: number;
  /** Both 0 for a disc. */
  halfWidth: number;
  halfHeight: number;
  /** A disc's radius, or that of the circle through a box's corners. */
  radius: number;
  /** Both 0 for what no blow can move. */
  inverseMass: number;
  inverseInertia: number;
  bounce: number;
  /** The energy that it can still absorb before it breaks. */
  health: number;
  /** `placed`: where the level put it, or on its path. `resting`: where it came to a stop. */
  mode: 'placed' | 'moving' | 'resting' | 'gone';
  /** A keg that another has lit goes off when this reaches 0. */
  fuseTicks: number;
}

/** Every solid is made here, so that all have one layout in memory, which the solver's speed depends on. */
export function solidOf(given: Partial<Solid>): Solid {
  return {
    x: given.x ?? 0,
    y: given.y ?? 0,
    cos: given.cos ?? 1,
    sin: given.sin ?? 0,
    vx: given.vx ?? 0,
    vy: given.vy ?? 0,
    spin: given.spin ?? 0,
    halfWidth: given.halfWidth ?? 0,
    halfHeight: given.halfHeight ?? 0,
    radius: given.radius ?? 0,
    inverseMass: given.inverseMass ?? 0,
    inverseInertia: given.inverseInertia ?? 0,
    bounce: given.bounce ?? 0,
    health: given.health ?? Infinity,
    mode: given.mode ?? 'placed',
    fuseTicks: given.fuseTicks ?? 0,
  };
}

/** Applies an impulse at an offset from the centre. */
export function push(solid: Solid, x: number, y: number, armX: number, armY: number): void {
  solid.vx += x * solid.inverseMass;
  solid.vy += y * solid.inverseMass;
  solid.spin += (armX * y - armY * x) * solid.inverseInertia;
}
