import { distance, type Point, TAU } from '../../../core/geometry.ts';
import { withDecimalMark } from '../../../core/locale.ts';
import { t } from '../../../core/words.ts';
import { strokeWith, withAlpha } from '../../../render/paint.ts';
import { Kind } from '../model/kinds.ts';
import { nearest } from '../model/nearest.ts';
import { isRightSpeed, speedFromShip } from '../model/visits.ts';
import { COLOURS } from './art/colours.ts';
import { addLabel } from './labels.ts';
import { placeOf, type Scene } from './scene.ts';

const ADVICE_RANGE = 220;

/** An arc of a pirate's rim for each shield, dark once it is broken. */
export function drawShields({ viewport, level, state, px }: Scene, index: number, at: Point): void {
  const { pen, seconds } = viewport;
  const shields = level.pirate.health;
  for (let i = 0; i < shields; i++) {
    const from = 0.5 * seconds + (i * TAU) / shields;
    pen.beginPath();
    pen.arc(at.x, at.y, state.bodies.radius[index] - 2 * px, from + 0.14, from + TAU / shields - 0.14);
    const isUp = i < state.bodies.shields[index];
    strokeWith(pen, isUp ? COLOURS.charge : withAlpha(COLOURS.danger, 0.35), (isUp ? 4 : 1.5) * px);
  }
}

/** Says whether the ship is at the right speed for the nearest station or pirate. */
export function drawSpeedAdvice(scene: Scene): void {
  const { level, state, ship, px } = scene;
  for (const index of nearest(state, 1, (kind) => kind === Kind.station || kind === Kind.pirate)) {
    const at = placeOf(scene, index);
    if (distance(at, ship) > ADVICE_RANGE) return;
    const speed = Math.round(speedFromShip(state, index));
    const advice =
      state.bodies.kind[index] === Kind.station
        ? t('Speed {speed}: dock under {most}', { speed, most: withDecimalMark(level.station.maxSpeed) })
        : t('Speed {speed}: ram over {least}', { speed, least: withDecimalMark(level.pirate.minSpeed) });
    const colour = isRightSpeed(level, state, index) ? COLOURS.health : COLOURS.exhaust;
    const down = (at.y > ship.y ? 1 : -1) * (state.bodies.radius[index] / px + 16);
    addLabel(scene, at, advice, colour, down);
  }
}
