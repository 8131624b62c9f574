import type { Level } from '../model/level.ts';
import type { JunkEvent, State } from '../model/state.ts';
import { COOLING_TICKS, HEATS, Origin } from './art/debris.ts';
import { isCrowded } from './scene.ts';

const UNKNOWN = -1;

/** Remembers what threw each piece of debris, and when. It outlasts a rewind, since ids are given out in order. */
export class Origins {
  /** By id. */
  private readonly origins: number[] = [];
  private readonly birthTicks: number[] = [];
  /** No size is that of exhaust in a crowd, which is nearly all wreckage. */
  private readonly exhaustRadius: number;

  constructor(level: Level) {
    this.exhaustRadius = isCrowded(level) ? Number.NaN : level.propellant.radius;
  }

  record({ tick, bodies }: State, events: readonly JunkEvent[]): void {
    // Bodies are made in the order of their events, so the last event made the highest ids.
    let id = bodies.nextId;
    while (this.origins.length < id) {
      this.origins.push(UNKNOWN);
      this.birthTicks.push(0);
    }
    for (let i = events.length - 1; i >= 0; i--) {
      const { type, strength } = events[i];
      if (type === 'hull' || type === 'collect' || type === 'ram') continue;
      const made = type === 'explosion' || type === 'flare' ? strength : 1;
      const origin =
        type === 'explosion' ? Origin.shrapnel : type === 'flare' ? Origin.flare : Origin.exhaust;
      this.origins.fill(origin, id - made, id);
      this.birthTicks.fill(tick, id - made, id);
      id -= made;
    }
  }

  /** The body's place in `DEBRIS`. One whose birth was not seen is cold: exhaust if it has that size and could be, else shrapnel. */
  lookOf({ tick, bodies }: State, index: number): number {
    const id = bodies.id[index];
    const origin = id < this.origins.length ? this.origins[id] : UNKNOWN;
    if (origin === UNKNOWN)
      return (
        HEATS * (1 + (bodies.radius[index] === this.exhaustRadius ? Origin.exhaust : Origin.shrapnel)) - 1
      );
    const age = tick - this.birthTicks[id];
    let heat = COOLING_TICKS.length;
    while (heat > 0 && age < COOLING_TICKS[heat - 1]) heat--;
    return HEATS * origin + heat;
  }
}
