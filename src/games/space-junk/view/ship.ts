import { TAU } from '../../../core/geometry.ts';
import { disc, line, radial, ring, strokeWith, withAlpha } from '../../../render/paint.ts';
import { type Sprite, spriteFamily } from '../../../render/sprite.ts';
import type { Level } from '../model/level.ts';
import { SHIP } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { plumeSprite, type ShipLook, shipSprite, WORST_DAMAGE } from './art/ship.ts';
import { drawPlume } from './bodies.ts';
import { FAILING_HEALTH } from './cockpit.ts';
import type { Scene } from './scene.ts';
import type { Wakes } from './wakes.ts';

/** However far the camera backs off, the marks around the ship are no smaller than this. */
const LEAST_MARK_PX = 11;
/** The shares of its health below which the ship shows each further scar. */
const SCARRED_BELOW = [0.85, 0.55, FAILING_HEALTH + 1e-9];

export function damageOf({ ship }: Level, health: number): number {
  return SCARRED_BELOW.filter((share) => health < share * ship.health).length;
}

/** An arrowhead of light before the ship: the cockpit's own mark of where it is and which way it points. */
const headingSprite = spriteFamily(
  (colour: string): Sprite => ({
    extent: 2.4,
    paint(pen) {
      // A shadow parts the ship from its own trail and path, and from a sun behind it.
      const shadow = radial(pen, 0, 0, 1.9, [
        [0.6, withAlpha(COLOURS.ink, 0.7)],
        [1, withAlpha(COLOURS.ink, 0)],
      ]);
      disc(pen, 0, 0, 1.9, shadow);
      const nose = 'M1.5-.42L2.1 0L1.5 .42';
      line(pen, nose, withAlpha(colour, 0.16), 0.5);
      line(pen, nose, colour, 0.17);
      ring(pen, 0, 0, 1.5, withAlpha(colour, 0.3), 0.06);
    },
  }),
);

export function drawShip(scene: Scene, look: ShipLook, heading: number, wakes: Wakes): void {
  const { viewport, level, state, ship, px } = scene;
  const { pen } = viewport;
  const radius = state.bodies.radius[SHIP];
  const size = Math.max(LEAST_MARK_PX * px, radius);
  const damage = damageOf(level, state.health);
  const colour = damage === WORST_DAMAGE ? COLOURS.danger : COLOURS.ship;
  viewport.glow(state.bodies.charge[SHIP] === 0 ? colour : COLOURS.charge, ship.x, ship.y, size * 4, 0.4);
  viewport.sprite(headingSprite(colour), ship.x, ship.y, size, heading);
  drawPlume(scene, SHIP, wakes, look.colours.flame);
  // A pilot light, which shows the stern while the ship coasts.
  const stern = {
    x: ship.x - 0.85 * radius * Math.cos(heading),
    y: ship.y - 0.85 * radius * Math.sin(heading),
  };
  const flicker = 1.5 + 0.15 * Math.sin(viewport.seconds * 23);
  viewport.sprite(plumeSprite(COLOURS.ship), stern.x, stern.y, radius * flicker, heading);
  viewport.sprite(shipSprite(look, damage), ship.x, ship.y, radius, heading);
  if (state.health === level.ship.health) return;
  // A hurt ship wears its health, so that the eye need not leave it.
  for (const [share, stroke] of [
    [1, '#ffffff20'],
    [state.health / level.ship.health, colour],
  ] as const) {
    pen.beginPath();
    pen.arc(ship.x, ship.y, size * 2.4, TAU * (0.33 - 0.16 * share), TAU * 0.33);
    strokeWith(pen, stroke, 2.5 * px);
  }
}
