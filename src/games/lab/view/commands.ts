import { shownText, t } from '../../../core/words.ts';
import { attraction, inverseCube } from '../../../physics/force-law.ts';
import { centreOfMass } from '../../../physics/totals.ts';
import type { Command, Edit, Path } from '../../editor-contract.ts';
import { nameOfId } from '../model/names.ts';
import type { Scene } from '../model/scene.ts';
import { type LabState, start } from '../model/state.ts';
import { coulombFor } from './scales.ts';

type Bodies = LabState['bodies'];

const MOST_HOSTS = 30;

function listedBodies(scene: Scene): Bodies {
  return start({ ...scene, recipes: [] }, scene.seed).bodies;
}

function setVelocity(id: number, vx: number, vy: number): Edit[] {
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  return [
    { path: ['bodies', id, 'vx'], value: vx + 0 },
    { path: ['bodies', id, 'vy'], value: vy + 0 },
  ];
}

/** How fast the line between the two must turn to stay the same length; 0 if they do not attract. */
function circularRate(scene: Scene, bodies: Bodies, id: number, host: number): number {
  const { x, y, radius } = bodies;
  const pull = attraction(bodies, scene, id, host) + attraction(bodies, scene, host, id);
  const apartSquared = (x[id] - x[host]) ** 2 + (y[id] - y[host]) ** 2;
  return apartSquared > 0
    ? Math.sqrt(Math.max(0, pull * inverseCube(apartSquared, radius[id] + radius[host])))
    : 0;
}

/** It keeps the way round that the body has, and from rest goes anticlockwise. */
function circularOrbit(scene: Scene, bodies: Bodies, id: number, host: number): Edit[] {
  const { x, y, vx, vy } = bodies;
  const [dx, dy] = [x[id] - x[host], y[id] - y[host]];
  const isClockwise = dx * (vy[id] - vy[host]) - dy * (vx[id] - vx[host]) > 0;
  const rate = (isClockwise ? 1 : -1) * circularRate(scene, bodies, id, host);
  return setVelocity(id, vx[host] - rate * dy, vy[host] + rate * dx);
}

function stopDrift(scene: Scene, bodies: Bodies): Edit[] {
  const centre = centreOfMass(bodies);
  return scene.bodies.flatMap(({ vx, vy }, id) => setVelocity(id, vx - centre.vx, vy - centre.vy));
}

export function commands(scene: Scene, selection: readonly Path[]): Command[] {
  const ids = selection.flatMap(([list, id]) =>
    list === 'bodies' && scene.bodies[id as number] ? [id as number] : [],
  );
  const free = ids.filter((id) => !scene.bodies[id].pinned);
  const bodies = listedBodies(scene);
  const hosts = [...scene.bodies.keys()]
    .filter((host) => free.length > 0 && free.every((id) => circularRate(scene, bodies, id, host) > 0))
    .sort((a, b) => scene.bodies[b].mass - scene.bodies[a].mass)
    .slice(0, MOST_HOSTS);
  const offered: Command[] = hosts.map((host) => ({
    group: t('Circular orbit around…'),
    label: shownText(nameOfId(scene, host)),
    edits: () => free.flatMap((id) => circularOrbit(scene, bodies, id, host)),
  }));
  if (hosts.length > 0 && !scene.bodies.some(({ pinned }) => pinned))
    offered.push({ label: t('Stop the centre of mass'), edits: () => stopDrift(scene, bodies) });
  if (scene.coulomb === 0 && ids.some((id) => scene.bodies[id].charge !== 0))
    offered.push({
      label: t('Switch on the electric force'),
      edits: () => [{ path: ['coulomb'], value: coulombFor(scene) }],
    });
  return offered;
}
