import { followUnpulled } from '../collisions/flight.ts';
import type { Group } from '../group.ts';
import { EXACT_ENERGY_LIMIT } from '../multipole/multipole.ts';
import type { Rules, World } from '../world.ts';
import { followExactly } from './exact.ts';
import { followSwarm } from './swarm.ts';

/** Up to this many bodies that pull, every pair's force is summed exactly. */
export const MOST_EXACT_BODIES = EXACT_ENERGY_LIMIT;
/** A swarm that merging has thinned stays one down to here, so that it does not slow a hundredfold on the way. */
const FEWEST_IN_SWARM = 100;

export interface Method {
  follow(group: Group, world: World, duration: number): void;
  /** Whether tracers are followed a few at a time, and not all together. */
  batchesTracers: boolean;
}

const FLIGHTS: Method = { follow: followUnpulled, batchesTracers: false };
const EXACT: Method = { follow: followExactly, batchesTracers: true };
const SWARM: Method = { follow: followSwarm, batchesTracers: false };

function anyPulls({ sources, mass, charge }: Group, { gravity, coulomb }: Rules): boolean {
  for (let body = 0; body < sources; body++)
    if (gravity * mass[body] !== 0 || coulomb * charge[body] !== 0) return true;
  return false;
}

/** What `auto` means for a scene. Tracers have no say in it. */
export function chooseMethod(group: Group, rules: Rules, startingSources: number): Method {
  if (!anyPulls(group, rules)) return FLIGHTS;
  return startingSources > MOST_EXACT_BODIES && group.sources > FEWEST_IN_SWARM ? SWARM : EXACT;
}
