import { lerp } from '../../../core/geometry.ts';
import { disc, polygon, strokeWith, trace, withAlpha } from '../../../render/paint.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Frame } from '../../view-contract.ts';
import { SHOT_RADIUS } from '../model/shots.ts';
import { PICKUP_RADIUS, type Shot, type State } from '../model/state.ts';
import { PICKUP_LOOKS, pickupSprite } from './art/pickups.ts';

const COIL_PX = 7;
const FADE_TICKS = 120;

function drawRope(viewport: Viewport, shot: Shot, tip: number): void {
  const { pen } = viewport;
  const { x, base, weapon, stuckTicks } = shot;
  const { colour } = PICKUP_LOOKS[weapon];
  const radius = SHOT_RADIUS[weapon];
  pen.globalAlpha = stuckTicks > 0 ? Math.min(1, 0.35 + stuckTicks / 60) : 1;
  trace(pen, [x, tip + 6, x, base - 4]);
  strokeWith(pen, withAlpha(colour, 0.2), 4 * radius);
  if (stuckTicks === 0) {
    pen.beginPath();
    for (let y = tip + 8, side = 1; y < base; y += COIL_PX, side = -side)
      pen.lineTo(x + side * (radius - 1), y);
  }
  strokeWith(pen, colour, stuckTicks > 0 ? 3.5 : 2.2);
  if (weapon === 'hook') viewport.sprite(pickupSprite(weapon), x, tip + 7, 9);
  else polygon(pen, [x, tip - radius, x + 6, tip + 13, x, tip + 9, x - 6, tip + 13], '#ffffff');
  viewport.glow(colour, x, tip + 4, 22, 0.8);
  pen.globalAlpha = 1;
}

function drawBullet(viewport: Viewport, { x }: Shot, y: number): void {
  const { colour } = PICKUP_LOOKS.bullets;
  const radius = SHOT_RADIUS.bullets;
  polygon(viewport.pen, [x - radius, y, x + radius, y, x, y + 34], withAlpha(colour, 0.4));
  viewport.glow(colour, x, y, 20);
  disc(viewport.pen, x, y, radius, '#fff6d0');
}

export function drawShots(viewport: Viewport, { state, motion }: Frame<State>): void {
  for (const shot of state.shots) {
    const y = lerp(shot.fromY, shot.y, motion.fraction);
    if (shot.weapon === 'bullets') drawBullet(viewport, shot, y);
    else drawRope(viewport, shot, y);
  }
}

export function drawPickups(viewport: Viewport, { state, motion, mode }: Frame<State>): void {
  for (const pickup of state.pickups) {
    const { id, kind, waitTicks, lifeTicks } = pickup;
    if (waitTicks > 0 && mode !== 'edit') continue;
    const { x, y } = motion.at(id) ?? pickup;
    const bob = 2 * Math.sin(viewport.seconds * 4 + id) - 2;
    // It pulses twice a second before it goes, which is under the limit for flashing.
    const fading = lifeTicks >= 0 && lifeTicks < FADE_TICKS;
    viewport.pen.globalAlpha = fading ? 0.55 + 0.35 * Math.cos(lifeTicks / 5) : 1;
    viewport.glow(PICKUP_LOOKS[kind].colour, x, y + bob, 40, 0.7);
    viewport.sprite(pickupSprite(kind), x, y + bob, PICKUP_RADIUS);
    viewport.pen.globalAlpha = 1;
  }
}
