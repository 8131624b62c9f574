import { type Approach, hasThrust, type Projection, placeAt } from '../core/flight-plan.ts';
import { length } from '../core/geometry.ts';
import type { Craft } from './craft.ts';

// What the planner makes of a projection: which pass to show, what to say, and where a new burn belongs.

const SOON_SECONDS = 2;

/** The pass of the chosen body or else the closest of a goal, and failing that of any body. */
export function shownApproach({ approaches, outcome }: Projection, targetId?: number): Approach | undefined {
  if (outcome === 'won') return undefined;
  const chosen = approaches.find(({ id }) => id === targetId);
  return chosen ?? approaches.toSorted((a, b) => Number(b.isGoal) - Number(a.isGoal) || a.gap - b.gap)[0];
}

export interface Verdict {
  text: string;
  tone: 'good' | 'bad' | 'plain';
}

export function approachText({ name, gap, fault, isGoal }: Approach): string {
  if (gap > 0)
    return isGoal ? `Misses ${name} by ${Math.ceil(gap)}` : `Passes ${Math.ceil(gap)} from ${name}`;
  return fault ? `Meets ${name}, but ${fault}` : `Meets ${name}`;
}

export function verdictOf(
  projection: Projection,
  approach: Approach | undefined,
  craft: Omit<Craft, 'project'>,
): Verdict {
  const when = (tick: number): string => `in ${Math.ceil((tick - craft.now()) / craft.ticksPerSecond)} s`;
  const ahead = projection.waypoints.filter(({ tick }) => tick > craft.now());
  const danger = ahead.find(({ kind }) => kind === 'danger');
  const warning = danger ? [`${danger.label} ${when(danger.tick)}`] : [];
  if (projection.outcome === 'won')
    return { text: [`This plan wins ${when(projection.lastTick)}`, ...warning].join(' · '), tone: 'good' };
  const goal = ahead.findLast(({ kind }) => kind === 'goal');
  const parts = [
    ...(goal ? [`${goal.label} ${when(goal.tick)}`] : []),
    ...(approach ? [approachText(approach)] : []),
    ...warning,
  ];
  return {
    text: parts.join(' · ') || 'No goal on this path',
    tone: danger ? 'bad' : goal ? 'good' : 'plain',
  };
}

/** Where a new last burn is most likely wanted: to match a goal's speed, after a goal, or where the path turns. */
export function suggestedTick(
  projection: Projection | undefined,
  approach: Approach | undefined,
  craft: Omit<Craft, 'project'>,
): number {
  const soon = 2 * Math.ceil((SOON_SECONDS * craft.ticksPerSecond) / 2);
  if (!projection) return craft.now() + soon;
  const last = projection.plan.findLast((burn) => hasThrust(burn) && burn.tick >= craft.now());
  const after = last ? last.tick + craft.ticksOf(last) : craft.now();
  if (approach?.gap === 0 && approach.lead && approach.tick > after)
    return approach.tick - craft.ticksOf({ tick: 0, along: approach.lead.x, across: approach.lead.y });
  const goal = projection.waypoints.findLast(({ kind, tick }) => kind === 'goal' && tick > after);
  if (goal) return goal.tick + soon / 2;
  if (!last) return after + soon;
  const rise = (tick: number): number => {
    const [here, next] = [placeAt(projection, tick), placeAt(projection, tick + 1)];
    return length(next.x, next.y) - length(here.x, here.y);
  };
  for (let tick = after + soon; tick < projection.lastTick - 2; tick++)
    if (rise(tick) * rise(tick + 1) < 0) return tick;
  return after + soon;
}
