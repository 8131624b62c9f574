import { type Burn, costOf, type FlightPlan, hasThrust, inTurn } from '../core/flight-plan.ts';
import type { Craft } from './craft.ts';

/** Keeps a list of burns readable, and one burn from asking for an endless projection. */
export const MOST_BURNS = 12;
const MOST_STEPS = 999;
const LONGEST_WAIT_SECONDS = 300;

/** A plan being edited. Burns that have begun stay in it, so that a rewind flies them again. */
export class Draft {
  plan: FlightPlan = [];
  /** The index in `plan` of the burn being edited; −1 for none. */
  index = -1;
  private readonly craft: Omit<Craft, 'project'>;

  constructor(craft: Omit<Craft, 'project'>) {
    this.craft = craft;
  }

  get selected(): Burn | undefined {
    return this.upcoming.find((burn) => burn === this.plan[this.index]);
  }

  get upcoming(): Burn[] {
    return this.plan.filter(({ tick }) => tick >= this.craft.now());
  }

  get running(): Burn | undefined {
    const now = this.craft.now();
    return this.plan.find((burn) => burn.tick < now && now < burn.tick + this.craft.ticksOf(burn));
  }

  /** Leaving a burn that does nothing drops it. */
  select(burn: Burn | undefined): void {
    const kept = this.plan.filter((each) => each === burn || hasThrust(each));
    if (kept.length < this.plan.length) this.plan = kept;
    this.index = burn ? this.plan.indexOf(burn) : -1;
  }

  /** Adds a burn that does nothing yet, and selects it. */
  add(tick: number): void {
    this.select(undefined);
    if (this.upcoming.length >= MOST_BURNS) {
      this.select(this.plan.at(-1));
      return;
    }
    const at = Math.max(Math.round(tick), this.craft.now());
    this.index = this.plan.filter((burn) => burn.tick <= at).length;
    this.plan = this.plan.toSpliced(this.index, 0, { tick: at, along: 0, across: 0 });
    this.change({});
  }

  remove(burn: Burn | undefined): void {
    const { selected } = this;
    this.plan = this.plan.filter((each) => each !== burn);
    this.select(burn === selected ? this.upcoming.at(-1) : selected);
  }

  /** A burn cannot grow past `fuel`, begin in the past, or overlap another: those after it make way. */
  change(changes: Partial<Burn>, fuel = Infinity): void {
    const { craft, selected, index, plan } = this;
    if (!selected) return;
    const burn = { ...selected, ...changes };
    const most = craft.fine ? Infinity : Math.min(MOST_STEPS, Math.max(fuel, costOf(selected)));
    const grown = burn.along === selected.along ? 'across' : 'along';
    while (costOf(burn) > most && burn[grown] !== selected[grown])
      burn[grown] += Math.sign(selected[grown] - burn[grown]);
    const latest = Math.min(
      craft.now() + LONGEST_WAIT_SECONDS * craft.ticksPerSecond,
      craft.fine?.lastTick ?? Infinity,
    );
    burn.tick = craft.grainTicks * Math.round(Math.min(burn.tick, latest) / craft.grainTicks);
    const before = plan.slice(0, index);
    const free = Math.max(
      craft.now(),
      craft.readyTick(),
      ...before.map((each) => each.tick + craft.ticksOf(each)),
    );
    const rest = inTurn([burn, ...plan.slice(index + 1)], free, craft.grainTicks, craft.ticksOf);
    const [{ tick, along, across }] = rest;
    if (tick !== selected.tick || along !== selected.along || across !== selected.across)
      this.plan = [...before, ...rest];
  }
}
