import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { distance, type Point } from '../../../core/geometry.ts';
import { drawPlanet, drawSun } from '../../../render/celestial.ts';
import { ring, withAlpha } from '../../../render/paint.ts';
import { isGoal, Kind, TRAITS } from '../model/kinds.ts';
import { motionOf, SHIP } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { LOOKS } from './art/looks.ts';
import { JUNK } from './art/machines.ts';
import { plumeSprite } from './art/ship.ts';
import { SKIES } from './art/skies.ts';
import { drawCrosshair } from './guides.ts';
import { inView, placeOf, type Scene } from './scene.ts';
import { drawBatch } from './swarm.ts';
import { drawShields } from './visits.ts';
import { PLUME_TICKS, type Wakes } from './wakes.ts';

/** With more bodies than this in view, or smaller ones, they are drawn unturned and in batches. */
const MOST_ANIMATED = 400;
const LEAST_ANIMATED_PX = 4;
const MOST_CROSSHAIRS = 8;
export const PLANET_VARIANTS = 12;
const SUN_GLOW_RADII = 8;

/** Draws the suns, and returns their places. */
export function drawSuns(scene: Scene): Point[] {
  const { count, kind, radius } = scene.state.bodies;
  const colours = SKIES[scene.level.backdrop].suns;
  const suns: Point[] = [];
  for (let i = 0; i < count; i++) {
    if (kind[i] !== Kind.sun) continue;
    const at = placeOf(scene, i);
    if (inView(scene, at.x, at.y, SUN_GLOW_RADII * radius[i]))
      drawSun(scene.viewport, colours[suns.length % colours.length], at, radius[i]);
    suns.push(at);
  }
  return suns;
}

export function drawPlume(scene: Scene, index: number, wakes: Wakes, colour: string = COLOURS.exhaust): void {
  const { id, radius } = scene.state.bodies;
  const burn = wakes.burns.get(id[index]);
  const left = burn ? Math.min(1, 1 - (scene.now - burn.tick) / PLUME_TICKS) : 0;
  if (!burn || left <= 0 || scene.state.phase !== 'playing') return;
  const { viewport, motion } = scene;
  const x = motion.x[index] - Math.cos(burn.angle) * radius[index] * 0.9;
  const y = motion.y[index] - Math.sin(burn.angle) * radius[index] * 0.9;
  const size =
    (index === SHIP ? 6.5 : 3) *
    radius[index] *
    Math.sqrt(left) *
    (1 + 0.06 * Math.sin(viewport.seconds * 47));
  viewport.glow(colour, x, y, size * 0.5, 0.5);
  viewport.sprite(plumeSprite(colour), x, y, size, burn.angle);
}

function angleOf(scene: Scene, index: number, wakes: Wakes): number {
  const { viewport, ship, motion } = scene;
  const { kind, id } = scene.state.bodies;
  const towardShip = (): number => Math.atan2(ship.y - motion.y[index], ship.x - motion.x[index]);
  if (kind[index] === Kind.shooter) return towardShip();
  if (kind[index] === Kind.missile) return wakes.burns.get(id[index])?.angle ?? towardShip();
  if (kind[index] === Kind.station) return 0.25 * viewport.seconds;
  if (kind[index] === Kind.pirate) {
    const { vx, vy } = motionOf(scene.state, index);
    return Math.atan2(vy, vx);
  }
  if (TRAITS[kind[index]].section === 'pickup') return 0.2 * Math.sin(viewport.seconds * 1.8 + id[index]);
  return id[index] + viewport.seconds * Math.sin(id[index] * 12.9) * 1.1;
}

/** The range within which a shy body flees, shown once the ship comes near it. */
function drawShyRange({ viewport, level, ship, px }: Scene, at: Point, colour: string): void {
  const { shyRadius } = level.pickup;
  const nearness = Math.min(1, 2 - distance(ship, at) / shyRadius);
  if (nearness > 0) ring(viewport.pen, at.x, at.y, shyRadius, withAlpha(colour, 0.3 * nearness), px);
}

/** A shooter or spawner lights up in the second before it acts. */
function drawWindUp({ viewport, state, px }: Scene, index: number, at: Point, colour: string): void {
  const { timer, radius } = state.bodies;
  const left = timer[index] / TICKS_PER_SECOND;
  if (left <= 0 || left >= 1) return;
  viewport.glow(colour, at.x, at.y, radius[index] * 3.5, 1 - left);
  ring(viewport.pen, at.x, at.y, radius[index] * (1 + left), withAlpha(colour, 0.8 * (1 - left)), 2 * px);
}

function drawAnimated(scene: Scene, index: number, wakes: Wakes): void {
  const { viewport, level, state, px } = scene;
  const kind = state.bodies.kind[index];
  const id = state.bodies.id[index];
  const radius = state.bodies.radius[index];
  const { section, shy, charged } = TRAITS[kind];
  const { sprite, colour } = LOOKS[kind];
  const at = placeOf(scene, index);
  if (section === 'pickup' || section === 'missile' || section === 'station')
    viewport.glow(colour, at.x, at.y, radius * (2.7 + 0.3 * Math.sin(viewport.seconds * 2.5 + id)), 0.55);
  if (section === 'shooter' || section === 'spawner') drawWindUp(scene, index, at, colour);
  if (shy) drawShyRange(scene, at, colour);
  if (charged) {
    const spread = (viewport.seconds * 0.6 + id * 0.37) % 1;
    ring(
      viewport.pen,
      at.x,
      at.y,
      radius * (1 + 1.3 * spread),
      withAlpha(COLOURS.charge, 0.4 * (1 - spread)),
      1.5 * px,
    );
  }
  drawPlume(scene, index, wakes);
  const picture = kind === Kind.junk ? JUNK[id % JUNK.length] : sprite;
  viewport.sprite(picture, at.x, at.y, radius, angleOf(scene, index, wakes));
  if (section === 'pirate') drawShields(scene, index, at);
  else if (
    section !== 'pickup' &&
    section !== 'station' &&
    isGoal(level, kind) &&
    state.goalsLeft <= MOST_CROSSHAIRS
  )
    drawCrosshair(
      viewport.pen,
      at,
      radius + 5 * px,
      viewport.seconds * 0.4,
      withAlpha(COLOURS.exhaust, 0.6),
      1.3 * px,
    );
}

/** Everything but the suns, the ship and propellant. */
export function drawBodies(scene: Scene, suns: Point[], wakes: Wakes): void {
  const { viewport, motion, px } = scene;
  const { count, kind, id, radius } = scene.state.bodies;
  const shown: number[] = [];
  for (let i = SHIP + 1; i < count; i++) {
    if (kind[i] === Kind.propellant || kind[i] === Kind.sun) continue;
    if (inView(scene, motion.x[i], motion.y[i], 3 * radius[i])) shown.push(i);
  }
  const batches: number[][] = LOOKS.map(() => []);
  for (const i of shown) {
    if (radius[i] < LEAST_ANIMATED_PX * px || shown.length > MOST_ANIMATED) batches[kind[i]].push(i);
    else if (kind[i] !== Kind.planet) drawAnimated(scene, i, wakes);
    else {
      const at = placeOf(scene, i);
      const light = suns.reduce(
        (a, b) => (distance(b, at) < distance(a, at) ? b : a),
        suns[0] ?? scene.centre,
      );
      drawPlanet(viewport, id[i] % PLANET_VARIANTS, at, radius[i], light);
    }
  }
  for (const [each, indices] of batches.entries())
    drawBatch(scene, indices, LOOKS[each].sprite, LOOKS[each].colour);
}
