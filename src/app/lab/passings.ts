import type { Approach } from '../../core/flight-plan.ts';
import { length, type Point } from '../../core/geometry.ts';
import { t } from '../../core/words.ts';
import type { Kinematics } from '../inspector/reference-frame.ts';
import { between, type Waypoint as Knot } from '../inspector/tracks.ts';

const BISECTIONS = 30;
/** Two bodies are at one place if they are this share of their orbit apart. */
const TOGETHER = 1e-6;
const CLEARLY_SLOWER = 0.85;
/** The planner draws the way to match a speed at this many steps long. */
const LEAD_STEPS = 20;

/** A body that a goal is about. */
export interface Target {
  id: number;
  /** The craft is to come this near, at under this speed; 0 asks for neither. */
  within: number;
  maxSpeed: number;
  /** Whether to touch it is the goal, and no crash. */
  isHit: boolean;
}

export interface Passing extends Approach {
  /** From centre to centre, since most radii are enlarged to be seen. */
  distance: number;
  speed: number;
  /** Whether it is as near and as slow as a goal asks. */
  isMet: boolean;
  /** The velocity that the craft lacks to keep up with the body. */
  lacks: Point;
}

/** Two ends of a smooth stretch of path. */
export type Leap = readonly [from: Knot, to: Knot];

const isClosing = ({ x, y, vx, vy }: Kinematics): boolean => x * vx + y * vy < 0;

/** Where two bodies turn from closing to parting, or the other way, if that is within this leap. */
export function turningPoint([from, to]: Leap, kind: 'nearest' | 'farthest'): Knot | undefined {
  const isBefore = (knot: Knot): boolean => isClosing(knot) === (kind === 'nearest');
  if (!isBefore(from) || isBefore(to)) return undefined;
  let [low, high] = [from.time, to.time];
  for (let i = 0; i < BISECTIONS; i++) {
    const middle = (low + high) / 2;
    if (isBefore(between(from, to, middle))) low = middle;
    else high = middle;
  }
  return between(from, to, low);
}

type Figures = Pick<Passing, 'distance' | 'speed' | 'isMet'>;

/** The nearer pass is the better, unless both are near enough and a burn has made one clearly slower. */
function isBetter(pass: Figures, than: Figures, within: number): boolean {
  if (pass.isMet !== than.isMet) return pass.isMet;
  const speeds = [pass.speed, than.speed];
  const isSlowed =
    Math.max(pass.distance, than.distance) < within &&
    Math.min(...speeds) < CLEARLY_SLOWER * Math.max(...speeds);
  return isSlowed ? pass.speed < than.speed : pass.distance < than.distance;
}

/** Follows one body along a forecast, for the craft's best pass of it. */
export class PassingWatch {
  best?: Passing;
  readonly id: number;
  private readonly name: string;
  private readonly radius: number;
  private readonly step: number;
  private readonly target?: Target;
  /** The planet that a craft sets off from is not one that it passes. */
  private hasParted = false;

  constructor(body: { id: number; name: string; radius: number }, step: number, target?: Target) {
    this.id = body.id;
    this.name = body.name;
    this.radius = body.radius;
    this.step = step;
    this.target = target;
  }

  /** `own` is the craft's leap, and `seen` the body's as seen from the craft. */
  follow(own: Leap, seen: Leap, isLast: boolean): void {
    const [before, after] = seen;
    this.hasParted ||=
      length(before.x, before.y) > Math.max(this.radius, TOGETHER * length(own[0].x, own[0].y));
    if (!this.hasParted) return;
    const nearest = turningPoint(seen, 'nearest');
    if (nearest) this.consider(own, nearest);
    const isWithin = length(after.x, after.y) < (this.target?.within ?? 0);
    if (this.target && (isWithin || (isLast && isClosing(after)))) this.consider(own, after);
  }

  private consider(own: Leap, seen: Knot): void {
    const { id, name, best, target } = this;
    const { within = 0, maxSpeed = 0 } = target ?? {};
    const [distance, speed] = [length(seen.x, seen.y), length(seen.vx, seen.vy)];
    const isWithin = distance < within;
    const isMet = isWithin && (maxSpeed === 0 || speed <= maxSpeed);
    if (best && !isBetter({ distance, speed, isMet }, best, within)) return;
    const { x, y } = between(...own, seen.time);
    const isFast = isWithin && !isMet;
    this.best = {
      id,
      name,
      isGoal: target !== undefined,
      tick: Math.round(seen.time / this.step),
      x: x + seen.x,
      y: y + seen.y,
      radius: within || this.radius,
      gap: isWithin ? 0 : distance,
      distance,
      speed,
      isMet,
      lacks: { x: seen.vx, y: seen.vy },
      fault: isFast ? t('too fast') : undefined,
      lead: isFast ? { x: (LEAD_STEPS * seen.vx) / speed, y: (LEAD_STEPS * seen.vy) / speed } : undefined,
    };
  }
}
