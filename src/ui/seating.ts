import { type Box, boxAround, clamp, distance, type Point } from '../core/geometry.ts';

/** A label that is looking for a place on the screen. Places are the label's centre. */
export interface Guest {
  width: number;
  height: number;
  wanted: Point;
  /** What it speaks of, and so should stay beside. */
  subject: Point;
}

/** A box, grown all round by `radius`. */
export interface Obstacle extends Box {
  radius?: number;
}

const STEP_PX = 12;
const MOST_STEPS = 10;
/** Hiding anything at all is worse than the longest move. */
const COST_OF_HIDING = 1000;

export function discAt({ x, y }: Point, radius: number): Obstacle {
  return { x, y, width: 0, height: 0, radius };
}

export function overlaps(box: Box, { x, y, width, height, radius = 0 }: Obstacle): boolean {
  const gapX = Math.max(0, x - box.x - box.width, box.x - x - width);
  const gapY = Math.max(0, y - box.y - box.height, box.y - y - height);
  return gapX * gapX + gapY * gapY <= radius * radius;
}

export function keptInside(room: Box, { width, height }: Guest, { x, y }: Point): Point {
  return {
    x: clamp(x, room.x + width / 2, room.x + room.width - width / 2),
    y: clamp(y, room.y + height / 2, room.y + room.height - height / 2),
  };
}

/** The place in `room`, near the one wanted, that hides the fewest of `obstacles`. */
export function bestSeat(guest: Guest, room: Box, obstacles: readonly Obstacle[]): Point {
  const { width, height, subject } = guest;
  const home = keptInside(room, guest, guest.wanted);
  const reach = 2 * STEP_PX * MOST_STEPS;
  const around = boxAround(home, width + reach, height + reach);
  const near = obstacles.filter((obstacle) => overlaps(around, obstacle));
  let best = { seat: home, cost: Infinity };
  for (let across = -MOST_STEPS; across <= MOST_STEPS; across++) {
    for (let down = -MOST_STEPS; down <= MOST_STEPS; down++) {
      const seat = keptInside(room, guest, { x: home.x + across * STEP_PX, y: home.y + down * STEP_PX });
      let cost = distance(seat, home) + 0.8 * distance(seat, subject);
      if (cost >= best.cost) continue;
      const box = boxAround(seat, width, height);
      for (const obstacle of near) if (overlaps(box, obstacle)) cost += COST_OF_HIDING;
      if (cost < best.cost) best = { seat, cost };
    }
  }
  return best.seat;
}
