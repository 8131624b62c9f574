import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatCount } from '../../core/locale.ts';
import { t } from '../../core/words.ts';
import { describeDifferences } from '../../timeline/verify.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import type { Playback } from '../field/playback.ts';
import { Transport } from '../field/transport.tsx';
import { share } from './commands.ts';
import { outcomeWord, watchedLabels } from './labels.ts';
import { Labels } from './menu.tsx';
import type { Session } from './session.ts';
import type { Visit, Watching } from './visit.ts';

/** Whose run this is and how it was made. One from elsewhere has had its score checked. */
function Caption({ visit, watching }: { visit: Visit; watching: Watching }): JSX.Element {
  const labels = <Labels labels={watchedLabels(visit, watching)} />;
  if (watching.subject === 'own' || watching.subject === 'experiment' || watching.subject === 'solution')
    return <div class="verdict">{labels}</div>;
  const { mismatch, recording } = watching;
  const result = {
    score: formatCount(recording.result.score),
    outcome: outcomeWord(recording.result.outcome),
  };
  const { maker } = recording;
  const challenger = watching.subject === 'friend' && maker.kind === 'player' && maker.name;
  return (
    <div class={mismatch ? 'verdict failed' : 'verdict'}>
      {challenger && <strong>{t('{name} challenges you!', { name: challenger })}</strong>}
      <p>
        <Icon name={mismatch ? 'close' : 'check'} />{' '}
        {mismatch
          ? t('This run does not play as its file says. Real score: {score}, {outcome}', result)
          : t('Score checked: {score}, {outcome}', result)}
      </p>
      {mismatch && (
        <details>
          <summary>{t('Why?')}</summary>
          {describeDifferences(mismatch)}
        </details>
      )}
      {labels}
    </div>
  );
}

interface ViewerBarProps {
  session: Session;
  playback: Playback;
  watching: Watching;
}

/** The replay viewer's controls, along the bottom of the field. */
export function ViewerBar({ session, playback, watching }: ViewerBarProps): JSX.Element {
  const { visit } = session;
  const { playfield } = playback;
  const bar = useRef<HTMLElement>(null);
  void playfield.revision.value;
  useLayoutEffect(() => {
    const { viewport } = session.surface;
    const reserve = (bottom: number): void => {
      viewport.reserved = { ...viewport.reserved, bottom };
      bar.current?.parentElement?.style.setProperty('--viewer-height', `${bottom}px`);
    };
    const observer = new ResizeObserver(() => reserve(bar.current?.offsetHeight ?? 0));
    observer.observe(bar.current as HTMLElement);
    return () => {
      observer.disconnect();
      reserve(0);
    };
  }, []);
  const isOwnEnd = watching.subject === 'own' && playfield.run.tick === watching.recording.result.ticks;
  const mayRace = watching.subject === 'friend' || watching.subject === 'best';
  return (
    <section ref={bar} class="viewer-bar" aria-label={t('Replay')}>
      <Caption visit={visit} watching={watching} />
      <Transport playback={playback} />
      <div class="row">
        {mayRace && (
          <Button primary onClick={() => visit.race()}>
            {t('Try to beat it')}
          </Button>
        )}
        <Button disabled={playfield.run.status.phase !== 'playing'} onClick={() => visit.takeOver()}>
          {isOwnEnd ? t('Play on') : t('Take over')}
        </Button>
        <Button icon="link" label={t('Share')} onClick={() => share(session)} />
      </div>
    </section>
  );
}
