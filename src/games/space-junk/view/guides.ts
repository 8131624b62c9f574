import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { length, lerp, type Point, TAU } from '../../../core/geometry.ts';
import { t, tIn } from '../../../core/words.ts';
import { caption, disc, polygon, ring, strokeWith, trace, withAlpha } from '../../../render/paint.ts';
import type { Pen } from '../../../render/sprite.ts';
import { drawFadingPath } from '../../../render/trail.ts';
import { Kind } from '../model/kinds.ts';
import { SHIP } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { LOOKS } from './art/looks.ts';
import type { Encounter, Forecast, Shot } from './forecast.ts';
import { addLabel } from './labels.ts';
import type { Scene } from './scene.ts';

const SEGMENT_PX = 11;
/** Very light exhaust flies so far that its line would be millions of dashes. */
const LONGEST_DASHED_PX = 4000;
/** An orbit larger than this on the screen gets more arrowheads. */
const WIDE_ORBIT_PX = 440;
/** A pass wider than this is not worth pointing out. */
const WIDEST_PASS = 170;
const NEAR_PASS = 30;
const TURNING_POINTS = { low: tIn('orbit', 'Low'), high: tIn('orbit', 'High') };

function pointAt({ centre }: Scene, points: Float64Array, step: number): Point {
  return { x: centre.x + points[2 * step], y: centre.y + points[2 * step + 1] };
}

/** Part of a path in world units, with only as many corners as the screen can show. */
export function thinned(
  points: ArrayLike<number>,
  from: number,
  to: number,
  origin: Point,
  px: number,
): number[] {
  const kept: number[] = [];
  let [x, y] = [Infinity, Infinity];
  for (let step = from; step <= to; step++) {
    const moved = Math.abs(points[2 * step] - x) + Math.abs(points[2 * step + 1] - y);
    if (moved < SEGMENT_PX * px && step < to) continue;
    x = points[2 * step];
    y = points[2 * step + 1];
    kept.push(origin.x + x, origin.y + y);
  }
  return kept;
}

function ahead(scene: Scene, { tick }: Forecast, points: Float64Array, to: number): number[] {
  return thinned(points, scene.state.tick - tick, to, scene.centre, scene.px);
}

export function dashed(pen: Pen, dash: number, gap: number, paint: () => void): void {
  if (gap > 0) pen.setLineDash([dash, gap]);
  paint();
  pen.setLineDash([]);
}

/** Arrowheads that show the way round. They stand at fixed bearings from the sun, so that they do not crawl. */
function drawChevrons({ viewport: { pen }, centre, px }: Scene, path: number[], colour: string): void {
  const height = length(path[0] - centre.x, path[1] - centre.y);
  const sectors = height > WIDE_ORBIT_PX * px ? 24 : 8;
  const bearing = (i: number): number =>
    (Math.atan2(path[i + 1] - centre.y, path[i] - centre.x) / TAU) * sectors + 0.5;
  pen.beginPath();
  for (let i = 4, here = bearing(2); i < path.length; i += 2) {
    const before = here;
    here = bearing(i);
    if (Math.floor(here) === Math.floor(before) || Math.abs(here - before) > 1) continue;
    const share = (Math.floor(Math.max(here, before)) - before) / (here - before);
    const [x, y] = [lerp(path[i - 2], path[i], share), lerp(path[i - 1], path[i + 1], share)];
    const [alongX, alongY] = [path[i] - path[i - 2], path[i + 1] - path[i - 1]];
    const size = (4.5 * px) / length(alongX, alongY);
    const [dx, dy] = [alongX * size, alongY * size];
    pen.moveTo(x - dx - dy, y - dy + dx);
    pen.lineTo(x, y);
    pen.lineTo(x - dx + dy, y - dy - dx);
  }
  strokeWith(pen, withAlpha(colour, 0.6), 1.5 * px);
}

function drawTurningPoint(
  scene: Scene,
  { points }: Forecast,
  step: number | undefined,
  which: keyof typeof TURNING_POINTS,
): void {
  if (step === undefined) return;
  const { viewport, centre, px } = scene;
  const at = pointAt(scene, points, step);
  disc(viewport.pen, at.x, at.y, 4 * px, which === 'high' ? COLOURS.ship : COLOURS.ink);
  ring(viewport.pen, at.x, at.y, 4 * px, COLOURS.ship, 1.5 * px);
  addLabel(scene, at, TURNING_POINTS[which], COLOURS.ship, at.y > centre.y ? 16 : -15, 12);
}

function secondsUntil({ state }: Scene, { tick }: Forecast, { step }: Encounter): number {
  return Math.max(1, Math.ceil((tick + step - state.tick) / TICKS_PER_SECOND));
}

function drawCrash(scene: Scene, forecast: Forecast, crash: Encounter): void {
  const { viewport, px } = scene;
  const body = pointAt(scene, crash.path.points, crash.step);
  dashed(viewport.pen, 3 * px, 5 * px, () =>
    ring(viewport.pen, body.x, body.y, crash.path.radius, COLOURS.danger, 1.5 * px),
  );
  const at = pointAt(scene, forecast.points, crash.step);
  const pen = viewport.around(viewport.camera.toScreen(at));
  polygon(pen, [0, -11, 11, 8, -11, 8], COLOURS.danger);
  strokeWith(pen, COLOURS.ink, 2);
  caption(pen, '!', 0, 1.5, COLOURS.white, 13);
  viewport.inWorld();
  const seconds = secondsUntil(scene, forecast, crash);
  const warning =
    crash.path.kind === Kind.sun
      ? t('Hits the sun in {seconds} s', { seconds })
      : t('Hits a planet in {seconds} s', { seconds });
  const clear = (at.y > body.y ? 1 : -1) * (crash.path.radius / px + 26);
  addLabel(scene, body, warning, '#ffd6dc', clear);
}

/** Shows where a pickup will be when the ship passes closest, and where the ship will be then. */
function drawMeeting(scene: Scene, forecast: Forecast, meeting: Encounter): void {
  const { viewport, state, px } = scene;
  const { pen } = viewport;
  const { path, step, gap } = meeting;
  const { radius } = path;
  const { sprite, colour } = LOOKS[path.kind];
  const prize = pointAt(scene, path.points, step);
  const ship = pointAt(scene, forecast.points, step);
  const tone = gap === 0 ? COLOURS.health : colour;
  dashed(pen, 0.1 * px, 6 * px, () => {
    trace(pen, ahead(scene, forecast, path.points, step));
    strokeWith(pen, withAlpha(colour, 0.6), 2 * px);
  });
  pen.globalAlpha = 0.25;
  viewport.sprite(sprite, prize.x, prize.y, radius);
  pen.globalAlpha = 1;
  ring(pen, ship.x, ship.y, state.bodies.radius[SHIP], withAlpha(COLOURS.ship, 0.7), 1.2 * px);
  if (gap === 0) {
    ring(pen, prize.x, prize.y, radius + 4 * px, tone, 2.5 * px);
    const seconds = secondsUntil(scene, forecast, meeting);
    addLabel(scene, prize, t('Catch in {seconds} s', { seconds }), tone, -radius / px - 16);
    return;
  }
  trace(pen, [ship.x, ship.y, prize.x, prize.y]);
  dashed(pen, 3 * px, 4 * px, () => strokeWith(pen, withAlpha(COLOURS.white, 0.5), px));
  addLabel(
    scene,
    prize,
    gap < NEAR_PASS ? t('Almost!') : t('You will miss'),
    withAlpha(tone, 0.85),
    (prize.y > ship.y ? 1 : -1) * (radius / px + 12),
  );
}

/** The line that the ship will follow. It lies under the bodies. */
export function drawOrbit(scene: Scene, forecast: Forecast): void {
  const { viewport, ship, px } = scene;
  const colour = forecast.crash?.path.kind === Kind.sun ? COLOURS.danger : COLOURS.ship;
  const path = ahead(scene, forecast, forecast.points, forecast.end);
  path.unshift(ship.x, ship.y);
  drawFadingPath(viewport.pen, path, colour, 6 * px, 0.13, 0.03);
  drawFadingPath(viewport.pen, path, colour, 1.7 * px, 0.95, 0.3);
  drawChevrons(scene, path, colour);
}

/** What lies along the orbit. These marks stand over the bodies. */
export function drawOrbitMarks(scene: Scene, forecast: Forecast): void {
  const { low, high, crash, meeting, tick } = forecast;
  const isAhead = ({ step }: Encounter): boolean => tick + step > scene.state.tick;
  if (crash && isAhead(crash)) drawCrash(scene, forecast, crash);
  if (meeting && meeting.gap < WIDEST_PASS && isAhead(meeting)) drawMeeting(scene, forecast, meeting);
  drawTurningPoint(scene, forecast, low, 'low');
  drawTurningPoint(scene, forecast, high, 'high');
}

/** The orbit that one more burn would give: green if it catches something, red if it meets the sun. */
export function drawTrial(scene: Scene, forecast: Forecast): void {
  const { viewport, px } = scene;
  const { points, end, crash, meeting } = forecast;
  const plain = crash?.path.kind === Kind.sun ? COLOURS.danger : COLOURS.white;
  const catches = meeting?.gap === 0;
  const path = ahead(scene, forecast, points, catches ? meeting.step : end);
  if (catches) drawFadingPath(viewport.pen, path, COLOURS.health, 1.3 * px, 0.4, 0.7);
  else drawFadingPath(viewport.pen, path, plain, px, 0.45, 0.08);
}

/** Four arcs around a body that is to be hit. */
export function drawCrosshair(
  pen: Pen,
  { x, y }: Point,
  radius: number,
  turn: number,
  colour: string,
  width: number,
): void {
  pen.beginPath();
  for (let quarter = 0; quarter < 4; quarter++) {
    const angle = turn + (quarter * TAU) / 4;
    pen.moveTo(x + radius * Math.cos(angle - 0.3), y + radius * Math.sin(angle - 0.3));
    pen.arc(x, y, radius, angle - 0.3, angle + 0.3);
    pen.moveTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    pen.lineTo(x + (radius + 3 * width) * Math.cos(angle), y + (radius + 3 * width) * Math.sin(angle));
  }
  strokeWith(pen, colour, width);
}

export function drawShot(scene: Scene, { from, points, hit }: Shot): void {
  const { viewport, centre, ship, px } = scene;
  const { pen } = viewport;
  // The line is carried along with the ship between forecasts.
  const path = thinned(points, 0, points.length / 2 - 1, { x: ship.x - from.x, y: ship.y - from.y }, px);
  const span = length(path[path.length - 2] - path[0], path[path.length - 1] - path[1]);
  dashed(pen, 6 * px, span > LONGEST_DASHED_PX * px ? 0 : 5 * px, () =>
    drawFadingPath(pen, path, COLOURS.exhaust, (hit ? 2.6 : 1.8) * px, 0.9, hit ? 1 : 0.15),
  );
  if (!hit) return;
  const target = pointAt(scene, hit.path.points, hit.step);
  trace(pen, thinned(hit.path.points, 0, hit.step, centre, px));
  dashed(pen, 0.1 * px, 6 * px, () => strokeWith(pen, withAlpha(COLOURS.junk, 0.7), 2 * px));
  drawCrosshair(pen, target, hit.path.radius + 3 * px, 0, COLOURS.exhaust, 2.5 * px);
  addLabel(scene, target, t('Will hit'), COLOURS.exhaust, -hit.path.radius / px - 22);
}
