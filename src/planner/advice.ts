import { type Approach, hasThrust, type Projection, placeAt, type Waypoint } from '../core/flight-plan.ts';
import { length } from '../core/geometry.ts';
import { shownText, t } from '../core/words.ts';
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

/** For a sentence that may begin with a body's name, such as "station". */
export function sentenceCase(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

function approachText({ name: stored, gap: exactGap, fault, isGoal }: Approach): string {
  const [name, gap] = [shownText(stored), Math.ceil(exactGap)];
  if (gap > 0)
    return isGoal ? t('Misses {name} by {gap}', { name, gap }) : t('Passes {gap} from {name}', { name, gap });
  return fault ? t('Meets {name}, but {fault}', { name, fault }) : t('Meets {name}', { name });
}

export function verdictOf(
  projection: Projection,
  approach: Approach | undefined,
  craft: Omit<Craft, 'project'>,
): Verdict {
  const secondsTo = (tick: number): number => Math.ceil((tick - craft.now()) / craft.ticksPerSecond);
  const timed = ({ label, tick }: Waypoint): string =>
    t('{event} in {seconds} s', { event: label, seconds: secondsTo(tick) });
  const ahead = projection.waypoints.filter(({ tick }) => tick > craft.now());
  const danger = ahead.find(({ kind }) => kind === 'danger');
  const warning = danger ? [timed(danger)] : [];
  if (projection.outcome === 'won')
    return {
      text: [
        t('This plan wins in {seconds} s', { seconds: secondsTo(projection.lastTick) }),
        ...warning,
      ].join(' · '),
      tone: 'good',
    };
  const goal = ahead.findLast(({ kind }) => kind === 'goal');
  const parts = [
    ...(goal ? [timed(goal)] : []),
    ...(approach ? [sentenceCase(approachText(approach))] : []),
    ...warning,
  ];
  return {
    text: parts.join(' · ') || t('No goal on this path'),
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
