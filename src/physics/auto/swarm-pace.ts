import { spend } from '../../core/work.ts';
import { attraction, inverseCube } from '../force-law.ts';
import type { Group } from '../group.ts';
import type { Rules } from '../world.ts';

// How finely a swarm must be stepped, judged from a few of its bodies and a sample of what pulls them.

const PROBES = 24;
const SAMPLES = 256;
/** Fewer samples than this say nothing of the density around a probe. */
const LEAST_NEIGHBOURS = 8;
/** A step of the tree spans this part of the time in which the swarm's own pull reshapes it. */
const STEP_SHARE = 0.04;
/** A body with this share of all the mass or charge is heavy. */
const HEAVY_SHARE = 0.01;
/** Flybys that fall between two kicks heat the swarm: by about this part of its energy in a crossing time. */
const HEATING = 1e-4;
/** The tree may be coarser where the heavy bodies outpull the swarm by these factors. */
const LEADS = [3, 10];

export interface Pace {
  /** The longest step between two sums of the tree. */
  step: number;
  /** A flyby whose kick is below this speed needs no steps of its own. */
  slightKick: number;
  /** A typical orbital speed. */
  speed: number;
  coarseness: number;
  /** A body with more than either is heavy. */
  heavyMass: number;
  heavyCharge: number;
}

const near = Array.from({ length: SAMPLES }, () => ({ distance: 0.5, strength: 0.5 }));

function weigh({ count, mass, charge }: Group, pace: Pace): void {
  let masses = 0;
  let charges = 0;
  for (let i = 0; i < count; i++) {
    masses += Math.abs(mass[i]);
    charges += Math.abs(charge[i]);
  }
  pace.heavyMass = HEAVY_SHARE * masses;
  pace.heavyCharge = HEAVY_SHARE * charges;
}

export function isHeavy({ mass, charge }: Group, pace: Pace, body: number): boolean {
  return Math.abs(mass[body]) > pace.heavyMass || Math.abs(charge[body]) > pace.heavyCharge;
}

export function heaviesOf(group: Group, pace: Pace): number[] {
  const heavies: number[] = [];
  for (let body = 0; body < group.sources; body++) if (isHeavy(group, pace, body)) heavies.push(body);
  return heavies;
}

/** Spreads picks over a list with no rhythm that a regular scene could share. */
function pick(k: number, picks: number, count: number): number {
  return Math.floor(((k + ((k * 0.618034) % 1)) * count) / picks);
}

export function measurePace(group: Group, rules: Rules, pace: Pace): void {
  const { sources, x, y, radius, held } = group;
  weigh(group, pace);
  const heavies = heaviesOf(group, pace);
  const samples = Math.min(SAMPLES, sources);
  spend(PROBES * SAMPLES * 20);
  const sums = { probes: 0, haste: 0, ownPull: 0, heavyPull: 0, depth: 0 };
  const reachTo = (probe: number, other: number): number =>
    Math.max(
      Math.sqrt(
        (x[other] - x[probe]) * (x[other] - x[probe]) + (y[other] - y[probe]) * (y[other] - y[probe]),
      ),
      radius[probe] + radius[other],
    );
  for (let k = 0; k < PROBES; k++) {
    const probe = pick(k, PROBES, sources);
    if (held[probe] || isHeavy(group, pace, probe)) continue;
    for (let n = 0; n < SAMPLES; n++) {
      const other = pick(n, samples, sources);
      const counts = n < samples && other !== probe && !isHeavy(group, pace, other);
      near[n].distance = counts ? reachTo(probe, other) : Infinity;
      near[n].strength = counts ? (Math.abs(attraction(group, rules, probe, other)) * sources) / samples : 0;
    }
    near.sort((one, other) => one.distance - other.distance || 0);
    const most = { haste: 0, pull: 0, depth: 0 };
    let inside = 0;
    for (let n = 0; n < samples; n++) {
      const { distance, strength } = near[n];
      inside += strength;
      if (n < LEAST_NEIGHBOURS || distance === 0) continue;
      most.depth = Math.max(most.depth, inside / distance);
      most.pull = Math.max(most.pull, inside / (distance * distance));
      most.haste = Math.max(most.haste, inside / (distance * distance * distance));
    }
    let heavyPull = 0;
    for (const heavy of heavies) {
      const distance = reachTo(probe, heavy);
      const pull =
        Math.abs(attraction(group, rules, probe, heavy)) * distance * inverseCube(distance * distance, 0);
      heavyPull += pull;
      most.depth += pull * distance;
    }
    sums.probes++;
    sums.haste += most.haste;
    sums.ownPull += most.pull;
    sums.heavyPull += heavyPull;
    sums.depth += most.depth;
  }
  const lead = sums.heavyPull / sums.ownPull || 0;
  pace.step = STEP_SHARE / Math.sqrt(sums.haste / sums.probes || 0);
  pace.speed = Math.sqrt(sums.depth / sums.probes) || 0;
  pace.slightKick = 2 * HEATING * pace.speed * (1 + lead) || Infinity;
  pace.coarseness = LEADS.filter((least) => lead > least).length;
}
