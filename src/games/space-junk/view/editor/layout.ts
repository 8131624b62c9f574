import { length, type Point } from '../../../../core/geometry.ts';
import { game } from '../../model/game.ts';
import type { Level } from '../../model/level.ts';
import type { Motion, State } from '../../model/state.ts';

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

/** Whether a body goes round the reference point clockwise on the screen (1) or the other way (−1). */
export function turnOf(level: Level, { x, y, vx, vy }: Motion): number {
  const { reference } = placedStart(level);
  const spin = (x - reference.x) * (vy - reference.vy) - (y - reference.y) * (vx - reference.vx);
  return spin > 0 ? 1 : -1;
}

/** The velocity at `at` of an orbit whose opposite side lies at `farSide` from the suns; a circle by default. */
export function orbitalVelocity(
  level: Level,
  at: Point,
  turn: number,
  farSide?: number,
): Pick<Motion, 'vx' | 'vy'> {
  const { reference } = placedStart(level);
  const [x, y] = [at.x - reference.x, at.y - reference.y];
  const near = length(x, y);
  const far = farSide ?? near;
  const speed = Math.sqrt((2 * level.gravity * reference.mass * far) / (near * (near + far)));
  const perPx = near < 1 ? 0 : (turn * speed) / near;
  return { vx: tidy(reference.vx - y * perPx), vy: tidy(reference.vy + x * perPx) };
}
