import { SECONDS_PER_TICK } from '../../../core/game.ts';
import type { Bubble, GameEvent, State } from '../model/state.ts';

const WOBBLE_SECONDS = 0.6;
const WOBBLE_RADIANS_PER_S = 21;
/** The most that a bubble flattens, as a share of its radius. It lasts a few frames. */
const DEEPEST = 0.2;
const STRETCH = { most: 0.05, atPxPerS: 600 };

interface Knock {
  seconds: number;
  /** A unit step along one axis toward what it hit, or none for a bubble that is new or was shot. */
  towardX: number;
  towardY: number;
}

/** How a bubble is pulled out of round: its scale along each axis, and how far its middle shifts, in radii. */
export interface Squash {
  scaleX: number;
  scaleY: number;
  shiftX: number;
  shiftY: number;
}

export const ROUND: Squash = { scaleX: 1, scaleY: 1, shiftX: 0, shiftY: 0 };

/** Watches bubbles turn round, and so knows how each is wobbling. */
export class Squashes {
  private readonly knocks = new Map<number, Knock>();
  private velocities = new Map<number, { vx: number; vy: number }>();

  reset({ bubbles }: State): void {
    this.knocks.clear();
    this.velocities = new Map(bubbles.map(({ id, vx, vy }) => [id, { vx, vy }]));
  }

  record({ tick, bubbles }: State, events: readonly GameEvent[]): void {
    const seconds = tick * SECONDS_PER_TICK;
    const knock = (id: number, towardX = 0, towardY = 0): unknown =>
      this.knocks.set(id, { seconds, towardX, towardY });
    for (const [id, { seconds: then }] of this.knocks)
      if (seconds - then > WOBBLE_SECONDS) this.knocks.delete(id);
    for (const event of events) {
      if (event.type === 'dent' || event.type === 'parry') knock(event.bubble.id);
      if (event.type === 'pop') this.velocities.delete(event.bubble.id);
    }
    for (const { id, vx, vy } of bubbles) {
      const before = this.velocities.get(id);
      // Gravity turns a bubble round too, but slowly.
      const turned = (from: number, to: number): boolean => from * to < 0 && Math.abs(to - from) > 60;
      if (!before) knock(id);
      else if (turned(before.vy, vy)) knock(id, 0, Math.sign(before.vy));
      else if (turned(before.vx, vx)) knock(id, Math.sign(before.vx), 0);
      this.velocities.set(id, { vx, vy });
    }
  }

  of({ id, vy, armour }: Bubble, seconds: number): Squash {
    const { seconds: then = -Infinity, towardX = 0, towardY = 0 } = this.knocks.get(id) ?? {};
    const age = Math.min(WOBBLE_SECONDS, Math.max(0, seconds - then));
    const softness = armour > 0 ? 0.5 : 1;
    const calm = age / WOBBLE_SECONDS;
    const flat = softness * DEEPEST * (1 - calm) ** 3 * Math.cos(age * WOBBLE_RADIANS_PER_S);
    const long = softness * calm * STRETCH.most * Math.min(1, Math.abs(vy) / STRETCH.atPxPerS);
    // It flattens against what it hit, and bulges only half as much, so that it hardly leaves the disc that collides.
    const [x, y] = towardX === 0 ? [flat / 2, -flat] : [-flat, flat / 2];
    const pressed = Math.max(0, flat);
    return {
      scaleX: 1 + x - long,
      scaleY: 1 + y + long / 2,
      shiftX: towardX * pressed,
      shiftY: towardY * pressed,
    };
  }
}
