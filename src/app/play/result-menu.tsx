import type { JSX } from 'preact';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Button } from '../../ui/button.tsx';
import { HoldButton } from '../../ui/hold-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { clockTime } from '../field/transport.tsx';
import { dailyStreak } from '../records.ts';
import { navigate, playAddress } from '../route.ts';
import { levelPath, randomSeed, shippedOf } from './activity.ts';
import { exitOf } from './commands.ts';
import { comparisons, runLabels } from './labels.ts';
import { GoOnPrompt, Labels, LeaveButton, Menu } from './menu.tsx';
import type { Session } from './session.ts';
import './result.css';
import { CountUp, ResultStars } from './score.tsx';
import { Tools } from './tools.tsx';
import type { Visit } from './visit.ts';

const SHOW_AFTER_MS = 650;
const LOSSES_BEFORE_OFFER = 3;
const GENTLE_SPEED = 0.7;

/** The facts beside the score. */
function remarksOn({ visit, run, field }: Session): string[] {
  const streak = shippedOf(visit.activity.value)?.kind === 'daily' ? dailyStreak() : 0;
  return [
    `Time ${clockTime(run.tick * field.value.secondsPerTick)}`,
    ...comparisons(visit),
    ...(streak > 0 ? [`${streak}-day streak`] : []),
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
      <span>Too fast? The physics stays the same.</span>
      <Button icon="clock" onClick={accept}>
        Retry at {GENTLE_SPEED * 100}% speed
      </Button>
    </div>
  );
}

export function ResultMenu({ session }: { session: Session }): JSX.Element {
  const { visit, model, gameView, leave } = session;
  const shipped = shippedOf(visit.activity.value);
  const { level, state, status } = session.run;
  const { title, text, art, nextLabel = 'Next level' } = gameView.ending(level, state);
  const won = status.phase === 'won';
  const next = exitOf(session, 'next');
  const retry = (): void => visit.retry();
  const onward = next ? { ...next, label: nextLabel } : leave;
  const main = won ? onward : { label: visit.isOutdated ? 'Today’s challenge' : 'Retry', run: retry };
  const stars = model.starFeats?.(level, state) ?? [0, 1, 2].map((star) => ({ earned: star < status.stars }));
  const footer = (
    <>
      <div class="row">
        {main !== leave && <LeaveButton leave={leave} />}
        {won ? (
          <Button icon="retry" onClick={retry}>
            Retry
          </Button>
        ) : (
          <HoldButton action="rewind" label="Hold to rewind" class="button">
            <Icon name="rewind" /> Rewind
          </HoldButton>
        )}
        <Button primary onClick={main.run}>
          {main.label} <GoOnPrompt />
        </Button>
        {shipped?.kind === 'level' && shipped.entry.shipped.shuffled && (
          <Button
            onClick={() => navigate(playAddress(levelPath(shipped.entry, shipped.options, randomSeed())))}
          >
            New layout
          </Button>
        )}
      </div>
      <Tools session={session} />
    </>
  );
  return (
    <Menu label="Result" delayMs={SHOW_AFTER_MS} onGoOn={main.run} footer={footer}>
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
          <Labels labels={runLabels(visit)} />
          <SlowerOffer visit={visit} />
        </div>
      </div>
    </Menu>
  );
}
