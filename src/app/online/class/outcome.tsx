import type { JSX } from 'preact';
import type { HandInRow } from '../../../api/index.ts';
import { formatCount } from '../../../core/locale.ts';
import { t } from '../../../core/words.ts';
import { Icon } from '../../../ui/icon.tsx';
import './class.css';

/** A hand-in's verdict in a word or two. */
export function outcomeWords({ passed, run }: HandInRow): string {
  if (!run) return passed ? t('Passed') : t('Not passed');
  const score = formatCount(run.score);
  return passed ? t('Won, {score}', { score }) : t('Not won, {score}', { score });
}

/** What a teacher should look at. None of it changes a verdict. */
export function doubtsAbout({ run, sameAs, byBot }: HandInRow): string[] {
  return [
    ...(run?.assisted ? [t('Had help: rewound or slowed.')] : []),
    ...(byBot ? [t('A bot’s run, or the shipped solution.')] : []),
    ...(sameAs.length > 0
      ? [t('The same as {names}.', { names: sameAs.map(({ name }) => name).join(', ') })]
      : []),
  ];
}

export function Outcome({ handIn }: { handIn: HandInRow }): JSX.Element {
  return (
    // A new key plays the animation again, which draws the eye to what has just come in.
    <span key={handIn.time} class={handIn.passed ? 'work-outcome passed' : 'work-outcome'}>
      <Icon name={handIn.passed ? 'check' : 'retry'} /> {outcomeWords(handIn)}
    </span>
  );
}
