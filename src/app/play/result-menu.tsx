import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatPercent } from '../../core/locale.ts';
import { t } from '../../core/words.ts';
import { hasServer } from '../../platform/online/server.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazyComponent } from '../../ui/lazy-component.tsx';
import { clockTime } from '../field/transport.tsx';
import { dailyStreak } from '../records.ts';
import { navigate, playAddress } from '../route.ts';
import { levelPath, randomSeed, shippedOf } from './activity.ts';
import { exitOf, finaleOf, share } from './commands.ts';
import { DailyMedals } from './daily-medals.tsx';
import { comparisons, runLabels } from './labels.ts';
import { GoOnPrompt, Labels, Menu } from './menu.tsx';
import type { Session } from './session.ts';
import './result.css';
import { CountUp, ResultStars } from './score.tsx';
import { Tool, Tools } from './tools.tsx';
import type { Visit } from './visit.ts';

const OnlineResult = lazyComponent(async () => (await import('../online/result.tsx')).OnlineResult);

const SHOW_AFTER_MS = 650;
const LOSSES_BEFORE_OFFER = 3;
const GENTLE_SPEED = 0.7;

/** The facts beside the score. */
function remarksOn({ visit, run, field }: Session): string[] {
  const streak = shippedOf(visit.activity.value)?.kind === 'daily' ? dailyStreak() : 0;
  return [
    t('Time {time}', { time: clockTime(run.tick * field.value.secondsPerTick) }),
    ...comparisons(visit),
    ...(streak > 0 ? [t('{days, plural, one {#-day streak} other {#-day streak}}', { days: streak })] : []),
  ];
}

function SlowerOffer({ visit }: { visit: Visit }): JSX.Element | null {
  if (visit.lossesInARow < LOSSES_BEFORE_OFFER || settings.value.gameSpeed <= GENTLE_SPEED) return null;
  const accept = (): void => {
    changeSettings({ gameSpeed: GENTLE_SPEED });
    visit.retry();
  };
  return (
    <div class="row offer">
      <span>{t('Too fast? Stars still count.')}</span>
      <Button icon="clock" onClick={accept}>
        {t('Retry at {percent} speed', { percent: formatPercent(GENTLE_SPEED) })}
      </Button>
    </div>
  );
}

type Way = Session['leave'];

/** Next, Retry and Share, of which `main` is the bright one, with the rest behind More. */
function Choices({
  session,
  onward,
  again,
  main,
}: { session: Session } & Record<'onward' | 'again' | 'main', Way>): JSX.Element {
  const { visit, leave } = session;
  const [isOpen, setOpen] = useState(false);
  const shipped = shippedOf(visit.activity.value);
  const other = main === again ? onward : again;
  return (
    <>
      <div class="row result-choices">
        <Button primary onClick={main.run}>
          {main.label} <GoOnPrompt />
        </Button>
        <Button icon={other === again ? 'retry' : other === leave ? 'map' : 'right'} onClick={other.run}>
          {other.label}
        </Button>
        <Button icon="link" onClick={() => share(session)}>
          {t('Share')}
        </Button>
        <button type="button" class="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon name={isOpen ? 'up' : 'down'} /> {t('More')}
        </button>
      </div>
      {/* A gamepad's B leaves, whether or not More is open. */}
      <span data-back hidden>
        <button type="button" onClick={leave.run} />
      </span>
      {isOpen && (
        <Tools session={session}>
          {onward !== leave && <Tool icon="map" label={leave.label} onClick={leave.run} />}
          {shipped?.kind === 'level' && shipped.entry.shipped.shuffled && (
            <Tool
              icon="plus"
              label={t('Shuffle')}
              onClick={() => navigate(playAddress(levelPath(shipped.entry, shipped.options, randomSeed())))}
            />
          )}
        </Tools>
      )}
    </>
  );
}

export function ResultMenu({ session }: { session: Session }): JSX.Element {
  const { visit, model, gameView, leave, knowledge } = session;
  const { level, state, status } = session.run;
  const { title, text, art, nextLabel } = gameView.ending(level, state);
  const won = status.phase === 'won';
  useEffect(() => {
    // Whatever was in a level that has been won is no longer new.
    if (won) for (const { id } of gameView.briefing(level, state).things ?? []) knowledge.add(id);
  }, []);
  const next = exitOf(session, 'next');
  const onward =
    finaleOf(session) ?? (next ? { ...next, label: won ? (nextLabel ?? next.label) : t('Next') } : leave);
  const again = { label: visit.isOutdated ? t('Today’s challenge') : t('Retry'), run: () => visit.retry() };
  const main = won ? onward : again;
  const stars = model.starFeats?.(level, state) ?? [0, 1, 2].map((star) => ({ earned: star < status.stars }));
  const footer = <Choices session={session} onward={onward} again={again} main={main} />;
  return (
    <Menu label={t('Result')} delayMs={SHOW_AFTER_MS} onGoOn={main.run} footer={footer}>
      <div class="result">
        {art && <div class="ending-art">{art}</div>}
        <div class="result-facts">
          <header>
            <h2>{title}</h2>
            {text && <p class="muted">{text}</p>}
          </header>
          {(won || status.stars > 0) && (
            <ResultStars stars={stars} chime={Boolean(gameView.music?.tuneOf(session.run.level))} />
          )}
          <div class="result-figures">
            {(won || status.score > 0) && <CountUp to={status.score} />}
            <p class="muted remarks">{remarksOn(session).join(' · ')}</p>
          </div>
          <DailyMedals visit={visit} />
          <Labels labels={runLabels(visit)} />
          {hasServer.value && <OnlineResult visit={visit} />}
          <SlowerOffer visit={visit} />
        </div>
      </div>
    </Menu>
  );
}
