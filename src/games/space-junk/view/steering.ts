import { distance, length, type Point } from '../../../core/geometry.ts';
import type { Controls } from '../../../platform/input/controls.ts';
import { engineReady } from '../model/engine.ts';
import { burnToward, type Input } from '../model/input.ts';
import type { Level } from '../model/level.ts';
import { type State, shipMotion } from '../model/state.ts';

/** A thumb this far from the stick's middle aims; this far, it burns; this far, it drags the stick along. */
export const STICK_PX = { aim: 8, burn: 34, reach: 56 };
const PAD_BURN_LEAN = 0.7;
/** Nearer the ship's middle than this, a pointer gives no direction. */
const DEAD_PX = 4;
const TAP_TICKS = 15;

interface Wish extends Point {
  fire: boolean;
}

/** Turns keys, the mouse, a gamepad or a thumb into burns. */
export class Steering {
  /** The burn that the player is making or lining up; 0 for none. */
  aim = 0;
  firing = false;
  /** The middle of the touch stick, while a thumb is on it. */
  stick?: Point;
  /** Where the ship was last drawn, which is what the player points from. */
  shipOnScreen: Point = { x: 0, y: 0 };
  /** How long a touch has lain still; Infinity once it has moved. */
  private tapTicks = Infinity;
  private hovering = false;
  private readonly level: Level;
  private readonly controls: Controls;

  constructor(level: Level, controls: Controls) {
    this.level = level;
    this.controls = controls;
  }

  input(state: State): Input {
    const pointed = this.controls.pointer.isTouch ? this.thumb() : this.mouse();
    const pressed = this.padStick() ?? this.keys(state);
    if (pressed) this.hovering = false;
    const wish = pressed ?? pointed;
    this.aim = wish ? burnToward(wish.x, wish.y) : 0;
    this.firing = this.aim !== 0 && Boolean(wish?.fire) && !this.controls.held('aim');
    if (!this.firing) return { burn: 0 };
    // Between burns a held aim has no effect, and every change of it would lengthen the run's link.
    return { burn: state.heldBurn === 0 || engineReady(this.level, state) ? this.aim : state.heldBurn };
  }

  private keys(state: State): Wish | undefined {
    const { controls } = this;
    const { vx, vy } = shipMotion(state);
    const along = controls.axis('slower', 'faster') / (length(vx, vy) || 1);
    const x = controls.axis('left', 'right') + along * vx;
    const y = controls.axis('up', 'down') + along * vy;
    return x || y ? { x, y, fire: true } : undefined;
  }

  private padStick(): Wish | undefined {
    const { x, y } = this.controls.stick();
    return x || y ? { x, y, fire: length(x, y) > PAD_BURN_LEAN } : undefined;
  }

  private mouse(): Wish | undefined {
    const { moved, down, pressed } = this.controls.pointer;
    this.stick = undefined;
    this.hovering ||= moved || down;
    return this.hovering ? this.towardPointer(down || pressed) : undefined;
  }

  /** A drag works a stick that appears under the thumb. A tap burns once toward where it fell. */
  private thumb(): Wish | undefined {
    const { pointer } = this.controls;
    // A thumb may already be down when a retry or a rewind ends.
    if (pointer.pressed || (pointer.down && !this.stick)) {
      this.stick = { ...pointer.start };
      this.tapTicks = pointer.pressed ? 0 : Infinity;
    }
    const { stick } = this;
    if (!stick) return undefined;
    const lean = distance(stick, pointer);
    this.tapTicks += lean > STICK_PX.aim ? Infinity : 1;
    if (!pointer.down) this.stick = undefined;
    if (pointer.released && this.tapTicks <= TAP_TICKS) return this.towardPointer(true);
    // A flick may be over before any tick has seen it, and still counts.
    const flicked = pointer.released && !this.firing;
    if (lean <= STICK_PX.aim || !(pointer.down || flicked)) return undefined;
    const wish = { x: pointer.x - stick.x, y: pointer.y - stick.y, fire: lean > STICK_PX.burn };
    const slack = Math.max(0, 1 - STICK_PX.reach / lean);
    stick.x += wish.x * slack;
    stick.y += wish.y * slack;
    return wish;
  }

  private towardPointer(fire: boolean): Wish | undefined {
    const { shipOnScreen } = this;
    const { pointer } = this.controls;
    if (distance(shipOnScreen, pointer) < DEAD_PX) return undefined;
    return { x: pointer.x - shipOnScreen.x, y: pointer.y - shipOnScreen.y, fire };
  }
}
