import { Collider } from '../collisions/collider.ts';
import { followUnpulled } from '../collisions/flight.ts';
import type { Group } from '../group.ts';
import { canCollide, type World } from '../world.ts';
import { FEW_SOURCES, FULL_CARE } from './care.ts';
import { takeClosePass } from './close-pass.ts';
import { extrapolateSubstep } from './extrapolation.ts';
import { followOwnSteps } from './own-steps.ts';
import { moveAsOne } from './pair-as-one.ts';
import { followPlanets } from './planetary.ts';
import { Survey } from './survey.ts';
import { findTightPair } from './tight-pairs.ts';

/** Steps for each body must start short, which costs as much as this many substeps for all. */
const STARTING_SUBSTEPS = 2;
/** After a corner in the force has cut a substep short, the next ones grow by this much. */
const REGROWTH = 4;
/** A tight pair is looked for only where it could save this many substeps, and no more often. */
const TIGHT_SUBSTEPS = 30;

const survey = new Survey();
const collider = new Collider(false);

/** Moves a group on under its own forces, all summed exactly, by the quickest method that is right for it. */
export function followExactly(group: Group, world: World, duration: number, care = FULL_CARE): void {
  const { rules } = world;
  if (group.count === 1) {
    followUnpulled(group, world, duration);
    return;
  }
  if (followPlanets(group, rules, duration)) return;
  const collides = canCollide(rules);
  const moveOn = (time: number): void => followExactly(group, world, time, care);
  let longest = Infinity;
  let lookAgainAt = Infinity;
  collider.begin(group, world);
  for (let left = duration; left > 0; ) {
    survey.take(group, rules);
    let span = Math.min(left, longest, care.encounterFraction * survey.shortestTime);
    if (collides && collider.meet(span)) {
      survey.take(group, rules);
      span = Math.min(span, care.encounterFraction * survey.shortestTime);
    }
    let taken =
      span < left ? takeClosePass(group, world, survey.quickA, survey.quickB, left, care, moveOn) : -1;
    if (taken >= 0) {
      left -= taken;
      continue;
    }
    const looksForPairs = left < lookAgainAt && span * TIGHT_SUBSTEPS < left;
    const tight = looksForPairs ? findTightPair(group, rules, survey, left, care) : undefined;
    if (tight && !tight.isDisturbed) {
      moveAsOne(group, rules, tight.a, tight.b, tight.time, moveOn);
      left -= tight.time;
      continue;
    }
    if (looksForPairs) lookAgainAt = tight ? left - tight.time : left - TIGHT_SUBSTEPS * span;
    if (
      group.sources > FEW_SOURCES &&
      left > STARTING_SUBSTEPS * span &&
      (!collides || collider.isClearFor(span))
    ) {
      lookAgainAt = Infinity;
      left -= followOwnSteps(group, rules, survey, Math.min(left, tight?.time ?? left));
      continue;
    }
    if (collides) span = collider.support(span);
    taken = extrapolateSubstep(group, rules, survey, span, care.tolerance);
    if (collides) collider.land(taken);
    longest = taken < span ? taken : REGROWTH * longest;
    left -= taken;
  }
  if (collides) collider.meet(0);
}
