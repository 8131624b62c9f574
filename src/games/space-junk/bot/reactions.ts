import { length } from '../../../core/geometry.ts';
import { inverseCube } from '../../../physics/force-law.ts';
import { TRAITS } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import { missileAim, missileBurnRate, missileMass } from '../model/missile.ts';
import { SHIP, type State } from '../model/state.ts';
import { flyStep } from './flight.ts';
import { flyerOf, type Outlook, type Sighting } from './outlook.ts';
import { measureStride, STEP_SECONDS, type Track } from './track.ts';

// How bodies answer one planned flight of the ship. Random burns are taken at their mean rate.

/** A pickup's track once it has fled from the ship or been pushed by its charge. May fill and return `out`. */
export function dodgingTrack(
  level: Level,
  { bodies }: State,
  pickup: Sighting,
  ship: Track,
  out: Track,
): Track {
  const { index, track, steps } = pickup;
  const flight = TRAITS[bodies.kind[index]].shy ? level.burnRate * level.kick : 0;
  // The ship's own recoil is credited to the pickup, since only their separation matters.
  const repulsion =
    level.coulomb *
    bodies.charge[SHIP] *
    bodies.charge[index] *
    (1 / bodies.mass[index] + 1 / bodies.mass[SHIP]);
  if (flight === 0 && repulsion === 0) return track;
  const reach = pickup.radius + level.ship.radius;
  let offsetX = 0;
  let offsetY = 0;
  let vx = 0;
  let vy = 0;
  for (let step = 0; step <= steps; step++) {
    out.x[step] = track.x[step] + offsetX;
    out.y[step] = track.y[step] + offsetY;
    const dx = out.x[step] - ship.x[step];
    const dy = out.y[step] - ship.y[step];
    const distance = length(dx, dy) + 1e-9;
    const push =
      repulsion * inverseCube(distance * distance, reach) +
      (distance < level.pickup.shyRadius ? flight / distance : 0);
    vx += push * dx * STEP_SECONDS;
    vy += push * dy * STEP_SECONDS;
    offsetX += vx * STEP_SECONDS;
    offsetY += vy * STEP_SECONDS;
  }
  measureStride(out, 0, steps);
  return out;
}

/** Fills `out` with a missile's chase of the ship. */
export function homingTrack(
  level: Level,
  state: State,
  outlook: Outlook,
  index: number,
  ship: Track,
  out: Track,
): Track {
  const missile = flyerOf(state, index);
  let fuel = state.bodies.fuel[index];
  for (let step = 0; step <= outlook.steps; step++) {
    out.x[step] = missile.x;
    out.y[step] = missile.y;
    if (step === outlook.steps) break;
    const aim = missileAim(
      level,
      ship.x[step] - missile.x,
      ship.y[step] - missile.y,
      (ship.x[step + 1] - ship.x[step]) / STEP_SECONDS - missile.vx,
      (ship.y[step + 1] - ship.y[step]) / STEP_SECONDS - missile.vy,
    );
    const burns = Math.min(fuel, missileBurnRate(level, fuel) * STEP_SECONDS);
    fuel -= burns;
    const gain =
      (burns * level.kick * level.missile.mass) / missileMass(level, fuel) / (length(aim.x, aim.y) + 1e-9);
    missile.vx += aim.x * gain;
    missile.vy += aim.y * gain;
    flyStep(missile, outlook.attractors, step);
  }
  measureStride(out, 0, outlook.steps);
  return out;
}
