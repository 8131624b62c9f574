import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { clamp, lerp, type Point, TAU } from '../../../core/geometry.ts';
import { drawEdgeMarker } from '../../../render/edge-marker.ts';
import { strokeWith } from '../../../render/paint.ts';
import type { Viewport } from '../../../render/viewport.ts';
import { clearance } from '../model/contact.ts';
import type { Course } from '../model/course.ts';
import type { Flight } from '../model/flight-state.ts';
import type { State } from '../model/state.ts';
import { AMBER, sparkleSprite, toshiSprite } from './art/sprites.ts';
import type { Mood, ToshiLook } from './art/toshi.ts';
import { placeOn } from './draw-course.ts';

export interface Pose extends Point {
  mood: Mood;
  /** Which way he looks, in the world. */
  heading: number;
  /** The share of that heading by which he tilts; at 0 he is upright. */
  lean: number;
  size: number;
}

const FRIGHT_GAP = 45;

function isFrightened({ parts }: Course, flight: Flight): boolean {
  return parts.some((part) => part.effect === 'crash' && clearance(part, flight) < FRIGHT_GAP);
}

/** From 0 to 1 through the pause after a flight. */
export function pauseDone({ level }: Course, { pauseTicks }: State): number {
  return clamp(1 - pauseTicks / Math.max(1, level.pauseSeconds * TICKS_PER_SECOND), 0, 1);
}

/** `at` is where the bodies put him, and `aimHeading` where he looks while he waits. */
export function poseOf(course: Course, state: State, at: Point, aimHeading: number, seconds: number): Pose {
  const { flight, clock } = state;
  if (!flight) {
    const mood = seconds % 3.3 > 3.17 ? 'blinking' : 'ready';
    return { ...at, mood, heading: aimHeading, lean: 0.45, size: 1 + 0.02 * Math.sin(seconds * 3) };
  }
  const heading = Math.atan2(flight.vy, flight.vx);
  if (flight.outcome === 'flying') {
    return { ...at, mood: isFrightened(course, flight) ? 'scared' : 'flying', heading, lean: 1, size: 1 };
  }
  const done = pauseDone(course, state);
  if (flight.outcome === 'landed') {
    const home = placeOn(course.parts[flight.reached - 1].track, clock);
    const settled = 1 - (1 - done) ** 4;
    const place = { x: lerp(at.x, home.x, settled), y: lerp(at.y, home.y, settled) };
    return { ...place, mood: 'happy', heading, lean: 1 - settled, size: 1 + 0.45 * Math.sin(Math.PI * done) };
  }
  const hole = course.parts.find((part) => part.kind === 'black-hole' && clearance(part, flight) < 1);
  if (hole && flight.outcome === 'crashed') {
    const centre = placeOn(hole.track, clock);
    const around = Math.atan2(at.y - centre.y, at.x - centre.x) + 7 * done * done;
    const out = hole.reach * (1 - done);
    return {
      x: centre.x + out * Math.cos(around),
      y: centre.y + out * Math.sin(around),
      mood: 'scared',
      heading,
      lean: 1,
      size: 1 - done,
    };
  }
  const mood = flight.outcome === 'crashed' || flight.stirred ? 'dizzy' : 'sad';
  return { ...at, mood, heading, lean: 1 - done, size: clamp(3.5 * (1 - done), 0, 1) };
}

function drawScarf({ pen, seconds }: Viewport, radius: number, streaming: number, colour: string): void {
  pen.beginPath();
  for (let i = 0; i <= 6; i++) {
    const flutter = Math.sin(seconds * lerp(4, 22, streaming) - i * 1.1) * i * 0.035;
    pen.lineTo(
      -radius * (0.6 + i * lerp(0.13, 0.24, streaming)),
      radius * (0.72 - i * 0.07 * streaming + flutter),
    );
  }
  strokeWith(pen, colour, radius * 0.26);
}

/** He is never upside down on the screen: heading left, he is mirrored. */
export function drawToshi(viewport: Viewport, pose: Pose, radius: number, look: ToshiLook): void {
  const { pen, camera } = viewport;
  const { x, y, mood, heading, lean, size } = pose;
  if (size <= 0) return;
  const [across, down] = [Math.cos(heading + camera.rotation), Math.sin(heading + camera.rotation)];
  viewport.glow(AMBER, x, y, radius * 2.4 * size, 0.28);
  pen.save();
  pen.translate(x, y);
  pen.rotate(-camera.rotation);
  pen.scale(across < -1e-6 ? -size : size, size);
  pen.rotate(Math.atan2(down, Math.abs(across)) * lean);
  drawScarf(viewport, radius, mood === 'flying' || mood === 'scared' ? 1 : 0, look.colours.scarf);
  viewport.sprite(toshiSprite(mood, look), 0, 0, radius);
  for (let i = 0; mood === 'dizzy' && i < 3; i++) {
    const turn = viewport.seconds * 8 + (i * TAU) / 3;
    viewport.sprite(
      sparkleSprite,
      radius * Math.cos(turn),
      radius * (0.3 * Math.sin(turn) - 1.2),
      radius * 0.35,
    );
  }
  pen.restore();
}

export function markIfOutOfView(viewport: Viewport, pose: Pose, look: ToshiLook): void {
  drawEdgeMarker(viewport, pose, { sprite: toshiSprite(pose.mood, look), colour: AMBER });
  viewport.inWorld();
}
