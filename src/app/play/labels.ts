import { nameOf } from '../../core/catalog.ts';
import { formatCount } from '../../core/locale.ts';
import type { Origin } from '../../core/origin.ts';
import { provenanceLabels } from '../../core/provenance.ts';
import type { RunResult } from '../../core/recording.ts';
import { t, tIn } from '../../core/words.ts';
import { notableBests } from '../bests.ts';
import { wordsFor } from '../daily.ts';
import { rivalOf, shippedOf } from './activity.ts';
import type { Visit, Watching } from './visit.ts';

/** What the play screen says about a run. Every card takes its words from here, so they agree. */

export function outcomeWord(outcome: RunResult['outcome']): string {
  return {
    won: tIn('outcome of a run', 'won'),
    lost: tIn('outcome of a run', 'lost'),
    unfinished: tIn('outcome of a run', 'unfinished'),
  }[outcome];
}

function originLabels(origin: Origin): string[] {
  if (origin.kind === 'changed') return [t('Changed copy of {level}', { level: nameOf(origin.entry) })];
  if (origin.kind === 'home-made') return [t('Home-made level')];
  const { entry, options } = origin;
  return (entry.model.options ?? []).filter(({ id }) => options.includes(id)).map(({ label }) => label);
}

/** What is being played, where that is more than a shipped level as it comes. */
export function levelLabels(visit: Visit): string[] {
  const activity = visit.activity.value;
  const shipped = shippedOf(activity);
  return [
    ...(shipped?.kind === 'daily'
      ? [`${t('Daily challenge')} · ${wordsFor(shipped.day, { day: 'numeric', month: 'long' })}`]
      : []),
    ...(activity.kind === 'trial' ? [] : originLabels(visit.origin.value)),
  ];
}

/** The level's labels, then how the player's own run was made. */
export function runLabels(visit: Visit): string[] {
  return [...levelLabels(visit), ...provenanceLabels(visit.run.value.provenance)];
}

const SUBJECT_LABELS: Record<Watching['subject'], string[]> = {
  own: [t('Your run')],
  friend: [],
  author: [],
  best: [t('Your best')],
  'earlier-best': [t('Your best on an earlier version')],
  solution: [],
  experiment: [t('An experiment')],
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
  const score = formatCount(rival.result.score);
  const target =
    activity.kind === 'race'
      ? t('Beat your best: {score}', { score })
      : t('Score to beat: {score}', { score });
  return [target, ...provenanceLabels(rival)].join(' · ');
}

function versus(score: number, rivalScore: number): string {
  const [target, gap] = [rivalScore, Math.abs(score - rivalScore)].map(formatCount);
  if (score === rivalScore) return t('A tie at {target}', { target });
  return score > rivalScore
    ? t('You beat {target} by {gap}!', { target, gap })
    : t('{gap} short of {target}', { target, gap });
}

/** How a finished run compares with the player's best, and with any rival. */
export function comparisons(visit: Visit): string[] {
  const { score } = visit.run.value.status;
  const best = notableBests({ unassisted: visit.bests.value.unassisted }).at(0)?.recording.result.score;
  const rival = rivalOf(visit.activity.value)?.result.score;

  return [
    visit.isNewBest.value
      ? t('New best!')
      : best === undefined || best === score
        ? ''
        : t('Best {score}', { score: formatCount(best) }),
    rival === undefined ? '' : versus(score, rival),
  ].filter(Boolean);
}
