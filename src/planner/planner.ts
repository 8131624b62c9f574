import { signal } from '@preact/signals';
import { dequal } from 'dequal/lite';
import {
  type Approach,
  type Burn,
  costOf,
  type FlightPlan,
  hasThrust,
  type Projection,
  placeAt,
} from '../core/flight-plan.ts';
import { distance, type Point } from '../core/geometry.ts';
import type { Controls } from '../platform/input/controls.ts';
import { shownApproach, suggestedTick, type Verdict, verdictOf } from './advice.ts';
import type { Craft } from './craft.ts';
import { Draft } from './draft.ts';
import { HANDLE_PX, type Handle, handlesOf, type Lens, tickNear } from './handles.ts';
import { type PlannerKeys, Repeater } from './keys.ts';
import { Projector } from './projector.ts';
import { warpEnd, warpPace } from './warp.ts';

/** A frame's time for projecting. With the clock stopped, there is little else to do. */
const BUDGET_MS = { planning: 2, flying: 0.6 };
const HASTE = { tick: 25, along: 4, across: 4 };
/** With a fine engine: how soon held keys gather speed, the pull that counts twice, and the time that its longer paths get. */
const FINE = { haste: 60, doublesAt: 2, budgetMs: 6 };
/** A press that moves less than this is a tap. */
const TAP_PX = 6;

/** All that the panel shows. */
export interface Readout {
  mode: 'flying' | 'warping' | 'planning';
  verdict?: Verdict;
  /** The burn being edited or, in flight, the next one. */
  burn?: {
    number: number;
    count: number;
    seconds: number;
    along: number;
    across: number;
    cost: number;
    fuel: number;
  };
  targets: number;
}

/** A burn being slid along the path, or one of its handles being pulled by so many px. */
type Drag =
  | { handle?: undefined; pulledPx?: undefined }
  | { handle: Handle; from: Burn; pulledPx: number; isTap: boolean };

/** Plans burns with the clock stopped, and warps time between them. The game flies `plan`. */
export class Planner<Made extends Projection = Projection> {
  readonly readout = signal<Readout>({ mode: 'flying', targets: 0 });
  readonly craft: Craft<Made>;
  readonly keys: PlannerKeys;
  readonly draft: Draft;
  isOpen = false;
  drag?: Drag;
  private targetId?: number;
  /** The tick at which the present warp began. */
  private warpedFrom?: number;
  private readonly controls: Controls;
  private readonly planned: Projector<Made>;
  /** The path without the selected burn, along which that slides. */
  private readonly unburned: Projector<Made>;
  private railPlan: FlightPlan = [];
  private readonly repeaters = { tick: new Repeater(), along: new Repeater(), across: new Repeater() };

  constructor(craft: Craft<Made>, controls: Controls, keys: PlannerKeys) {
    this.craft = craft;
    this.controls = controls;
    this.keys = keys;
    this.draft = new Draft(craft);
    this.planned = new Projector(craft);
    this.unburned = new Projector(craft);
  }

  get plan(): FlightPlan {
    return this.draft.plan;
  }

  /** While a plan is being changed, this may be a few frames behind it. */
  get projection(): Made | undefined {
    return this.planned.latest;
  }

  get rail(): Made | undefined {
    return this.unburned.latest?.plan === this.railPlan ? this.unburned.latest : undefined;
  }

  get approach(): Approach | undefined {
    return this.projection && shownApproach(this.projection, this.targetId);
  }

  get isWarping(): boolean {
    return this.warpedFrom !== undefined;
  }

  /** How many times faster than usual the clock should run. */
  get pace(): number {
    if (this.isOpen) return 0;
    const { projection, warpedFrom, craft } = this;
    if (warpedFrom === undefined || projection?.plan !== this.plan) return 1;
    const end = Math.min(projection.lastTick, warpEnd(projection, warpedFrom, craft.ticksPerSecond));
    return warpPace(end - craft.now(), craft.ticksPerSecond);
  }

  open(): void {
    this.isOpen = true;
    this.warpedFrom = undefined;
  }

  close(): void {
    this.draft.select(undefined);
    this.isOpen = false;
    this.drag = undefined;
  }

  /** For a screen that must know at once whether the planner takes a press, and not at the next frame. */
  press(point: Point, lens: Lens): boolean {
    this.drag = this.grab(point, lens);
    return this.drag !== undefined;
  }

  /** Call on each tick that a person plays. */
  tick(): void {
    if (this.controls.pressed('plan')) this.open();
    else if (this.controls.pressed('warp')) this.warpedFrom = this.isWarping ? undefined : this.craft.now();
  }

  /** The player has burned by hand, which cuts short any planned burn. */
  overrule(): void {
    const { running } = this.draft;
    if (running) this.draft.remove(running);
    this.forget();
  }

  /** Time has jumped, or the craft has left its course. */
  forget(): void {
    this.planned.forget();
    this.unburned.forget();
    this.warpedFrom = this.drag = undefined;
  }

  /** Call on each frame that a person plays. While the clock is stopped no tick reads the controls, so this does. */
  frame(seconds: number, lens: Lens): void {
    if (this.isOpen) {
      if (!this.draft.selected) this.selectFirst();
      this.followPointer(lens);
      this.followKeys(seconds);
      this.controls.endTick();
    }
    const deadline =
      performance.now() +
      (this.craft.fine && this.isOpen ? FINE.budgetMs : BUDGET_MS[this.isOpen ? 'planning' : 'flying']);
    const isOutOfTime = (): boolean => performance.now() > deadline;
    this.planned.update(this.plan, isOutOfTime);
    if (this.isOpen) this.layRail(isOutOfTime);
    const { projection, warpedFrom, craft } = this;
    const isDue =
      warpedFrom !== undefined &&
      projection?.plan === this.plan &&
      craft.now() >= warpEnd(projection, warpedFrom, craft.ticksPerSecond);
    if (isDue) this.warpedFrom = undefined;
    const readout = this.read();
    if (!dequal(readout, this.readout.peek())) this.readout.value = readout;
  }

  /** The path that the selected burn is drawn on. */
  pathOfSelected(): Made | undefined {
    return this.rail ?? this.projection;
  }

  private selectFirst(): void {
    const [first] = this.draft.upcoming;
    if (first) this.draft.select(first);
    else this.addBurn();
  }

  addBurn(): void {
    this.draft.add(suggestedTick(this.projection, this.approach, this.craft));
  }

  private layRail(isOutOfTime: () => boolean): void {
    const { selected, index, plan } = this.draft;
    if (!selected || !this.projection) return;
    const before = plan.slice(0, index);
    const { rail, railPlan } = this;
    const isShort = rail && !rail.outcome && selected.tick > (railPlan[index]?.tick + rail.lastTick) / 2;
    // It ends in a burn of nothing, so as to reach as far past the selected one as a plan would.
    if (isShort || railPlan.length !== index + 1 || before.some((burn, i) => burn !== railPlan[i]))
      this.railPlan = [...before, { tick: selected.tick, along: 0, across: 0 }];
    if (!isOutOfTime() || !this.rail) this.unburned.update(this.railPlan, isOutOfTime, this.projection);
  }

  private fuelFor(burn: Burn): number {
    const { projection, plan } = this;
    return projection?.fuel.get(projection.plan[plan.indexOf(burn)]?.tick) ?? Infinity;
  }

  private change(changes: Partial<Burn>): void {
    const { selected } = this.draft;
    if (selected) this.draft.change(changes, this.fuelFor(selected));
  }

  private followKeys(seconds: number): void {
    const { controls, draft, keys, craft } = this;
    for (const field of ['tick', 'along', 'across'] as const) {
      const steps = this.repeaters[field].steps(
        controls,
        keys[field],
        seconds,
        craft.fine ? FINE.haste : HASTE[field],
      );
      const size = field === 'tick' ? craft.grainTicks : 1;
      if (steps !== 0 && draft.selected) this.change({ [field]: draft.selected[field] + steps * size });
    }
    if (controls.pressed(keys.nextBurn)) this.nextBurn();
    if (controls.pressed(keys.nextTarget)) this.nextTarget();
    if (controls.pressed('remove-burn')) draft.remove(draft.selected);
    if (!controls.pressed('plan') && !controls.pressed('warp')) return;
    this.close();
    if (controls.pressed('warp')) this.warpedFrom = craft.now();
  }

  /** After the last burn comes a new one, and after that the first again. */
  private nextBurn(): void {
    const { draft } = this;
    const { selected, index, plan, upcoming } = draft;
    if (plan[index + 1]) draft.select(plan[index + 1]);
    else if (selected && !hasThrust(selected)) draft.select(upcoming[0]);
    else this.addBurn();
  }

  nextTarget(): void {
    const ids = this.projection?.approaches.map(({ id }) => id) ?? [];
    this.targetId = ids[(ids.indexOf(this.approach?.id ?? -1) + 1) % ids.length];
  }

  private followPointer(lens: Lens): void {
    const { pointer } = this.controls;
    if (pointer.pressed) this.drag = this.grab(pointer.start, lens);
    // The pointer may have moved on since it let go.
    else if (!pointer.down && !(this.drag?.handle && this.drag.isTap)) this.drag = undefined;
    const { drag, draft, rail } = this;
    if (!drag || !draft.selected) return;
    const hasMoved = distance(pointer, pointer.start) > TAP_PX;
    if (drag.handle) {
      const { axis, sign, way } = drag.handle;
      drag.pulledPx = (pointer.x - pointer.start.x) * way.x + (pointer.y - pointer.start.y) * way.y;
      drag.isTap &&= !hasMoved;
      const pulled = drag.pulledPx / HANDLE_PX.perStep / lens.uiScale;
      const gearing = this.craft.fine ? 1 + Math.abs(pulled) / FINE.doublesAt : 1;
      const steps = drag.isTap ? Number(pointer.released) : Math.round(pulled * gearing);
      this.change({ [axis]: drag.from[axis] + sign * steps });
    } else if (rail && hasMoved && pointer.moved) {
      const from = Math.max(this.craft.now(), draft.plan[draft.index - 1]?.tick ?? 0);
      this.change({ tick: tickNear(rail, pointer, lens, from, draft.selected.tick).tick });
    }
    if (!pointer.down) this.drag = undefined;
  }

  /** Takes hold of a handle or a burn, puts a burn on the path, or chooses a target. */
  private grab(point: Point, lens: Lens): Drag | undefined {
    const { draft, projection } = this;
    const { selected } = draft;
    const path = this.pathOfSelected();
    if (!projection || !path || !selected) return undefined;
    const reach = HANDLE_PX.reach * lens.uiScale;
    const isUnder = (place: Point): boolean => distance(lens.toScreen(place), point) < reach;
    const handle = handlesOf(path, selected, lens).find(({ at }) => distance(at, point) < reach);
    if (handle) return { handle, from: selected, pulledPx: 0, isTap: true };
    const burn = [selected, ...draft.upcoming].find(({ tick }) => isUnder(placeAt(projection, tick)));
    const now = this.craft.now();
    const { tick, px } = tickNear(projection, point, lens, now, now);
    if (burn) draft.select(burn);
    else if (px < reach) draft.add(tick);
    else this.targetId = projection.approaches.find(isUnder)?.id ?? this.targetId;
    return burn || px < reach ? {} : undefined;
  }

  private read(): Readout {
    const { draft, craft, projection, isOpen } = this;
    const { upcoming } = draft;
    const burn = isOpen ? draft.selected : upcoming[0];
    // In whole grains, so that each step changes the reading.
    const grains = burn ? Math.floor((burn.tick - craft.now()) / craft.grainTicks) : 0;
    const seconds = (grains * craft.grainTicks) / craft.ticksPerSecond;
    return {
      mode: isOpen ? 'planning' : this.isWarping ? 'warping' : 'flying',
      verdict: projection && verdictOf(projection, this.approach, craft),
      burn: burn && {
        number: upcoming.indexOf(burn) + 1,
        count: upcoming.length,
        seconds: isOpen ? seconds : Math.ceil(seconds),
        along: burn.along,
        across: burn.across,
        cost: costOf(burn),
        fuel: this.fuelFor(burn),
      },
      targets: projection?.approaches.length ?? 0,
    };
  }
}
