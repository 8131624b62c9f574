import * as v from 'valibot';
import { directionOf, FIELD_DIGITS, notationFor, vectorToward } from '../../../core/measures.ts';
import type { Pose } from '../../../core/model.ts';
import type { Notation } from '../../../core/number-text.ts';
import type { Measure } from '../../../core/units.ts';
import { shownText, t, tIn } from '../../../core/words.ts';
import { orbitOf, primaryOf } from '../../../physics/orbit.ts';
import type { Edit, Path, RestatedField, Restatement } from '../../editor-contract.ts';
import { nameOfId } from '../model/names.ts';
import { orbitSchema, poseOnOrbit, pullBetween } from '../model/orbits.ts';
import type { Scene } from '../model/scene.ts';
import { start } from '../model/state.ts';
import { unitsOf } from '../model/units.ts';
import { usualSize } from './field-units.ts';

const MOST_HOSTS = 30;
/** Digits past these are rounding, and would show 0 as 3e-16. */
const DECIMALS = 1e7;

function tidy(value: number): number {
  return Math.round(value * DECIMALS) / DECIMALS + 0;
}

function numberField(
  scene: Scene,
  name: string,
  title: string,
  measure: Measure,
  value: number,
): RestatedField {
  const notation = (size: number): Notation => {
    const exact = notationFor(unitsOf(scene), measure, size || usualSize(scene, measure));
    // A number that is worked out has endless digits, even in the unit that it is stored in.
    return exact.size === 1
      ? { ...exact, write: (stored) => exact.write(Number(stored.toPrecision(FIELD_DIGITS))) }
      : exact;
  };
  return { name, title, value, notation };
}

function setting(id: number, fields: Partial<Pose>): Edit[] {
  return Object.entries(fields).map(([name, value]) => ({ path: ['bodies', id, name], value }));
}

function bySpeed(scene: Scene, id: number): Restatement {
  const { vx, vy } = scene.bodies[id];
  return {
    id: 'speed',
    label: t('Speed and direction'),
    replaces: ['vx', 'vy'],
    fields: [
      numberField(
        scene,
        'speed',
        tIn('physics', 'Speed'),
        'speed',
        Number(Math.hypot(vx, vy).toPrecision(12)),
      ),
      numberField(scene, 'direction', t('Direction, 90 is up'), 'angle', tidy(directionOf(vx, vy)) % 360),
    ],
    edits({ speed, direction }) {
      if (Number(speed) < 0) return { path: ['speed'], message: t('must be at least 0') };
      const { x, y } = vectorToward(Number(speed), Number(direction));
      return setting(id, { vx: x, vy: y });
    },
  };
}

function byOrbit(scene: Scene, id: number): Restatement | undefined {
  const body = scene.bodies[id];
  const bodies = start({ ...scene, recipes: [] }, scene.seed).bodies;
  const primary = primaryOf(bodies, id);
  const attracts = (host: number): boolean =>
    host >= 0 && host !== id && pullBetween(scene, body, scene.bodies[host]) > 0;
  const heaviest = [...scene.bodies.keys()]
    .filter(attracts)
    .sort((a, b) => scene.bodies[b].mass - scene.bodies[a].mass);
  const hosts = [...new Set([...[primary].filter(attracts), ...heaviest.slice(0, MOST_HOSTS)])];
  if (hosts.length === 0) return undefined;
  const orbit = orbitOf(bodies, scene, id, hosts[0]);
  const e = tidy(orbit?.eccentricity ?? 0);
  const direction = directionOf(body.x - scene.bodies[hosts[0]].x, body.y - scene.bodies[hosts[0]].y);
  const periapsisAngle =
    orbit && e > 0
      ? tidy(directionOf(Math.cos(orbit.periapsisAngle), Math.sin(orbit.periapsisAngle))) % 360
      : 0;
  const clockwise = (orbit?.angularMomentum ?? 0) > 0;
  const travelled = tidy((clockwise ? -1 : 1) * (direction - periapsisAngle) + 720) % 360;
  return {
    id: 'orbit',
    label: t('An orbit'),
    replaces: ['x', 'y', 'vx', 'vy'],
    fields: [
      {
        name: 'around',
        title: t('Around'),
        value: String(hosts[0]),
        options: Object.fromEntries(hosts.map((host) => [host, shownText(nameOfId(scene, host))])),
      },
      {
        name: 'turn',
        title: tIn('orbit', 'Going'),
        value: clockwise ? 'clockwise' : 'anticlockwise',
        options: { anticlockwise: t('Anticlockwise'), clockwise: t('Clockwise') },
      },
      numberField(
        scene,
        'a',
        t('Semi-major axis'),
        'length',
        Number((orbit?.semiMajorAxis ?? 0).toPrecision(12)),
      ),
      numberField(scene, 'e', t('Eccentricity'), 'number', e),
      numberField(scene, 'periapsisAngle', t('Direction of periapsis'), 'angle', periapsisAngle),
      numberField(scene, 'trueAnomaly', t('Angle past periapsis'), 'angle', tidy(travelled)),
    ],
    edits({ turn, ...values }) {
      const { success, output, issues } = v.safeParse(orbitSchema, {
        ...values,
        clockwise: turn === 'clockwise',
      });
      if (!success) return { path: [String(issues[0].path?.[0].key)], message: issues[0].message };
      const host = scene.bodies[Number(output.around)];
      const pull = host ? pullBetween(scene, body, host) : 0;
      return pull > 0
        ? setting(id, poseOnOrbit(output, pull, host))
        : { path: ['around'], message: t('must attract this body') };
    },
  };
}

/** Other ways to give a free body's start. */
export function restatements(scene: Scene, [list, id]: Path): Restatement[] {
  if (list !== 'bodies' || typeof id !== 'number' || scene.bodies[id]?.pinned !== false) return [];
  return [bySpeed(scene, id), byOrbit(scene, id) ?? []].flat();
}
