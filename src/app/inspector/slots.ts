// Slot n of a history holds the sample at tick n × stride. The recent slots are all kept, and older
// ones ever more thinly, so that a lap of any length can be timed in little memory.

/** A stretch of slots that lacks samples, as seen from the slot `present`. */
export interface Gap {
  from: number;
  to: number;
  present: number;
}

/** A power of two, so that what is kept later is a part of what is kept now. */
function spacingAt(age: number, density: number): number {
  return age < 2 * density ? 1 : 2 ** Math.floor(Math.log2(age / density));
}

export function isKept(slot: number, present: number, density: number): boolean {
  return slot % spacingAt(present - slot, density) === 0;
}

/** The kept slots from `latest` back to 0. */
export function* keptSlots(latest: number, present: number, density: number): Generator<number> {
  for (let slot = latest; slot >= 0; ) {
    const past = slot % spacingAt(present - slot, density);
    if (past === 0) yield slot;
    slot -= past || 1;
  }
}
