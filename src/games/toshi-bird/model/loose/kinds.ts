import { length, RADIANS_PER_DEGREE } from '../../../../core/geometry.ts';
import { cos, sin } from '../../../../core/maths.ts';
import type { Loose } from '../level.ts';
import { type Track, trackOf } from '../track.ts';
import { type Solid, solidOf } from './solid.ts';

interface Kind {
  round: boolean;
  /** The area, in px², that weighs as much as Toshi. */
  areaPerMass: number;
  /** Thrown at a planet this fast, it just breaks. */
  breakingSpeedPxPerS: number;
  bounce: number;
  /** The prize is locked while it is there. */
  guards?: boolean;
}

export const KINDS: Record<Loose['kind'], Kind> = {
  crate: { round: false, areaPerMass: 7500, breakingSpeedPxPerS: 560, bounce: 0.2 },
  ice: { round: false, areaPerMass: 8500, breakingSpeedPxPerS: 300, bounce: 0.1 },
  stone: { round: false, areaPerMass: 2900, breakingSpeedPxPerS: 680, bounce: 0.15 },
  keg: { round: false, areaPerMass: 7500, breakingSpeedPxPerS: 190, bounce: 0.2 },
  boulder: { round: true, areaPerMass: 4200, breakingSpeedPxPerS: 1300, bounce: 0.6 },
  magpie: { round: true, areaPerMass: 9000, breakingSpeedPxPerS: 160, bounce: 0.3, guards: true },
  boss: { round: true, areaPerMass: 6000, breakingSpeedPxPerS: 560, bounce: 0.7, guards: true },
};

/** What never changes about a loose thing. */
export interface Piece {
  thing: Loose;
  track: Track;
  mass: number;
  /** As the stage begins. */
  whole: Solid;
}

export function pieceOf(thing: Loose): Piece {
  const { kind, width, height, radius } = thing;
  const { round, areaPerMass, breakingSpeedPxPerS: speed, bounce } = KINDS[kind];
  const mass = (round ? Math.PI * radius * radius : width * height) / areaPerMass;
  const inertia = mass * (round ? (radius * radius) / 2 : (width * width + height * height) / 12);
  const turn = -thing.turnDegrees * RADIANS_PER_DEGREE;
  // The boss flies his own path, whatever hits him.
  const yields = kind === 'boss' ? 0 : 1;
  const whole = solidOf({
    x: thing.x,
    y: thing.y,
    cos: cos(turn),
    sin: sin(turn),
    halfWidth: round ? 0 : width / 2,
    halfHeight: round ? 0 : height / 2,
    radius: round ? radius : length(width, height) / 2,
    inverseMass: yields / mass,
    inverseInertia: yields / inertia,
    bounce,
    health: (thing.toughness * mass * speed * speed) / 2,
  });
  return { thing, track: trackOf(thing), mass, whole };
}
