import { SECONDS_PER_TICK, TICKS_PER_SECOND } from '../../../core/game.ts';
import type { Box, Point } from '../../../core/geometry.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Frame } from '../../view-contract.ts';
import { type Level, startingCount } from '../model/level.ts';
import { SHIP, type State } from '../model/state.ts';

/** All that the painters need to know about one frame. */
export interface Scene extends Frame<State> {
  viewport: Viewport;
  level: Level;
  /** The reference point as drawn. Trails, previews and the camera all hang from it. */
  centre: Point;
  ship: Point;
  /** The tick as drawn, with its fraction. */
  now: number;
  /** One pixel of a line or a mark, in world units. */
  px: number;
  visible: Box;
  /** Labels that have a place on the screen, and wait to be written over everything else. */
  labels: (Point & { text: string; colour: string; sizePx: number })[];
}

export function sceneOf(viewport: Viewport, level: Level, frame: Frame<State>): Scene {
  const { motion } = frame;
  const { x, y, vx, vy } = frame.state.reference;
  const secondsBehind = (1 - motion.fraction) * SECONDS_PER_TICK;
  return {
    ...frame,
    viewport,
    level,
    centre: { x: x - vx * secondsBehind, y: y - vy * secondsBehind },
    ship: { x: motion.x[SHIP], y: motion.y[SHIP] },
    now: frame.gameSeconds * TICKS_PER_SECOND,
    px: viewport.uiScale / viewport.camera.scale,
    visible: viewport.camera.visible(),
    labels: [],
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

export const CROWD = 500;

/** A level of so many bodies is flown close up, with a map of the whole. */
export function isCrowded(level: Level): boolean {
  return startingCount(level) >= CROWD;
}
