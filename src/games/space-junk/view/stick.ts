import { distance, type Point } from '../../../core/geometry.ts';
import { caption, disc, ring, strokeWith, trace, withAlpha } from '../../../render/paint.ts';
import { shipMotion } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import type { Scene } from './scene.ts';
import { STICK_PX, type Steering } from './steering.ts';

/** Slower than this, one burn turns the ship's course round, and the labels would only jump about. */
const LEAST_KICKS = 3;

/** The touch stick, in outline so that the field shows through. Its rim shows which way is faster and slower. */
export function drawStick(
  { viewport, level, state }: Scene,
  { stick, firing }: Steering,
  thumb: Point,
): void {
  if (!stick) return;
  const pen = viewport.inScreen();
  const colour = firing ? COLOURS.exhaust : COLOURS.ship;
  ring(pen, stick.x, stick.y, STICK_PX.burn, withAlpha(colour, 0.3), 1);
  ring(pen, stick.x, stick.y, STICK_PX.reach, withAlpha(colour, 0.45), 2);
  if (distance(stick, thumb) > STICK_PX.aim) {
    trace(pen, [stick.x, stick.y, thumb.x, thumb.y]);
    strokeWith(pen, withAlpha(colour, 0.5), 3);
  }
  disc(pen, thumb.x, thumb.y, 18, withAlpha(colour, 0.25));
  ring(pen, thumb.x, thumb.y, 18, withAlpha(colour, 0.8), 2);
  const { vx, vy } = shipMotion(state);
  if (Math.hypot(vx, vy) < LEAST_KICKS * level.kick) return;
  const ahead = Math.atan2(vy, vx);
  for (const [word, side] of [['faster', 1] as const, ['slower', -1] as const]) {
    const [x, y] = [side * Math.cos(ahead), side * Math.sin(ahead)];
    const { reach } = STICK_PX;
    disc(pen, stick.x + x * reach, stick.y + y * reach, 4, COLOURS.ship);
    caption(pen, word, stick.x + x * (reach + 26), stick.y + y * (reach + 16), COLOURS.ship, 12);
  }
}
