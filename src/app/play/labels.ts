import type { Origin } from '../../core/origin.ts';
import { provenanceLabels } from '../../core/provenance.ts';
import { notableBests } from '../bests.ts';
import { dateOf } from '../daily.ts';
import { rivalOf, shippedOf } from './activity.ts';
import type { Visit, Watching } from './visit.ts';

/** What the play screen says about a run. Every card takes its words from here, so they agree. */

export const figure = (score: number): string => score.toLocaleString('en');

function originLabels(origin: Origin): string[] {
  if (origin.kind === 'changed') return [`Changed copy of ${origin.entry.shipped.source.name}`];
  if (origin.kind === 'home-made') return ['Home-made level'];
  const { entry, options } = origin;
  return (entry.model.options ?? []).filter(({ id }) => options.includes(id)).map(({ label }) => label);
}

/** What is being played, where that is more than a shipped level as it comes. */
export function levelLabels(visit: Visit): string[] {
  const activity = visit.activity.value;
  const shipped = shippedOf(activity);
  return [
    ...(shipped?.kind === 'daily' ? [`Daily challenge · ${dateOf(shipped.day)}`] : []),
    ...(activity.kind === 'trial' ? [] : originLabels(visit.origin.value)),
  ];
}

/** The level's labels, then how the player's own run was made. */
export function runLabels(visit: Visit): string[] {
  return [...levelLabels(visit), ...provenanceLabels(visit.run.value.provenance)];
}

const SUBJECT_LABELS: Record<Watching['subject'], string[]> = {
  own: ['Your run'],
  friend: [],
  author: [],
  best: ['Your best'],
  'earlier-best': ['Your best on an earlier version'],
  solution: [],
  experiment: ['An experiment'],
};

export function watchedLabels(visit: Visit, { subject, run }: Watching): string[] {
  const isOnThisLevel = subject !== 'earlier-best' && subject !== 'experiment';
  return [
    ...SUBJECT_LABELS[subject],
    ...provenanceLabels(run.provenance),
    ...(isOnThisLevel ? levelLabels(visit) : []),
  ];
}

/** The score to beat, and how it was made. */
export function targetLabel(visit: Visit): string | undefined {
  const activity = visit.activity.value;
  const rival = rivalOf(activity);
  if (!rival) return undefined;
  const target = `${activity.kind === 'race' ? 'Beat your best' : 'Score to beat'}: ${figure(rival.result.score)}`;
  return [target, ...provenanceLabels(rival)].join(' · ');
}

/** How a finished run compares with the player's best, and with any rival. */
export function comparisons(visit: Visit): string[] {
  const { score } = visit.run.value.status;
  const best = notableBests({ unassisted: visit.bests.value.unassisted }).at(0)?.recording.result.score;
  const rival = rivalOf(visit.activity.value)?.result.score;
  const versus = (target: number): string =>
    score === target
      ? `A tie at ${figure(target)}`
      : score > target
        ? `You beat ${figure(target)} by ${figure(score - target)}!`
        : `${figure(target - score)} short of ${figure(target)}`;
  return [
    visit.isNewBest.value ? 'New best!' : best === undefined || best === score ? '' : `Best ${figure(best)}`,
    rival === undefined ? '' : versus(rival),
  ].filter(Boolean);
}
