import * as v from 'valibot';
import { flag, quantity, text } from '../../../core/fields.ts';
import { TAU } from '../../../core/geometry.ts';
import { upward, vectorToward } from '../../../core/measures.ts';
import type { Pose } from '../../../core/model.ts';
import { t } from '../../../core/words.ts';
import type { ForceLaw } from '../../../physics/force-law.ts';
import { followConics, ORBIT } from '../../../physics/kepler.ts';
import * as range from './ranges.ts';

const DEGREES = { min: -720, max: 720, unit: '°' };

/** A body's start as an orbit. Angles are in degrees, as seen on screen. */
export const orbitSchema = v.pipe(
  v.strictObject({
    around: text(t('Around the body named'), range.NAME_LENGTH),
    a: quantity(t('Semi-major axis'), range.POSITION),
    e: v.optional(quantity(t('Eccentricity'), { min: 0, max: 1e6 }), 0),
    periapsisAngle: v.optional(
      quantity(t('Direction of periapsis, anticlockwise from the right'), DEGREES),
      0,
    ),
    trueAnomaly: v.optional(quantity(t('Angle travelled since periapsis'), DEGREES), 0),
    meanAnomaly: v.optional(quantity(t('Or the time since periapsis, where 360 is one period'), DEGREES), 0),
    clockwise: v.optional(flag(t('Clockwise')), false),
  }),
  v.forward(
    v.check(({ e }) => e !== 1, t('cannot be exactly 1, since a parabola has no semi-major axis')),
    ['e'],
  ),
  v.forward(
    v.check(
      ({ a, e }) => e === 1 || a * (1 - e) > 0,
      t('must be above 0, or below 0 where e is more than 1'),
    ),
    ['a'],
  ),
  v.forward(
    v.check(
      ({ trueAnomaly, meanAnomaly }) => !trueAnomaly || !meanAnomaly,
      t('cannot be given with trueAnomaly'),
    ),
    ['meanAnomaly'],
  ),
  v.forward(
    v.check(
      ({ e, trueAnomaly }) => 1 + vectorToward(e, trueAnomaly).x > 0,
      t('is an angle that this open orbit never reaches'),
    ),
    ['trueAnomaly'],
  ),
);

export type OrbitEntry = v.InferOutput<typeof orbitSchema>;

interface Attracted {
  mass: number;
  charge: number;
  pinned: boolean;
}

/** The G·M of the motion of a free body about a host. An orbit needs it above 0. */
export function pullBetween(law: ForceLaw, body: Attracted, host: Attracted): number {
  const charges = law.coulomb * body.charge * host.charge;
  const on = (one: Attracted, other: Attracted): number =>
    law.gravity * other.mass - (charges && charges / one.mass);
  return on(body, host) + (host.pinned ? 0 : on(host, body));
}

/** The place and velocity on an orbit, as stored. `pull` is from `pullBetween`. */
export function poseOnOrbit(orbit: OrbitEntry, pull: number, host: Pose & { pinned: boolean }): Pose {
  const { a, e, meanAnomaly } = orbit;
  // First with the periapsis along x, and travel toward y.
  const semiLatusRectum = a * (1 - e) * (1 + e);
  const { x: cosine, y: down } = vectorToward(1, orbit.trueAnomaly);
  const [distance, speed] = [semiLatusRectum / (1 + e * cosine), Math.sqrt(pull / semiLatusRectum)];
  const conic = Float64Array.of(
    distance * cosine,
    -distance * down,
    speed * down,
    speed * (e + cosine),
    pull,
  );
  const time = Math.abs((meanAnomaly / 360) * TAU * a) * Math.sqrt(Math.abs(a) / pull);
  if (time > 0) followConics(conic, 0, 1, time);
  // Before the periapsis, the motion is the mirror image of that after it.
  const side = meanAnomaly < 0 ? -1 : 1;
  const along = vectorToward(1, orbit.periapsisAngle);
  const turn = orbit.clockwise ? -1 : 1;
  const across = { x: turn * along.y, y: turn * upward(along.x) };
  const [x, y] = [conic[ORBIT.x], side * conic[ORBIT.y]];
  const [vx, vy] = [side * conic[ORBIT.vx], conic[ORBIT.vy]];
  return {
    x: host.x + (x * along.x + y * across.x) + 0,
    y: host.y + (x * along.y + y * across.y) + 0,
    vx: (host.pinned ? 0 : host.vx) + (vx * along.x + vy * across.x) + 0,
    vy: (host.pinned ? 0 : host.vy) + (vx * along.y + vy * across.y) + 0,
  };
}

type WrittenBody = Attracted & {
  name: string;
  x?: number;
  y?: number;
  vx: number;
  vy: number;
  orbit?: OrbitEntry;
};
export type Placed<Body> = Omit<Body, 'orbit'> & Pose;

export interface OrbitFault {
  index: number;
  field: 'around' | 'a';
  message: string;
}

/** The bodies with each orbit turned into a place and a velocity. A host may come later, or have an orbit too. */
export function placeBodies<Body extends WrittenBody>(
  law: ForceLaw,
  written: Body[],
): Placed<Body>[] | OrbitFault {
  const bodies: WrittenBody[] = [...written];
  const indices = new Map(written.map(({ name }, index) => [name, index] as const).reverse());
  indices.delete('');
  // A host's name may be typed in another case, unless two bodies then share it.
  const inAnyCase = new Map<string, number | undefined>();
  for (const [name, index] of indices)
    inAnyCase.set(name.toLowerCase(), inAnyCase.has(name.toLowerCase()) ? undefined : index);
  for (let first = 0; first < bodies.length; first++) {
    const waiting = new Map<number, number>();
    for (let index = first, orbit = bodies[index].orbit; orbit; orbit = bodies[index].orbit) {
      const host = indices.get(orbit.around) ?? inAnyCase.get(orbit.around.toLowerCase());
      if (host === undefined)
        return {
          index,
          field: 'around',
          message: t('names no body: {name}', { name: JSON.stringify(orbit.around) }),
        };
      waiting.set(index, host);
      if (waiting.has(host))
        return {
          index,
          field: 'around',
          message: t('leads back to this body. Give one of them an x and a y'),
        };
      index = host;
    }
    for (const [index, hostIndex] of [...waiting].reverse()) {
      const { orbit, ...body } = bodies[index];
      const host = bodies[hostIndex] as Placed<WrittenBody>;
      const pull = pullBetween(law, body, host);
      if (!(pull > 0))
        return {
          index,
          field: 'around',
          message: t('names a body that does not attract this one. Check its mass and "gravity"'),
        };
      const { x, y, vx, vy } = poseOnOrbit(orbit as OrbitEntry, pull, host);
      if (
        !(
          Math.max(Math.abs(x), Math.abs(y)) <= range.POSITION.max &&
          Math.max(Math.abs(vx), Math.abs(vy)) <= range.VELOCITY.max
        )
      )
        return { index, field: 'a', message: t('puts the body too far out, or makes it too fast') };
      bodies[index] = { ...body, x, y, vx, vy };
    }
  }
  return bodies as Placed<Body>[];
}
