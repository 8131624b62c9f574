import { length, type Point } from '../../../../core/geometry.ts';
import { game } from '../../model/game.ts';
import type { Level } from '../../model/level.ts';
import type { Motion, Reference, State } from '../../model/state.ts';

const starts = new WeakMap<Level, State>();

/** The ship and the placed bodies as the level starts them. Groups are left out: the seed places those. */
export function placedStart(level: Level): State {
  let state = starts.get(level);
  if (!state) {
    state = game.start({ ...level, groups: [] }, level.seed);
    starts.set(level, state);
  }
  return state;
}

export function tidy(value: number): number {
  // Adding 0 turns −0 into 0.
  return Math.round(value * 100) / 100 + 0;
}

type Velocity = Pick<Motion, 'vx' | 'vy'>;

/** Whether a body goes round `centre` clockwise on the screen (1) or the other way (−1). */
export function turnOf(centre: Motion, { x, y, vx, vy }: Motion): number {
  return (x - centre.x) * (vy - centre.vy) > (y - centre.y) * (vx - centre.vx) ? 1 : -1;
}

/** The velocity at `at` of an orbit whose opposite side lies at `farSide` from `centre`; a circle by default. */
export function orbitalVelocity(
  level: Level,
  centre: Reference,
  at: Point,
  turn: number,
  farSide?: number,
): Velocity {
  const [x, y] = [at.x - centre.x, at.y - centre.y];
  const near = length(x, y);
  const far = farSide ?? near;
  const speed = Math.sqrt((2 * level.gravity * centre.mass * far) / (near * (near + far)));
  const perPx = near < 1 ? 0 : (turn * speed) / near;
  return { vx: tidy(centre.vx - y * perPx), vy: tidy(centre.vy + x * perPx) };
}

/** A velocity within this share of the circular one counts as circular. */
const CIRCLE_SLACK = 0.02;

/** The velocity that keeps a body on a circle as it is dragged to `to`, if it is on one now. */
export function keptCircular(level: Level, body: Motion, to: Point): Velocity | undefined {
  const { reference } = placedStart(level);
  const turn = turnOf(reference, body);
  const { vx, vy } = orbitalVelocity(level, reference, body, turn);
  const speed = length(vx - reference.vx, vy - reference.vy);
  const circular = length(body.vx - vx, body.vy - vy) < CIRCLE_SLACK * speed;
  return circular ? orbitalVelocity(level, reference, to, turn) : undefined;
}
