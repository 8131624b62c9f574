import { type Box, lerp, type Point } from '../core/geometry.ts';

export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** The world point in the middle of the screen, and how many CSS pixels one world unit covers. */
export interface Shot extends Point {
  scale: number;
}

export const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** A turned field must be this much larger to be worth the player's tilted head. */
const TURN_GAIN = 1.25;

export class Camera implements Shot {
  x = 0;
  y = 0;
  scale = 1;
  /** How far the world is turned on the screen, clockwise, in radians. */
  rotation = 0;
  /** The screen's size in CSS pixels. */
  width = 1;
  height = 1;

  /** Shows all of `box` inside the insets. With `mayTurn`, a wide box stands upright on a tall screen. */
  fit(box: Box, insets: Insets = NO_INSETS, mayTurn = false): void {
    const width = Math.max(1, this.width - insets.left - insets.right);
    const height = Math.max(1, this.height - insets.top - insets.bottom);
    const level = Math.min(width / box.width, height / box.height);
    const upright = Math.min(width / box.height, height / box.width);
    const turned = mayTurn && height > width && upright > level * TURN_GAIN;
    this.scale = turned ? upright : level;
    this.rotation = turned ? -Math.PI / 2 : 0;
    this.pin(
      { x: box.x + box.width / 2, y: box.y + box.height / 2 },
      { x: insets.left + width / 2, y: insets.top + height / 2 },
    );
  }

  /** Closes about two thirds of the way to `goal` in `1 / rate` seconds, at any frame rate. */
  ease(goal: Shot, seconds: number, rate: number): void {
    const fraction = 1 - Math.exp(-rate * seconds);
    this.x = lerp(this.x, goal.x, fraction);
    this.y = lerp(this.y, goal.y, fraction);
    this.scale *= (goal.scale / this.scale) ** fraction;
  }

  /** Pans so that a world point lies under a screen point. */
  pin(world: Point, screen: Point): void {
    const under = this.toWorld(screen);
    this.x += world.x - under.x;
    this.y += world.y - under.y;
  }

  zoomAbout(screen: Point, factor: number): void {
    const world = this.toWorld(screen);
    this.scale *= factor;
    this.pin(world, screen);
  }

  toScreen(world: Point): Point {
    const { x, y } = rotated(world.x - this.x, world.y - this.y, this.rotation);
    return { x: this.width / 2 + x * this.scale, y: this.height / 2 + y * this.scale };
  }

  toWorld(screen: Point): Point {
    const { x, y } = rotated(screen.x - this.width / 2, screen.y - this.height / 2, -this.rotation);
    return { x: this.x + x / this.scale, y: this.y + y / this.scale };
  }

  /** The smallest upright box of the world that holds all that is on screen. */
  visible(): Box {
    const cos = Math.abs(Math.cos(this.rotation));
    const sin = Math.abs(Math.sin(this.rotation));
    const width = (this.width * cos + this.height * sin) / this.scale;
    const height = (this.width * sin + this.height * cos) / this.scale;
    return { x: this.x - width / 2, y: this.y - height / 2, width, height };
  }
}

function rotated(x: number, y: number, angle: number): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}
