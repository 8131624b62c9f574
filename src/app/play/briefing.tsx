import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { formatCount } from '../../core/locale.ts';
import { optionsOf } from '../../core/origin.ts';
import { provenanceLabels } from '../../core/provenance.ts';
import { shownText, t, tIn } from '../../core/words.ts';
import { findView } from '../../games/views.ts';
import { Button } from '../../ui/button.tsx';
import { OptionList } from '../../ui/option-list.tsx';
import { PromptText } from '../../ui/prompt.tsx';
import { Legend } from '../../ui/sprite-icon.tsx';
import { notableBests } from '../bests.ts';
import { clockTime } from '../field/transport.tsx';
import { type Shipped, shippedOf } from './activity.ts';
import { bannerSeconds } from './commands.ts';
import { levelLabels, runLabels, targetLabel } from './labels.ts';
import { GoOnPrompt, Labels, LeaveButton, Menu } from './menu.tsx';
import type { Session } from './session.ts';
import type { Visit } from './visit.ts';

/** Any others wait for a later briefing, and the pause menu has them all. */
const MOST_NEW_THINGS = 3;

function Banner({ title, seconds, visit }: { title: string; seconds: number; visit: Visit }): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(() => (document.hasFocus() ? visit.proceed() : visit.hold()), seconds * 1000);
    return () => clearTimeout(timer);
  }, []);
  return <p class="banner">{title}</p>;
}

function Options({ visit, level }: { visit: Visit; level: Shipped & { kind: 'level' } }): JSX.Element {
  const offered = useMemo(() => optionsOf(level.entry), [level.entry]);
  return <OptionList options={offered} chosen={level.options} onChange={(ids) => visit.chooseOptions(ids)} />;
}

/** The other runs that go with this level. */
function RunsToWatch({ visit }: { visit: Visit }): JSX.Element | null {
  const activity = visit.activity.value;
  if (activity.kind === 'trial') return null;
  if (activity.kind === 'challenge')
    return (
      <Button icon="watch" onClick={() => visit.watch('friend', activity.rival)}>
        {t('Watch the run to beat')}
      </Button>
    );
  if (activity.kind === 'received') {
    const { proof } = activity;
    if (!proof || proof.mismatch || proof.recording.result.outcome !== 'won') return null;
    return (
      <Button icon="check" onClick={() => visit.watch('author', proof)}>
        {proof.recording.maker.kind === 'bot' ? t('Watch a bot win') : t('Watch the author win')}
      </Button>
    );
  }
  return (
    <>
      {notableBests(visit.bests.value).map(({ kind, label, recording }) => (
        <Button key={label} icon="watch" onClick={() => visit.watch(kind, { recording })}>
          {label}:{' '}
          {[formatCount(recording.result.score), ...provenanceLabels({ ...recording, assisted: false })].join(
            ' · ',
          )}
        </Button>
      ))}
    </>
  );
}

function eyebrowOf(visit: Visit): string | undefined {
  const origin = visit.origin.value;
  const isCampaign = origin.kind === 'shipped' && origin.entry.world.kind === 'campaign';
  return (
    targetLabel(visit) ?? (isCampaign ? origin.entry.world.name : findView(visit.model.game.id)?.card.title)
  );
}

export function BriefingCard({ session }: { session: Session }): JSX.Element {
  const { visit, knowledge } = session;
  const { level, state, tick, status } = session.run;
  const { title, things = [], body } = session.gameView.briefing(level, state);
  const seconds = bannerSeconds(session);
  if (seconds) return <Banner title={title} seconds={seconds} visit={visit} />;
  const shipped = shippedOf(visit.activity.value);
  const isOffered = visit.offered.value;
  const isFirst = tick === 0 || isOffered;
  const news = isOffered ? [] : things.filter(({ id }) => !knowledge.has(id)).slice(0, MOST_NEW_THINGS);
  const goOn = (): void => {
    visit.proceed();
    for (const { id } of news) knowledge.add(id);
  };
  const start = isOffered
    ? t('Resume at {time}', { time: clockTime(tick * session.field.value.secondsPerTick) })
    : t('Start');
  const footer = (
    <div class="row start-choices">
      <LeaveButton leave={session.leave} />
      <Button primary onClick={goOn}>
        {start} <GoOnPrompt />
      </Button>
      {isOffered && (
        <Button icon="retry" onClick={() => visit.startOver()}>
          {t('Start over')}
        </Button>
      )}
      {isFirst && <RunsToWatch visit={visit} />}
    </div>
  );
  const hasSwitches = isFirst && shipped?.kind === 'level';
  const labels = isOffered
    ? [t('Your unfinished run: score {score}', { score: formatCount(status.score) }), ...runLabels(visit)]
    : hasSwitches && visit.origin.value.kind === 'shipped'
      ? []
      : levelLabels(visit);
  return (
    <Menu label={t('Briefing')} onGoOn={goOn} footer={footer}>
      <header>
        <p class="eyebrow">{eyebrowOf(visit)}</p>
        <h2>{isOffered ? shownText(level.name) : title}</h2>
      </header>
      <Labels labels={labels} />
      {isFirst && level.hint && (
        <p class="hint">
          <PromptText text={shownText(level.hint)} />
        </p>
      )}
      {!isOffered && body}
      {news.length > 0 && (
        <div class="news">
          <p class="eyebrow">{tIn('things met for the first time', 'New')}</p>
          <Legend items={news} />
        </div>
      )}
      {hasSwitches && <Options visit={visit} level={shipped} />}
    </Menu>
  );
}
