import { shareOfChange } from '../collisions/merge.ts';
import { attraction, inverseDistance } from '../force-law.ts';
import { difference, type Group } from '../group.ts';
import { followConics } from '../kepler.ts';
import type { Rules } from '../world.ts';

/** The second body's motion about the first, and their strength, as one orbit's record. */
export function orbitOfPair(group: Group, rules: Rules, a: number, b: number): Float64Array {
  const { x, y, xLow, yLow, vx, vy } = group;
  const mu = attraction(group, rules, a, b) + attraction(group, rules, b, a);
  return Float64Array.of(
    difference(x, xLow, a, b),
    difference(y, yLow, a, b),
    vx[b] - vx[a],
    vy[b] - vy[a],
    mu,
  );
}

/** The potential energy between one body and all sources but itself and its partner. */
function energyWithOthers(group: Group, { gravity, coulomb }: Rules, body: number, partner: number): number {
  const { sources, x, y, xLow, yLow, mass, charge, radius } = group;
  let energy = 0;
  for (let other = 0; other < sources; other++) {
    if (other === body || other === partner) continue;
    const dx = difference(x, xLow, body, other);
    const dy = difference(y, yLow, body, other);
    const strength = coulomb * charge[body] * charge[other] - gravity * mass[body] * mass[other];
    energy += strength * inverseDistance(dx * dx + dy * dy, radius[body] + radius[other]);
  }
  return energy;
}

/**
 * Lets `moveOn` move the group with two of its bodies as one, while they follow their exact conic.
 * Their orbit then takes up the slight change in the tide's energy, as it would have on the way.
 */
export function moveAsOne(
  group: Group,
  rules: Rules,
  one: number,
  other: number,
  time: number,
  moveOn: (time: number) => void,
): void {
  const { x, y, xLow, yLow, vx, vy, mass, charge, held, gone } = group;
  const [a, b] = shareOfChange(group, one, other) <= 0.5 ? [one, other] : [other, one];
  const share = shareOfChange(group, a, b);
  const orbit = orbitOfPair(group, rules, a, b);
  const [massA, massB, chargeA, chargeB] = [mass[a], mass[b], charge[a], charge[b]];
  const energyApart = (): number =>
    energyWithOthers(group, rules, a, b) + energyWithOthers(group, rules, b, a);
  let tide = energyApart();
  group.move(a, share * orbit[0], share * orbit[1]);
  vx[a] += share * orbit[2];
  vy[a] += share * orbit[3];
  mass[a] += massB;
  charge[a] += chargeB;
  mass[b] = charge[b] = vx[b] = vy[b] = 0;
  held[b] = gone[b] = 1;
  tide -= energyWithOthers(group, rules, a, b);

  moveOn(time);
  followConics(orbit, 0, 1, time);

  tide += energyWithOthers(group, rules, a, b);
  held[b] = gone[b] = 0;
  [mass[a], mass[b], charge[a], charge[b]] = [massA, massB, chargeA, chargeB];
  const [dx, dy, dvx, dvy] = orbit;
  group.move(a, -share * dx, -share * dy);
  for (const column of [x, y, xLow, yLow]) column[b] = column[a];
  group.move(b, dx, dy);
  tide -= energyApart();
  const kinetic = (massB * (1 - share) * (dvx * dvx + dvy * dvy)) / 2;
  const gain = Math.abs(tide) < kinetic ? Math.sqrt(1 + tide / kinetic) : 1;
  vx[a] -= share * gain * dvx;
  vy[a] -= share * gain * dvy;
  vx[b] = vx[a] + gain * dvx;
  vy[b] = vy[a] + gain * dvy;
}
