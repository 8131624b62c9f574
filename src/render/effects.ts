import { distance, type Point, TAU } from '../core/geometry.ts';
import type { Camera } from './camera.ts';
import { shockSprite, tintSprite } from './glow.ts';
import type { Labels } from './labels.ts';
import { captionWithin, stretch, strokeWith, trace } from './paint.ts';
import { bakedSprite, type Pen, type Sprite } from './sprite.ts';

/** Where an effect starts, and the velocity of whatever it belongs to. */
export interface Origin extends Point {
  vx?: number;
  vy?: number;
}

export interface Burst {
  colour: string;
  count: number;
  /** The fastest particle's speed, in world units a second. */
  speed: number;
  size: number;
  seconds: number;
  /** The middle and the whole width of the cone, in radians. All round by default. */
  direction?: number;
  spread?: number;
  gravity?: number;
  look?: 'glow' | 'spark' | Sprite;
  /** A sprite points the way that it flies, instead of tumbling. */
  streams?: boolean;
}

/** Paints one moment of an effect around (0, 0), at radius 1. `progress` runs from 0 to 1. */
export type Animation = (pen: Pen, progress: number) => void;

interface Particle extends Point {
  look: 'glow' | 'spark' | 'ring' | 'flash' | 'text' | Sprite | Animation;
  /** The origin's velocity, which never fades, so effects look the same in every frame of reference. */
  carryX: number;
  carryY: number;
  vx: number;
  vy: number;
  gravity: number;
  streams: boolean;
  size: number;
  colour: string;
  text: string;
  /** How far a text has been pushed up, or down, by other ones. */
  liftPx: number;
  age: number;
  seconds: number;
}

interface Surface {
  camera: Camera;
  uiScale: number;
  labels: Labels;
  inWorld(): Pen;
  inScreen(): Pen;
  glow(colour: string, x: number, y: number, radius: number, strength: number): void;
  sprite(sprite: Sprite, x: number, y: number, radius: number, angle: number): void;
}

const MOST_PARTICLES = 700;
/** A text that meets another moves by one of these numbers of lines, or else ends. */
const TEXT_LINES = [0, -0.25, -0.5, -0.75, -1, -1.25, -1.5, -2, 0.5, 1];
const DRAG_PER_SECOND = 2.5;
/** More than three flashes a second can bring on a seizure. */
const SECONDS_BETWEEN_FLASHES = 0.4;

/** Passing decoration. It has its own randomness and never touches a run. */
export class Effects {
  shakeX = 0;
  shakeY = 0;
  /** Whether the screen may shake and stall on a hit. */
  jolts = true;
  /** How much longer the clock is held for a hit. */
  stallSeconds = 0;
  private particles: Particle[] = [];
  private flashes: (Point & { radius: number; age: number })[] = [];
  private shakePx = 0;
  private tint = { colour: '#000000', age: Infinity };

  burst(at: Origin, burst: Burst): void {
    const { direction = 0, spread = TAU, gravity = 0, look = 'glow', streams = false } = burst;
    for (let i = 0; i < burst.count; i++) {
      const angle = direction + (Math.random() - 0.5) * spread;
      const speed = burst.speed * (0.3 + 0.7 * Math.random());
      const size = burst.size * (0.6 + 0.4 * Math.random());
      const motion = { vx: Math.cos(angle) * speed, vy: Math.sin(angle) * speed, gravity, streams };
      this.add(at, look, burst.colour, size, burst.seconds * (0.6 + 0.4 * Math.random()), motion);
    }
  }

  shockwave(at: Origin, colour: string, radius: number, seconds = 0.45): void {
    this.add(at, 'ring', colour, radius, seconds);
  }

  animate(at: Origin, animation: Animation, radius: number, seconds: number): void {
    this.add(at, animation, '', radius, seconds);
  }

  /** A brief light at one place, unless there has just been one. Returns whether it was lit. */
  flash(at: Origin, colour: string, radius: number, seconds = 0.3): boolean {
    const isLit = this.flashes.some(
      (other) => other.age > 0 && distance(other, at) < Math.min(radius, other.radius),
    );
    if (isLit) return false;
    this.flashes.push({ x: at.x, y: at.y, radius, age: 0 });
    this.add(at, 'flash', colour, radius, seconds);
    return true;
  }

  /** A figure or word that floats up, upright and of one size whatever the camera does. */
  floatText(at: Origin, text: string, colour: string, sizePx = 20): void {
    this.add(at, 'text', colour, sizePx, 1, { text });
  }

  /** Colours the screen's edges for a moment. */
  tintEdges(colour: string): void {
    if (this.tint.age >= SECONDS_BETWEEN_FLASHES) this.tint = { colour, age: 0 };
  }

  shake(px: number): void {
    if (this.jolts) this.shakePx = Math.max(this.shakePx, px);
  }

  /** Holds the clock for a moment so that a hit lands. The same ticks follow, only later. */
  stall(seconds: number): void {
    if (this.jolts) this.stallSeconds = Math.max(this.stallSeconds, seconds);
  }

  clear(): void {
    this.particles = [];
    this.shakePx = this.stallSeconds = 0;
  }

  /** Particles follow the game's clock, so they pause with it; the jolts follow the real one. */
  advance(gameSeconds: number, realSeconds: number): void {
    this.stallSeconds = Math.max(0, this.stallSeconds - realSeconds);
    this.tint.age += realSeconds;
    for (const flash of this.flashes) flash.age += realSeconds;
    this.flashes = this.flashes.filter(({ age }) => age < SECONDS_BETWEEN_FLASHES);
    this.shakePx *= Math.exp(-11 * realSeconds);
    this.shakeX = this.shakePx * (2 * Math.random() - 1);
    this.shakeY = this.shakePx * (2 * Math.random() - 1);
    const drag = Math.exp(-DRAG_PER_SECOND * gameSeconds);
    let kept = 0;
    for (const particle of this.particles) {
      particle.age += gameSeconds;
      particle.vx *= drag;
      particle.vy = particle.vy * drag + particle.gravity * gameSeconds;
      particle.x += (particle.carryX + particle.vx) * gameSeconds;
      particle.y += (particle.carryY + particle.vy) * gameSeconds;
      if (particle.age < particle.seconds) this.particles[kept++] = particle;
    }
    this.particles.length = kept;
  }

  draw(surface: Surface): void {
    const pen = surface.inWorld();
    for (const particle of this.particles) drawParticle(surface, pen, particle);
    surface.inScreen();
    // The newest text keeps its place.
    for (const text of this.particles.filter(({ look }) => look === 'text').reverse())
      drawText(surface, pen, text);
    this.drawTint(surface.camera, pen);
    pen.globalAlpha = 1;
  }

  private add(
    at: Origin,
    look: Particle['look'],
    colour: string,
    size: number,
    seconds: number,
    rest?: Partial<Particle>,
  ): void {
    if (this.particles.length >= MOST_PARTICLES) return;
    const start = { x: at.x, y: at.y, carryX: at.vx ?? 0, carryY: at.vy ?? 0, vx: 0, vy: 0, gravity: 0 };
    this.particles.push({
      ...start,
      look,
      colour,
      size,
      seconds,
      age: 0,
      text: '',
      liftPx: 0,
      streams: false,
      ...rest,
    });
  }

  private drawTint({ width, height }: Camera, pen: Pen): void {
    const { colour, age } = this.tint;
    if (age >= SECONDS_BETWEEN_FLASHES) return;
    pen.globalAlpha = 1 - age / SECONDS_BETWEEN_FLASHES;
    stretch(pen, bakedSprite(tintSprite(colour)), 0, 0, width, height);
  }
}

function drawParticle(surface: Surface, pen: Pen, particle: Particle): void {
  const { look, x, y, size, colour } = particle;
  const left = 1 - particle.age / particle.seconds;
  pen.globalAlpha = Math.min(1, 1.6 * left);
  if (look === 'glow') surface.glow(colour, x, y, size * (1 + 1.5 * left), 1);
  else if (look === 'flash') surface.glow(colour, x, y, size * (1.3 - 0.3 * left), left);
  else if (look === 'ring') {
    pen.globalAlpha = left;
    surface.sprite(shockSprite(colour), x, y, size * (1 - left ** 3), 0);
  } else if (typeof look === 'function') {
    pen.save();
    pen.transform(size, 0, 0, size, x, y);
    look(pen, 1 - left);
    pen.restore();
  } else if (look === 'spark') {
    trace(pen, [x, y, x - particle.vx * 0.05, y - particle.vy * 0.05]);
    strokeWith(pen, colour, size * (0.3 + 0.7 * left));
  } else if (look !== 'text') {
    const angle = particle.streams ? Math.atan2(particle.vy, particle.vx) : size * 40 + particle.age * 7;
    surface.sprite(look, x, y, size, angle);
  }
}

function drawText({ camera, uiScale, labels }: Surface, pen: Pen, particle: Particle): void {
  const { x, y } = camera.toScreen(particle);
  if (x < 0 || x > camera.width || y < 0 || y > camera.height) return;
  const progress = particle.age / particle.seconds;
  const size = particle.size * uiScale;
  const wanted = { x, y: y - 44 * uiScale * Math.sqrt(progress) - particle.liftPx };
  const place = labels.place(particle.text, size, wanted, TEXT_LINES);
  if (!place) {
    // One that has not been seen yet may still rise clear.
    if (progress > 0.4) particle.age = particle.seconds;
    return;
  }
  particle.liftPx += wanted.y - place.y;
  pen.globalAlpha = Math.min(1, 3 * (1 - progress));
  const swell = 1 + 0.25 * Math.max(0, 1 - progress * 7);
  captionWithin(pen, particle.text, place.x, place.y, particle.colour, size * swell, {
    left: 0,
    right: camera.width,
  });
}
