import type { JSX } from 'preact';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Button } from '../../ui/button.tsx';
import { HoldButton } from '../../ui/hold-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { clockTime } from '../field/transport.tsx';
import { dailyStreak } from '../records.ts';
import { GoOnPrompt, LeaveButton, Menu } from './menu.tsx';
import { goToLevel, neighbourOf, randomSeed } from './neighbours.ts';
import './result.css';
import { CountUp, ResultStars } from './score.tsx';
import { Tools } from './tools.tsx';
import type { Visit } from './visit.ts';

const SHOW_AFTER_MS = 650;
const LOSSES_BEFORE_OFFER = 3;
const GENTLE_SPEED = 0.7;

/** The facts beside the score. */
function remarksOn(visit: Visit): string[] {
  const { run, rival, field } = visit.session;
  const { score, phase } = run.status;
  const best = visit.previousBest.value?.score;
  const lead = rival && score - rival.result.score;
  const streak = visit.assignment.dailyTime && dailyStreak();
  const counts = phase === 'won' || score > 0;
  return [
    `Time ${clockTime(run.tick * field.value.secondsPerTick)}`,
    best && (counts && score > best ? 'New best!' : `Best ${best.toLocaleString('en')}`),
    lead !== undefined &&
      (lead === 0
        ? 'Level with the ghost'
        : `${Math.abs(lead)} ${lead > 0 ? 'ahead of' : 'behind'} the ghost`),
    streak && `${streak}-day streak`,
    run.provenance.assisted && 'Assisted: kept apart in your records',
  ].filter((remark) => typeof remark === 'string');
}

function SlowerOffer({ visit }: { visit: Visit }): JSX.Element | null {
  if (visit.lossesInARow < LOSSES_BEFORE_OFFER || settings.value.gameSpeed <= GENTLE_SPEED) return null;
  const accept = (): void => {
    changeSettings({ gameSpeed: GENTLE_SPEED });
    visit.session.retry();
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

export function ResultMenu({ visit }: { visit: Visit }): JSX.Element {
  const { session, assignment } = visit;
  const { model, entry, gameView, leave, dailyTime } = assignment;
  const { level, state, status } = session.run;
  const { title, text, art, nextLabel = 'Next level' } = gameView.ending(level, state);
  const won = status.phase === 'won';
  const hasNext = won && entry && entry.world.kind !== 'endless' && neighbourOf(entry, 1);
  const retry = (): void => session.retry();
  const onward = hasNext ? { label: nextLabel, run: () => visit.goToNeighbour(1) } : leave;
  const main = won ? onward : { label: 'Retry', run: retry };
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
        {entry?.shipped.shuffled && !dailyTime && (
          <Button onClick={() => goToLevel(entry, visit.options.value, { seed: String(randomSeed()) })}>
            New layout
          </Button>
        )}
      </div>
      <Tools visit={visit} />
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
            <p class="muted remarks">{remarksOn(visit).join(' · ')}</p>
          </div>
          <SlowerOffer visit={visit} />
        </div>
      </div>
    </Menu>
  );
}
