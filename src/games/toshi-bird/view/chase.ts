import { type Box, clamp, lerp, type Point } from '../../../core/geometry.ts';
import type { Level } from '../model/level.ts';
import type { State } from '../model/state.ts';

/** How much of a large field the camera shows while it follows a shot. */
const CLOSE = { width: 1280, height: 720 };
/** A field that is only a little larger is always shown whole. */
const LEAST_ZOOM = 1.2;
const LOOK_AHEAD_SECONDS = 0.35;
const EASING_PER_SECOND = { in: 2.6, out: 7 };

/** Ahead of Toshi while he flies, and then the middle of whatever still tumbles, if anything does. */
function actionIn({ flight }: State): Point | undefined {
  if (!flight) return undefined;
  const { x, y, vx, vy, outcome, heap } = flight;
  if (outcome === 'flying') return { x: x + vx * LOOK_AHEAD_SECONDS, y: y + vy * LOOK_AHEAD_SECONDS };
  const moving = heap.solids.filter(
    ({ mode, fuseTicks }) => mode === 'moving' || (mode !== 'gone' && fuseTicks > 0),
  );
  const lit = moving.find(({ fuseTicks }) => fuseTicks > 0);
  if (lit || moving.length === 0) return lit;
  const weights = moving.map((solid) => 1 + Math.hypot(solid.vx, solid.vy));
  const mean = (axis: 'x' | 'y'): number =>
    moving.reduce((sum, solid, i) => sum + solid[axis] * weights[i], 0) / weights.reduce((a, b) => a + b);
  return { x: mean('x'), y: mean('y') };
}

/** The part of the field to show: all of it while the player aims, and a closer look at each shot. */
export class Chase {
  readonly whole: Box;
  private readonly zoom: number;
  private shown: Box;

  constructor({ width, height }: Level) {
    this.shown = this.whole = { x: 0, y: 0, width, height };
    this.zoom = Math.max(width / CLOSE.width, height / CLOSE.height);
  }

  follow(state: State, seconds: number): Box {
    const { whole, zoom, shown } = this;
    if (zoom < LEAST_ZOOM) return whole;
    const action = actionIn(state);
    const [width, height] = [whole.width / zoom, whole.height / zoom];
    const goal = action
      ? {
          x: clamp(action.x - width / 2, 0, whole.width - width),
          y: clamp(action.y - height / 2, 0, whole.height - height),
          width,
          height,
        }
      : whole;
    const share = 1 - Math.exp(-seconds * EASING_PER_SECOND[action ? 'in' : 'out']);
    const eased = (field: keyof Box): number => lerp(shown[field], goal[field], share);
    this.shown = { x: eased('x'), y: eased('y'), width: eased('width'), height: eased('height') };
    return this.shown;
  }
}
