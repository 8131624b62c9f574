import { clamp, distance, type Point } from '../../../core/geometry.ts';
import type { ViewHost } from '../../view-contract.ts';
import { type Course, padOf } from '../model/course.ts';
import { canFlap, RADIANS_PER_ANGLE_STEP } from '../model/flight.ts';
import { type Aim, FULL_POWER, wrapAngle } from '../model/flight-state.ts';
import type { Input, State } from '../model/state.ts';
import { motionAt } from '../model/track.ts';
import { aimAt } from './dial.ts';
import { Finger } from './finger.ts';

/** A tap moves the aim one step. Held past this many ticks, it speeds up. */
const TAP_TICKS = 12;
const FASTEST_TURN = 16;
const NUDGE_STEPS = 3;
/** A hand that clicks or types jogs the mouse by about this much. */
const MOUSE_JOG_PX = 4;
/** A mouse that stays this long is aiming, not passing through. */
const SETTLE_TICKS = 10;

/** The player's aim, from the mouse, a finger, keys or a gamepad. It is no part of a run until a launch. */
export class Aiming {
  aim: Aim = { angle: 0, power: FULL_POWER };
  /** A repeat is waiting for the moving bodies to come round to where they were. */
  awaitingRepeat = false;
  /** A finger is resting on Toshi, where letting go launches nothing. */
  cancelling = false;
  /** The last shot, with any nudges since. Pointing elsewhere leaves it alone. */
  private kept?: Aim;
  /** The last aim that was meant: the mouse changes it only by coming to rest. */
  private settled = this.aim;
  private stillTicks = 0;
  private finger?: Finger;
  /** Where the mouse was when something else took the aim from it. */
  private mouseRest?: Point;
  private readonly heldTicks = new Map<string, number>();
  private readonly host: ViewHost;

  constructor(host: ViewHost) {
    this.host = host;
  }

  /** Takes up a run at any point, such as after a rewind. */
  reset({ shot }: State): void {
    this.awaitingRepeat = false;
    this.finger = undefined;
    this.kept = shot ? { angle: shot.angle, power: shot.power } : undefined;
    this.aim = this.settled = this.kept ?? this.aim;
  }

  /** The mouse has reached the buttons, so its way there was no aiming. */
  undoMouseTravel(): void {
    const { x, y } = this.host.controls.pointer;
    this.aim = this.settled;
    this.mouseRest = { x, y };
  }

  input(course: Course, state: State): Partial<Input> {
    const { controls } = this.host;
    const { flight, shot, clock } = state;
    const before = this.aim;
    const pointerLaunches = this.followPointer(course, state);
    if (this.aim !== before) this.awaitingRepeat = false;
    if (!shot) this.kept = undefined;
    this.followKeys(course.stage.minPower);
    if (controls.pressed('repeat') && this.kept) {
      this.keep(this.kept);
      this.awaitingRepeat = !this.awaitingRepeat;
    }
    if (flight && controls.pressed('abort')) return { abort: 1 };
    if (flight) {
      if (!canFlap(course, flight) || !(controls.pressed('launch') || controls.pointer.pressed)) return {};
      // The finger that flaps must not launch the next shot as it lifts.
      this.finger = undefined;
      this.aim = before;
      return { flap: 1 };
    }
    if (controls.pressed('rebuild')) return { rebuild: 1 };
    const repeats = this.awaitingRepeat && shot && (clock - shot.clock) % course.cycleTicks === 0;
    if (!repeats && !pointerLaunches && !controls.pressed('launch')) return {};
    this.awaitingRepeat = false;
    this.keep(this.aim);
    return { launch: 1, ...this.aim };
  }

  private keep(aim: Aim): void {
    const { x, y } = this.host.controls.pointer;
    this.aim = this.kept = this.settled = aim;
    this.mouseRest = { x, y };
  }

  /** Returns whether the pointer asks for a launch. */
  private followPointer(course: Course, { progress, clock }: State): boolean {
    const { pointer } = this.host.controls;
    const { camera } = this.host.viewport;
    const pad = motionAt(padOf(course, progress.reached), clock);
    const pointAt = (screen: Point): void => {
      this.aim = aimAt(pad, camera.toWorld(screen), course.stage.minPower);
    };
    if (!pointer.isTouch) {
      if (this.mouseRest && distance(this.mouseRest, pointer) > MOUSE_JOG_PX && pointer.moved)
        this.mouseRest = undefined;
      if (pointer.seen && !this.mouseRest) pointAt(pointer);
      this.stillTicks = pointer.moved ? 0 : this.stillTicks + 1;
      if (this.stillTicks >= SETTLE_TICKS) this.settled = this.aim;
      return pointer.pressed;
    }
    if (pointer.pressed) this.finger = new Finger(pointer.start);
    const { finger } = this;
    if (!pointer.down) this.finger = undefined;
    const onToshi = distance(camera.toWorld(pointer), pad) < course.level.toshiRadius * 1.5;
    this.cancelling = pointer.down && onToshi;
    if (!finger || onToshi || !(pointer.down || pointer.released)) return false;
    pointAt(pointer.down ? finger.dragTo(pointer) : finger.liftAt(pointer));
    return !pointer.down;
  }

  /** How many steps two opposite actions move something this tick. */
  private steps(less: string, more: string, fastest: number): number {
    const { controls } = this.host;
    const direction = controls.axis(less, more);
    const fresh = controls.pressed(less) || controls.pressed(more);
    const ticks = direction === 0 || fresh ? 0 : (this.heldTicks.get(more) ?? 0) + 1;
    this.heldTicks.set(more, ticks);
    if (ticks === 0) return direction;
    const rate = clamp((ticks - TAP_TICKS) / 4, 0, fastest);
    return direction * (Math.floor(rate * (ticks + 1)) - Math.floor(rate * ticks));
  }

  private followKeys(minPower: number): void {
    const adjust = ({ angle, power }: Aim, turn: number, boost: number): void => {
      if (turn || boost)
        this.keep({ angle: wrapAngle(angle + turn), power: clamp(power + boost, minPower, FULL_POWER) });
    };
    const turn = this.steps('right', 'left', FASTEST_TURN);
    if (minPower < FULL_POWER) adjust(this.aim, turn, this.steps('down', 'up', 0.7));
    else {
      const facesRight =
        Math.cos(this.aim.angle * RADIANS_PER_ANGLE_STEP - this.host.viewport.camera.rotation) >= 0;
      adjust(this.aim, turn + (facesRight ? 1 : -1) * this.steps('down', 'up', FASTEST_TURN), 0);
    }
    const nudge = NUDGE_STEPS * this.steps('nudge-right', 'nudge-left', 0.5);
    adjust(this.kept ?? this.aim, nudge, this.steps('nudge-down', 'nudge-up', 0.3));
  }
}
