import { type Box, distance, length, type Point } from '../../../core/geometry.ts';
import { t } from '../../../core/words.ts';
import { drawEdgeMarker } from '../../../render/edge-marker.ts';
import { arrow } from '../../../render/paint.ts';
import { isGoal, Kind, TRAITS } from '../model/kinds.ts';
import { nearest } from '../model/nearest.ts';
import { COLOURS } from './art/colours.ts';
import { beltSprite } from './art/emblems.ts';
import { LOOKS } from './art/looks.ts';
import { wayToBelt } from './belt.ts';
import { addLabel } from './labels.ts';
import { wayBack } from './orbit.ts';
import { inView, placeOf, type Scene } from './scene.ts';

/** Markers closer together than this, along the screen's edge, would cover each other. */
const APART_PX = 46;

/** Points to the nearest missiles, sun, goals and, for a hurt ship, health that are out of view. */
export function drawMarkers(scene: Scene, map?: Box): void {
  const { viewport, level, state, ship } = scene;
  const { camera } = viewport;
  const hurt = state.health < 0.6 * level.ship.health;
  const marked = [
    ...nearest(state, 3, (kind) => kind === Kind.missile),
    ...nearest(state, 1, (kind) => kind === Kind.sun),
    ...nearest(state, 5, (kind) => isGoal(level, kind)),
    ...(hurt ? nearest(state, 1, (kind) => TRAITS[kind].heals) : []),
  ];
  const targets = marked.map((index) => ({
    at: placeOf(scene, index),
    look: LOOKS[state.bodies.kind[index]],
  }));
  const onBelt = wayToBelt(scene);
  if (onBelt) targets.unshift({ at: onBelt, look: { sprite: beltSprite, colour: COLOURS.health } });
  const taken: Point[] = [];
  for (const { at, look } of targets) {
    if (inView(scene, at.x, at.y, 0)) continue;
    const [dx, dy] = [at.x - camera.x, at.y - camera.y];
    const toEdge = Math.min(camera.width / Math.abs(dx), camera.height / Math.abs(dy)) / 2;
    const onEdge = { x: dx * toEdge, y: dy * toEdge };
    // The map shows the same things, and better than a marker on top of it would.
    if (map && onEdge.x + camera.width / 2 > map.x && onEdge.y + camera.height / 2 < map.y + map.height)
      continue;
    if (taken.some((other) => distance(other, onEdge) < APART_PX * viewport.uiScale)) continue;
    taken.push(onEdge);
    const label = String(10 * Math.round(distance(ship, at) / 10));
    drawEdgeMarker(viewport, at, { ...look, label });
  }
}

export function drawWayBack(scene: Scene): void {
  const { viewport, level, state, ship, px } = scene;
  const way = wayBack(level, state);
  if (!way) return;
  const size = length(way.x, way.y);
  const [dx, dy] = [way.x / size, way.y / size];
  const pen = viewport.around(viewport.camera.toScreen(ship));
  const from = 44 + 4 * Math.sin(viewport.seconds * 5);
  arrow(pen, dx * from, dy * from, dx * 50, dy * 50, COLOURS.charge, 4);
  const tip = { x: ship.x + dx * 100 * px, y: ship.y + dy * 100 * px };
  viewport.inWorld();
  addLabel(scene, tip, t('Burn this way to get back'), COLOURS.charge, dy < 0 ? -18 : 18, 15);
}
