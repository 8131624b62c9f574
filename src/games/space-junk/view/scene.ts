import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../core/game.ts';
import { type Box, length, type Point } from '../../../core/geometry.ts';
import type { Stage } from '../../../render/stage.ts';
import type { Frame } from '../../view-contract.ts';
import { TRAITS } from '../model/kinds.ts';
import { type Level, startingCount } from '../model/level.ts';
import { SHIP, type State } from '../model/state.ts';

/** All that the painters need to know about one frame. */
export interface Scene extends Frame<State> {
  stage: Stage;
  level: Level;
  /** The reference point as drawn. Trails, previews and the camera all hang from it. */
  centre: Point;
  ship: Point;
  /** The tick as drawn, with its fraction. */
  now: number;
  /** One pixel of a line or a mark, in world units. */
  px: number;
  visible: Box;
}

export function sceneOf(stage: Stage, level: Level, frame: Frame<State>): Scene {
  const { motion } = frame;
  const { x, y, vx, vy } = frame.state.reference;
  const secondsBehind = (1 - motion.fraction) * SECONDS_PER_TICK;
  return {
    ...frame,
    stage,
    level,
    centre: { x: x - vx * secondsBehind, y: y - vy * secondsBehind },
    ship: { x: motion.x[SHIP], y: motion.y[SHIP] },
    now: frame.gameSeconds * TICKS_PER_SECOND,
    px: stage.uiScale / stage.camera.scale,
    visible: stage.camera.visible(),
  };
}

export function placeOf({ motion }: Scene, index: number): Point {
  return { x: motion.x[index], y: motion.y[index] };
}

export function inView({ visible }: Scene, x: number, y: number, reach: number): boolean {
  const across = x - visible.x;
  const down = y - visible.y;
  return across > -reach && across < visible.width + reach && down > -reach && down < visible.height + reach;
}

/** The indices of the `most` wanted bodies nearest the ship, nearest first. */
export function nearest({ bodies }: State, most: number, wanted: (kind: number) => boolean): number[] {
  const { count, kind, x, y } = bodies;
  const found: number[] = [];
  const gaps: number[] = [];
  const kinds = TRAITS.reduce((bits, _, each) => bits | (Number(wanted(each)) << each), 0);
  for (let index = SHIP + 1; index < count; index++) {
    if ((kinds & (1 << kind[index])) === 0) continue;
    const gap = length(x[index] - x[SHIP], y[index] - y[SHIP]);
    if (found.length === most && gap >= gaps[most - 1]) continue;
    let place = Math.min(found.length, most - 1);
    for (; place > 0 && gaps[place - 1] > gap; place--) {
      found[place] = found[place - 1];
      gaps[place] = gaps[place - 1];
    }
    found[place] = index;
    gaps[place] = gap;
  }
  return found;
}

export const CROWD = 500;

/** A level of so many bodies is flown close up, with a map of the whole. */
export function isCrowded(level: Level): boolean {
  return startingCount(level) >= CROWD;
}
