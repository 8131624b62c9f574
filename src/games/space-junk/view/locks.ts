import { timeOfContact } from '../../../physics/sweep.ts';
import { strokeWith, trace, withAlpha } from '../../../render/paint.ts';
import { Kind } from '../model/kinds.ts';
import { nearest } from '../model/nearest.ts';
import { COLOURS } from './art/colours.ts';
import { dashed, drawCrosshair } from './guides.ts';
import { placeOf, type Scene } from './scene.ts';

const MOST_LOCKS = 3;

/** A line from each homing missile to the ship. It lights up while a shooter stands in the way. */
export function drawLocks(scene: Scene): void {
  const { viewport, state, ship, px } = scene;
  const { fuel, radius } = state.bodies;
  const missiles = nearest(state, MOST_LOCKS, (kind) => kind === Kind.missile).filter((i) => fuel[i] > 0);
  for (const missile of missiles) {
    const { x, y } = placeOf(scene, missile);
    const shield = nearest(state, MOST_LOCKS, (kind) => kind === Kind.shooter).find((shooter) => {
      const at = placeOf(scene, shooter);
      return (
        timeOfContact(x - at.x, y - at.y, ship.x - x, ship.y - y, radius[shooter] + radius[missile]) <= 1
      );
    });
    const colour = shield === undefined ? withAlpha(COLOURS.danger, 0.55) : COLOURS.charge;
    trace(viewport.pen, [x, y, ship.x, ship.y]);
    dashed(viewport.pen, 2 * px, 7 * px, () => strokeWith(viewport.pen, colour, 1.8 * px));
    if (shield !== undefined)
      drawCrosshair(viewport.pen, placeOf(scene, shield), radius[shield] + 9 * px, 0, colour, 3 * px);
  }
}
