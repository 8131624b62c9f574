import { indexOfBody } from '../../core/body-index.ts';
import type { BodiesView } from '../../core/game.ts';
import { lerp, type Point } from '../../core/geometry.ts';
import type { FrameKind } from '../../games/scene-contract.ts';

export interface Kinematics extends Point {
  vx: number;
  vy: number;
}

/** `body` and `partner` are ids, and matter only to the kinds that name them. */
export interface ReferenceFrame {
  kind: FrameKind;
  body: number;
  partner: number;
}

/** Where a frame's origin is and how its x axis lies. `spin` is in radians per unit of time. */
export interface Pose extends Kinematics {
  cos: number;
  sin: number;
  spin: number;
}

/** Some or all of the bodies at one time, and the centre of mass of them all. */
export interface Instant extends Pick<BodiesView, 'count' | 'id' | 'x' | 'y' | 'vx' | 'vy' | 'mass'> {
  time: number;
  centre: Kinematics;
}

export const REST_FRAME: ReferenceFrame = { kind: 'rest', body: -1, partner: -1 };
export const AT_REST: Pose = { x: 0, y: 0, vx: 0, vy: 0, cos: 1, sin: 0, spin: 0 };

export function kinematicsAt({ x, y, vx, vy }: Omit<Instant, 'time' | 'centre'>, index: number): Kinematics {
  return { x: x[index], y: y[index], vx: vx[index], vy: vy[index] };
}

export function relative(body: Kinematics, origin: Kinematics): Kinematics {
  return { x: body.x - origin.x, y: body.y - origin.y, vx: body.vx - origin.vx, vy: body.vy - origin.vy };
}

function upright({ x, y, vx, vy }: Kinematics): Pose {
  return { x, y, vx, vy, cos: 1, sin: 0, spin: 0 };
}

/** About the pair's centre of mass, with the x axis toward the second. */
function turningWith(instant: Instant, first: number, second: number): Pose | undefined {
  const [a, b] = [kinematicsAt(instant, first), kinematicsAt(instant, second)];
  const { x, y, vx, vy } = relative(b, a);
  const apart = Math.hypot(x, y);
  if (apart === 0) return undefined;
  const [massA, massB] = [Math.max(0, instant.mass[first]), Math.max(0, instant.mass[second])];
  const share = massB && massB / (massA + massB);
  return {
    x: lerp(a.x, b.x, share),
    y: lerp(a.y, b.y, share),
    vx: lerp(a.vx, b.vx, share),
    vy: lerp(a.vy, b.vy, share),
    cos: x / apart,
    sin: y / apart,
    spin: (x * vy - y * vx) / (apart * apart),
  };
}

/** Undefined while a body that the frame needs does not exist. */
export function poseOf(frame: ReferenceFrame, instant: Instant): Pose | undefined {
  if (frame.kind === 'rest') return AT_REST;
  if (frame.kind === 'centre-of-mass') return upright(instant.centre);
  const body = indexOfBody(instant, frame.body);
  if (body < 0) return undefined;
  if (frame.kind === 'body') return upright(kinematicsAt(instant, body));
  const partner = indexOfBody(instant, frame.partner);
  return partner < 0 ? undefined : turningWith(instant, body, partner);
}

/** A vector of the world, along the frame's axes. */
export function alongAxes({ cos, sin }: Pose, x: number, y: number): Point {
  return { x: x * cos + y * sin, y: y * cos - x * sin };
}

export function toFrame(pose: Pose, world: Point): Point {
  return alongAxes(pose, world.x - pose.x, world.y - pose.y);
}

export function fromFrame({ x, y, cos, sin }: Pose, local: Point): Point {
  return { x: x + local.x * cos - local.y * sin, y: y + local.x * sin + local.y * cos };
}

/** A body's place and velocity as an observer in the frame measures them. */
export function seenFrom(pose: Pose, body: Kinematics): Kinematics {
  const { x, y } = toFrame(pose, body);
  const carried = alongAxes(pose, body.vx - pose.vx, body.vy - pose.vy);
  return { x, y, vx: carried.x + pose.spin * y, vy: carried.y - pose.spin * x };
}
