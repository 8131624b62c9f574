import { clamp, distance, length, lerp, type Point } from '../../../core/geometry.ts';
import { drawPlanet } from '../../../render/celestial.ts';
import { arrow, caption, disc, radial, ring, strokeWith, trace, withAlpha } from '../../../render/paint.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Course, Part, PartKind } from '../model/course.ts';
import type { Progress } from '../model/flight-state.ts';
import type { Mover } from '../model/level.ts';
import { isPrizeHeld } from '../model/loose/heap.ts';
import { type Track, trackX, trackY } from '../model/track.ts';
import * as art from './art/sprites.ts';

/** One moment of a course, as it is to be drawn. */
export interface Scene {
  viewport: Viewport;
  course: Course;
  /** In ticks, with a fraction. */
  clock: number;
  progress: Progress;
  /** How much of the prize is gone, from 0 to 1. */
  eaten: number;
  /** By part: the clock when Toshi last bounced off it. */
  bouncedAt: ReadonlyMap<number, number>;
}

const LIGHT = { x: -2000, y: -2600 };
/** A planet this large is ground to stand over, and too large for a picture of a ball. */
const GROUND_RADIUS = 320;
const MOST_RIPPLING_BODIES = 12;
const ROCK_VARIANTS = 7;

export function placeOn(track: Track, clock: number): Point {
  const tick = Math.floor(clock);
  return {
    x: lerp(trackX(track, tick), trackX(track, tick + 1), clock - tick),
    y: lerp(trackY(track, tick), trackY(track, tick + 1), clock - tick),
  };
}

/** Rings drift toward what pulls and away from what pushes, and reach further from a greater mass. */
function drawRipples({ viewport }: Scene, { mass, radius }: Part, { x, y }: Point): void {
  const reach = Math.min(190, 1.9 * Math.sqrt(Math.abs(mass)));
  for (let i = 0; i < 3; i++) {
    const age = (viewport.seconds * 0.22 + i / 3) % 1;
    const out = mass > 0 ? 1 - age * age : age;
    const alpha = 0.3 * (1 - out) * Math.min(1, out * 8);
    ring(viewport.pen, x, y, radius + reach * out, withAlpha(mass > 0 ? '#9db8ff' : '#ffffff', alpha), 2);
  }
}

function drawGround({ pen }: Viewport, { x, y }: Point, radius: number): void {
  const air = radius + 70;
  ring(
    pen,
    x,
    y,
    radius + 35,
    radial(pen, x, y, air, [
      [radius / air, '#6fd0ff60'],
      [1, '#6fd0ff00'],
    ]),
    70,
  );
  ['#b6f2d0', '#3fb58f', '#23867f', '#1b6070', '#17425e'].forEach((colour, layer) => {
    disc(pen, x, y, radius - 5 * layer * layer, colour);
  });
}

function wobble({ clock, bouncedAt, viewport }: Scene, part: Part): number {
  const ticks = clock - (bouncedAt.get(part.index) ?? -Infinity);
  return ticks >= 0 && ticks < 40 && !viewport.reducedMotion
    ? Math.sin(ticks * 0.6) * Math.exp(-ticks / 10)
    : 0;
}

export function wormholeColour({ parts }: Course, mouth: Part): string {
  return art.WORMHOLE_COLOURS[pairNumber(parts, mouth) % art.WORMHOLE_COLOURS.length];
}

function pairNumber(parts: Part[], mouth: Part): number {
  return mouth.owner - (parts.find((part) => part.kind === 'wormhole')?.owner ?? 0);
}

/** Upright text on a place in the world. */
function label(viewport: Viewport, text: string, at: Point, colour: string, sizePx: number): void {
  const { x, y } = viewport.camera.toScreen(at);
  // Never smaller on a phone, and in step with the field on a large screen.
  caption(viewport.inScreen(), text, x, y, colour, Math.round(sizePx * viewport.uiScale));
  viewport.inWorld();
}

/** Both mouths bear one letter. Their arrows show how a flight from the nearest pad goes in and comes out. */
function drawWormhole({ viewport, course }: Scene, part: Part, at: Point): void {
  const colour = wormholeColour(course, part);
  const isFirst = part.exit > part.index;
  const first = isFirst ? part : course.parts[part.exit];
  const to = placeOn(first.track, 0);
  const perches = course.parts.slice(0, course.stage.targets.length).filter(({ kind }) => kind === 'perch');
  const [from] = [course.start, ...perches.map(({ track }) => track)]
    .map((pad) => placeOn(pad, 0))
    .sort((a, b) => distance(a, to) - distance(b, to));
  const heading = Math.atan2(to.y - from.y, to.x - from.x) - (isFirst ? 0 : first.turnRadians);
  const [dx, dy] = [Math.cos(heading) * part.radius, Math.sin(heading) * part.radius];
  viewport.sprite(
    art.wormholeSprite(colour),
    at.x,
    at.y,
    part.radius,
    viewport.seconds * (isFirst ? -1.4 : 1.4),
  );
  const tail = isFirst ? -0.9 : 0.36;
  if (part.turnRadians)
    arrow(viewport.pen, at.x + dx * tail, at.y + dy * tail, dx * 0.54, dy * 0.54, '#ffffff', 4);
  const letter = String.fromCharCode(65 + pairNumber(course.parts, part));
  label(viewport, letter, at, '#ffffff', clamp(part.radius * viewport.camera.scale * 0.5, 13, 40));
}

function drawPrize({ viewport, course, progress, eaten }: Scene, part: Part, { x, y }: Point): void {
  const radius = part.radius * (1 - eaten * eaten);
  const { pen, seconds, camera } = viewport;
  const open = progress.reached >= part.owner && progress.heap.guards === 0;
  if (isPrizeHeld(course, progress.heap)) {
    pen.setLineDash([6, 12]);
    ring(pen, x, y, radius, withAlpha(art.AMBER, 0.5), 3);
    pen.setLineDash([]);
    return;
  }
  if (open) {
    viewport.glow(art.AMBER, x, y, radius * 2.6, 0.35 + 0.1 * Math.sin(seconds * 2.2));
    viewport.sprite(art.raysSprite, x, y, radius, seconds * 0.25);
  }
  pen.globalAlpha = open ? 1 : 0.6;
  if (course.stage.prize === 'star-gate') viewport.sprite(art.gateSprite, x, y, radius, seconds * 0.5);
  else viewport.sprite(art.coxinhaSprite, x, y, radius, 0.14 * Math.sin(seconds * 1.8) - camera.rotation);
  pen.globalAlpha = 1;
  if (!open) viewport.sprite(art.padlockSprite, x + radius * 0.65, y + radius * 0.65, 17, -camera.rotation);
}

function drawWaypoint({ viewport, progress }: Scene, { kind, owner, radius }: Part, at: Point): void {
  const { pen, seconds, camera } = viewport;
  const passed = progress.reached > owner;
  if (progress.reached === owner)
    viewport.glow(kind === 'ring' ? art.AMBER : art.MINT, at.x, at.y, radius * 2, 0.3);
  pen.globalAlpha = passed ? 0.2 : progress.reached === owner ? 1 : 0.6;
  if (kind === 'ring') viewport.sprite(art.hoopSprite, at.x, at.y, radius, seconds * 0.6);
  else viewport.sprite(art.perchSprite, at.x, at.y, radius, -camera.rotation);
  const beside = camera.toScreen(at);
  if (kind === 'perch') beside.x -= radius * camera.scale * 0.4;
  if (!passed)
    label(viewport, String(owner + 1), camera.toWorld(beside), '#fff3c4', clamp(24 * camera.scale, 13, 40));
  pen.globalAlpha = 1;
}

const PAINTERS: Record<PartKind, (scene: Scene, part: Part, at: Point) => void> = {
  planet({ viewport, course }, { radius, mass, owner }, at) {
    if (radius > GROUND_RADIUS) drawGround(viewport, at, radius);
    else
      drawPlanet(
        viewport,
        (Math.round(Math.abs(mass) / 100) + owner + course.parts.length) % 6,
        at,
        radius,
        LIGHT,
      );
  },
  'black-hole': ({ viewport }, { radius }, { x, y }) =>
    viewport.sprite(art.blackHoleSprite, x, y, radius, viewport.seconds * 1.1),
  'white-hole': ({ viewport }, { radius }, { x, y }) =>
    viewport.sprite(art.whiteHoleSprite, x, y, radius, viewport.seconds * 0.2),
  jelly(scene, part, { x, y }) {
    const squash = (9 * wobble(scene, part)) / Math.max(40, part.radius);
    const { pen, camera } = scene.viewport;
    pen.save();
    pen.transform(1 + squash, 0, 0, 1 - squash, x, y);
    scene.viewport.sprite(art.jellySprite, 0, 0, part.radius, -camera.rotation);
    pen.restore();
  },
  rock: ({ viewport }, { index, radius }, { x, y }) =>
    viewport.sprite(art.rockSprite((index * 3) % ROCK_VARIANTS), x, y, radius),
  trampoline(scene, part, { x, y }) {
    const { pen } = scene.viewport;
    pen.save();
    pen.translate(x, y);
    pen.rotate(Math.atan2(part.halfY, part.halfX));
    pen.translate(0, 7 * wobble(scene, part));
    art.paintTrampoline(pen, length(part.halfX, part.halfY), part.radius);
    pen.restore();
  },
  wormhole: drawWormhole,
  ring: drawWaypoint,
  perch: drawWaypoint,
  prize: drawPrize,
  snack({ viewport, progress }, { owner, radius }, { x, y }) {
    const sway = 0.3 * Math.sin(viewport.seconds * 2.4 + owner) - viewport.camera.rotation;
    if (!progress.met[owner]) viewport.sprite(art.snackSprite, x, y, radius, sway);
  },
};

function drawRails({ viewport: { pen }, course: { stage } }: Scene): void {
  const movers: Mover[] = [
    stage.start,
    stage.targets,
    stage.bodies,
    stage.walls,
    stage.wormholes,
    stage.snacks,
    // Things that share an orbit share one rail.
    stage.loose.filter((thing, i) => thing.periodSeconds !== stage.loose[i - 1]?.periodSeconds),
  ].flat();
  pen.setLineDash([2, 10]);
  for (const { motion, x, y, pathX, pathY } of movers
    .filter((mover) => mover.motion !== 'still')
    .slice(0, 50)) {
    if (motion === 'sweep') {
      trace(pen, [x, y, pathX, pathY]);
      strokeWith(pen, '#c9d6ff60', 2.5);
    } else ring(pen, pathX, pathY, length(x - pathX, y - pathY), '#c9d6ff60', 2.5);
  }
  pen.setLineDash([]);
}

/** A flight ends where the sky goes dark. */
function dimBeyondBounds({ viewport: { pen, camera }, course: { level } }: Scene): void {
  const { width, height, margin } = level;
  const seen = camera.visible();
  const bounds = [-margin, -margin, width + 2 * margin, height + 2 * margin] as const;
  pen.beginPath();
  pen.rect(...bounds);
  strokeWith(pen, '#9db8ff24', 2);
  pen.rect(seen.x - seen.width, seen.y - seen.height, 3 * seen.width, 3 * seen.height);
  pen.fillStyle = '#03061480';
  pen.fill('evenodd');
}

/** Everything but Toshi. */
export function drawCourse(scene: Scene): void {
  const { course, clock } = scene;
  drawRails(scene);
  if (course.attractors.length <= MOST_RIPPLING_BODIES) {
    for (const part of course.attractors) drawRipples(scene, part, placeOn(part.track, clock));
  }
  // Last to first, so that targets and bodies lie over the rocks that lead up to them.
  for (let i = course.parts.length - 1; i >= 0; i--) {
    const part = course.parts[i];
    PAINTERS[part.kind](scene, part, placeOn(part.track, clock));
  }
  dimBeyondBounds(scene);
}
