import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { clamp, length, type Point, TAU } from '../../../core/geometry.ts';
import type { Sprite } from '../../../render/sprite.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Course } from '../model/course.ts';
import { kickAt } from '../model/gravity.ts';
import type { Loose } from '../model/level.ts';
import { KINDS } from '../model/loose/kinds.ts';
import type { Solid } from '../model/loose/solid.ts';
import { trackX, trackY } from '../model/track.ts';
import { shardSprite } from './art/loose.ts';

interface Shard extends Point {
  sprite: Sprite;
  size: number;
  vx: number;
  vy: number;
  angle: number;
  spin: number;
  /** The share of its speed that it keeps each tick. */
  glide: number;
  ticksLeft: number;
}

const MOST_SHARDS = 160;
const FADE_TICKS = 25;
const SCATTER_PX_PER_S = 170;

const either = (): number => 2 * Math.random() - 1;

/** Splinters, chips and feathers. They fall to the planets and skitter on them, and touch nothing else. */
export class Debris {
  private shards: Shard[] = [];

  /** Cuts a thing into shards that lie where it was, and carry on as it moved. */
  shatter({ kind }: Loose, solid: Solid): void {
    const { x, y, cos, sin, radius } = solid;
    const [halfWidth, halfHeight] = [solid.halfWidth || radius * 0.7, solid.halfHeight || radius * 0.7];
    const scatter = SCATTER_PX_PER_S * (kind === 'keg' || kind === 'boss' ? 3 : 1);
    const grain = Math.atan2(sin, cos) + (halfHeight > halfWidth ? TAU / 4 : 0);
    for (let count = clamp(radius / 3.5, 7, 26); count > 0; count--) {
      const [along, across] = [either() * halfWidth, either() * halfHeight];
      this.shards.push({
        sprite: shardSprite(kind),
        size: 7 + Math.random() * Math.min(13, radius * 0.35),
        x: x + along * cos - across * sin,
        y: y + along * sin + across * cos,
        vx: solid.vx * 0.6 + either() * scatter,
        vy: solid.vy * 0.6 + either() * scatter,
        angle: grain + either() * 0.4,
        spin: either() * 11,
        glide: KINDS[kind].guards ? 0.93 : 0.99,
        ticksLeft: 55 + Math.random() * 45,
      });
    }
    this.shards = this.shards.slice(-MOST_SHARDS);
  }

  advance(course: Course, clock: number): void {
    this.shards = this.shards.filter((shard) => --shard.ticksLeft > 0);
    for (const shard of this.shards) {
      const kick = kickAt(course, shard.x, shard.y, clock, 0);
      shard.vx = (shard.vx + kick.x) * shard.glide;
      shard.vy = (shard.vy + kick.y) * shard.glide;
      shard.x += shard.vx * SECONDS_PER_TICK;
      shard.y += shard.vy * SECONDS_PER_TICK;
      shard.angle += shard.spin * SECONDS_PER_TICK;
      for (const { track, radius } of course.attractors) {
        const [dx, dy] = [shard.x - trackX(track, clock), shard.y - trackY(track, clock)];
        const apart = length(dx, dy);
        const sinking = (shard.vx * dx + shard.vy * dy) / (apart * apart);
        if (apart > radius + 4 || !(sinking < 0)) continue;
        shard.vx = (shard.vx - 1.6 * sinking * dx) * 0.7;
        shard.vy = (shard.vy - 1.6 * sinking * dy) * 0.7;
        shard.spin *= -0.6;
      }
    }
  }

  draw(viewport: Viewport): void {
    for (const { sprite, x, y, size, angle, ticksLeft } of this.shards)
      viewport.sprite(sprite, x, y, size * Math.min(1, ticksLeft / FADE_TICKS), angle);
  }

  clear(): void {
    this.shards = [];
  }
}
