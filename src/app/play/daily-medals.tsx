import type { JSX } from 'preact';
import { MedalRow } from '../map/daily-medals.tsx';
import { MEDAL_SCORES } from '../medals.ts';
import { shippedOf } from './activity.ts';
import type { Visit } from './visit.ts';

/** On the result of a daily challenge, the medals that this run's score has reached. */
export function DailyMedals({ visit }: { visit: Visit }): JSX.Element | null {
  const shipped = shippedOf(visit.activity.value);
  if (shipped?.kind !== 'daily' || !MEDAL_SCORES[shipped.entry.id]) return null;
  const { status, provenance } = visit.run.value;
  return <MedalRow entry={shipped.entry} result={provenance.assisted ? undefined : status} />;
}
