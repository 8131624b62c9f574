import type { BodiesView } from '../../core/game.ts';
import { distance, type Point } from '../../core/geometry.ts';
import { directionOf, signOfY } from '../../core/measures.ts';
import type { Laws } from '../../core/model.ts';
import type { Measure, Units } from '../../core/units.ts';
import { t, tIn } from '../../core/words.ts';
import { attraction, inverseCube } from '../../physics/force-law.ts';
import { orbitOf, withCentre } from '../../physics/orbit.ts';
import type { Inspection } from './inspection.ts';
import { alongAxes, kinematicsAt, relative, seenFrom } from './reference-frame.ts';
import { lastLap, periapsisDirection, wayAround } from './tracks.ts';

interface Quantity {
  /** Worded when it is read, since a CSV needs it in English. */
  readonly label: string;
  symbol: string;
  measure: Measure;
  /** A part along y, which is stored pointing down. */
  isAlongY?: boolean;
}

function quantity(labelOf: () => string, symbol: string, measure: Measure = 'number'): Quantity {
  return {
    get label() {
      return labelOf();
    },
    symbol,
    measure,
  };
}

function alongY(labelOf: () => string, symbol: string, measure: Measure): Quantity {
  return Object.assign(quantity(labelOf, symbol, measure), { isAlongY: true });
}

/** Everything that can be read off a body. Stored measurements use these keys. */
export const QUANTITIES = {
  time: quantity(() => t('Time'), 't', 'time'),
  mass: quantity(() => t('Mass'), 'm', 'mass'),
  radius: quantity(() => t('Radius'), 'R', 'length'),
  charge: quantity(() => t('Charge'), 'q', 'charge'),
  x: quantity(() => t('Position x'), 'x', 'length'),
  y: alongY(() => t('Position y'), 'y', 'length'),
  vx: quantity(() => t('Velocity x'), 'vx', 'speed'),
  vy: alongY(() => t('Velocity y'), 'vy', 'speed'),
  speed: quantity(() => tIn('physics', 'Speed'), 'v', 'speed'),
  heading: quantity(() => t('Direction'), 'θ', 'angle'),
  kinetic: quantity(() => t('Kinetic energy'), 'K', 'energy'),
  momentum: quantity(() => t('Momentum'), 'p', 'momentum'),
  acceleration: quantity(() => t('Acceleration'), 'g', 'acceleration'),
  ax: quantity(() => t('Acceleration x'), 'gx', 'acceleration'),
  ay: alongY(() => t('Acceleration y'), 'gy', 'acceleration'),
  pull: quantity(() => t('Pull of gravity and charge'), 'W', 'force'),
  push: quantity(() => t('Push of what it touches'), 'N', 'force'),
  force: quantity(() => t('Net force'), 'F', 'force'),
  lap: quantity(() => t('Period, timed'), 'T', 'time'),
  period: quantity(() => t('Period, predicted'), 'P', 'time'),
  semiMajorAxis: quantity(() => t('Semi-major axis'), 'a', 'length'),
  eccentricity: quantity(() => t('Eccentricity'), 'e'),
  periapsis: quantity(() => t('Periapsis'), 'rp', 'length'),
  apoapsis: quantity(() => t('Apoapsis'), 'ra', 'length'),
  periapsisAngle: quantity(() => t('Direction of periapsis'), 'ϖ', 'angle'),
  distance: quantity(() => t('Distance'), 'r', 'length'),
  orbitalSpeed: quantity(() => t('Orbital speed'), 'u', 'speed'),
  primaryMass: quantity(() => t('Central mass'), 'M', 'mass'),
  ruler: quantity(() => t('Ruler'), 'd', 'length'),
} satisfies Record<string, Quantity>;

export type QuantityName = keyof typeof QUANTITIES;
export type Values = Partial<Record<QuantityName, number>>;

/** A quantity's label, and what its stored value is multiplied by to show it. */
export function shownAs(name: QuantityName, units: Units): { label: string; sign: number } {
  const { label, isAlongY } = QUANTITIES[name];
  const sign = isAlongY ? signOfY(units) : 1;
  return { label: isAlongY && sign > 0 ? t('{quantity} (down)', { quantity: label }) : label, sign };
}

export interface Readings {
  values: Values;
  /** The indices of what it orbits: none, one body, or a pair. */
  centre: number[];
  /** How much of its first lap has been timed, from 0 to 1, if it can be. */
  lapShare?: number;
}

/** A part below this share of the whole is far past the digits shown, and reads as 0. */
const ROUNDING = 1e-7;

function clean(part: number, whole: number): number {
  return Math.abs(part) < ROUNDING * whole ? 0 : part;
}

export function sizeOf({ x, y }: Point): number {
  return Math.hypot(x, y);
}

/** One body's share of the force sum. */
export function accelerationOf(bodies: BodiesView, laws: Laws, index: number): Point {
  const { count, x, y, radius, held } = bodies;
  if (held[index]) return { x: 0, y: 0 };
  const sum = { x: laws.uniformGravityX, y: laws.uniformGravityY };
  for (let other = 0; other < count; other++) {
    const dx = x[other] - x[index];
    const dy = y[other] - y[index];
    const pull =
      attraction(bodies, laws, index, other) * inverseCube(dx * dx + dy * dy, radius[index] + radius[other]);
    sum.x += pull * dx;
    sum.y += pull * dy;
  }
  return sum;
}

/** Contacts are solved to about this share of their load, so a smaller net force reads as 0. */
const BALANCED = 1e-4;

/** A body's acceleration from gravity and charge, from whatever it rests against, and from both. */
export function accelerationParts(
  inspection: Inspection,
  index: number,
): Record<'pull' | 'push' | 'net', Point> {
  const { bodies, laws } = inspection;
  const pull = accelerationOf(bodies, laws, index);
  const push = inspection.pushOn(index);
  const net = { x: pull.x + push.x, y: pull.y + push.y };
  return { pull, push, net: sizeOf(net) < BALANCED * sizeOf(push) ? { x: 0, y: 0 } : net };
}

export function rulerLength(inspection: Inspection): number | undefined {
  const { present } = inspection;
  const [from, to] = inspection.ruler.value?.map((end) => inspection.placeOf(end, present)) ?? [];
  return from && to && distance(from, to);
}

function orbitReadings(inspection: Inspection, index: number): Readings {
  const { present, laws, history } = inspection;
  const centre = inspection.centreOf(index);
  if (centre.length === 0) return { values: {}, centre };
  const two = withCentre(present, index, centre);
  const orbit = orbitOf(two, laws, 0, 1);
  if (!orbit) return { values: {}, centre: [] };
  const { x, y, vx, vy } = relative(kinematicsAt(two, 0), kinematicsAt(two, 1));
  const values = {
    eccentricity: clean(orbit.eccentricity, 1),
    periapsis: orbit.periapsis,
    periapsisAngle: periapsisDirection(orbit),
    distance: Math.hypot(x, y),
    orbitalSpeed: Math.hypot(vx, vy),
    primaryMass: two.mass[1],
  };
  if (orbit.period === Infinity) return { values, centre };
  const { period, semiMajorAxis, apoapsis } = orbit;
  const lap = lastLap(
    wayAround(
      history.before(present),
      present.id[index],
      centre.map((each) => present.id[each]),
    ),
  );
  return {
    values: { ...values, lap: lap.time, period, semiMajorAxis, apoapsis },
    centre,
    lapShare: lap.share,
  };
}

/** Motion is measured in the chosen frame. Acceleration and force are the real ones, along its axes. */
export function readBody(inspection: Inspection, index: number): Readings {
  const { present } = inspection;
  const pose = inspection.poseAt(present);
  const { x, y, vx, vy } = seenFrom(pose, kinematicsAt(present, index));
  const mass = present.mass[index];
  const reach = Math.hypot(x, y);
  const speed = clean(Math.hypot(vx, vy), Math.hypot(present.vx[index], present.vy[index]));
  const { pull, push, net } = accelerationParts(inspection, index);
  const { x: ax, y: ay } = alongAxes(pose, net.x, net.y);
  const acceleration = Math.hypot(ax, ay);
  const orbit = orbitReadings(inspection, index);
  const values: Values = {
    time: present.time,
    mass,
    radius: present.radius[index],
    charge: present.charge[index] || undefined,
    x: clean(x, reach),
    y: clean(y, reach),
    vx: speed && clean(vx, speed),
    vy: speed && clean(vy, speed),
    speed,
    heading: speed > 0 ? directionOf(vx, clean(vy, speed)) : undefined,
    ...(mass > 0 && { kinetic: (mass * speed * speed) / 2, momentum: mass * speed }),
    // What holds a body is no force of the model, so its acceleration is unknown.
    ...(!present.held[index] && {
      acceleration,
      ax: clean(ax, acceleration),
      ay: clean(ay, acceleration),
      force: mass * acceleration,
      ...(mass * sizeOf(push) > 0 && { pull: mass * sizeOf(pull), push: mass * sizeOf(push) }),
    }),
    ...orbit.values,
    ruler: rulerLength(inspection),
  };
  const shown = Object.entries(values).filter(([name]) => !inspection.hidden.quantity(name));
  return { ...orbit, values: Object.fromEntries(shown) };
}
