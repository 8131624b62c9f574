import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { clamp, distance, lerp, type Point, TAU } from '../../../core/geometry.ts';
import { ring, strokeWith, withAlpha } from '../../../render/paint.ts';
import { owesBeltTime } from '../model/outcome.ts';
import { COLOURS } from './art/colours.ts';
import type { Scene } from './scene.ts';

/** The ring in which time counts. It turns green around the ship, and its rim fills as the time is served. */
export function drawBelt({ viewport: { pen }, level: { belt }, state, centre: { x, y }, px }: Scene): void {
  if (belt.outer === 0) return;
  const colour = state.inBelt ? COLOURS.health : COLOURS.planet;
  const isGoal = belt.seconds > 0;
  if (isGoal) ring(pen, x, y, (belt.inner + belt.outer) / 2, withAlpha(colour, 0.1), belt.outer - belt.inner);
  for (const edge of [belt.inner, belt.outer]) ring(pen, x, y, edge, withAlpha(colour, 0.45), 1.5 * px);
  if (!isGoal || state.beltTicks === 0) return;
  const served = Math.min(1, state.beltTicks / (belt.seconds * TICKS_PER_SECOND));
  pen.beginPath();
  pen.arc(x, y, belt.outer, -TAU / 4, TAU * (served - 0.25));
  strokeWith(pen, COLOURS.health, 4 * px);
}

/** The nearest point of the belt, while the ship has a reason to go there. */
export function wayToBelt({ level, state, centre, ship }: Scene): Point | undefined {
  const { inner, outer, seconds } = level.belt;
  const height = distance(centre, ship);
  const wanted = seconds > 0 ? owesBeltTime(level, state) : outer > 0;
  if (!wanted || state.inBelt || height === 0) return undefined;
  const share = clamp(height, inner, outer) / height;
  return { x: lerp(centre.x, ship.x, share), y: lerp(centre.y, ship.y, share) };
}
