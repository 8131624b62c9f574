/** How closely the exact methods follow a group. */
export interface Care {
  /** The error allowed in a substep, relative to the speed that a body's encounters can give it. */
  tolerance: number;
  /** A substep spans at most this part of the quickest encounter, so that none can slip between samples. */
  encounterFraction: number;
  /** A tight pair moves as one body while the tide on it is below this part of its own pull. */
  disturbance: number;
  /** A pair is tight if its turns in the time left, times the bodies that pull, are more than this. */
  costlyTurns: number;
  /** Whether points that seem to fall head-on really do. In an island, the rest's tide has yet to turn them. */
  trustsAim: boolean;
}

export const FULL_CARE: Care = {
  tolerance: 1e-14,
  encounterFraction: 0.125,
  disturbance: 1e-7,
  costlyTurns: 3000,
  trustsAim: true,
};

/** For the islands of a swarm, whose own error is larger than what this lets through. */
export const SWARM_CARE: Care = {
  tolerance: 1e-10,
  encounterFraction: 0.4,
  disturbance: 1e-3,
  costlyTurns: 20,
  trustsAim: false,
};

/** With no more sources than this, one substep for all costs little more than a step for each. */
export const FEW_SOURCES = 10;
