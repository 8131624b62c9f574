import type { JSX } from 'preact';
import { COURSE } from '../../bots/course/index.ts';
import type { Step } from '../../bots/course/step.ts';
import { SECONDS_PER_TICK } from '../../core/game.ts';
import { formatCount } from '../../core/locale.ts';
import { t } from '../../core/words.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { clockTime } from '../field/transport.tsx';
import { type BotRun, isWin } from './runner.ts';
import { starterAddress, stepAddress } from './shelf.ts';
import type { Workshop } from './workshop.ts';

const timeOf = (ticks: number): string => clockTime(ticks * SECONDS_PER_TICK);

export function verdictOf({ recording, failure }: BotRun): string {
  const { outcome, score, ticks } = recording.result;
  const [time, points] = [timeOf(ticks), formatCount(score)];
  if (failure) return t('The bot broke down at {time}.', { time });
  if (outcome === 'unfinished') return t('Stopped at {time} with {points} points.', { time, points });
  return outcome === 'won'
    ? t('Won in {time} with {points} points!', { time, points })
    : t('Lost at {time} with {points} points.', { time, points });
}

export function hasJustPassed({ check }: Workshop): boolean {
  return check.value.length > 0 && check.value.every(isWin);
}

function Check({ workshop, step }: { workshop: Workshop; step: Step }): JSX.Element {
  const runs = workshop.check.value;
  const next = COURSE[COURSE.indexOf(step) + 1];
  const hasPassed = hasJustPassed(workshop);
  const words = runs.includes(undefined)
    ? t('Now trying {count} layouts that your bot has never seen…', { count: runs.length })
    : !hasPassed
      ? t('But it won only {wins} of {count} new layouts. Press a cross to watch.', {
          wins: runs.filter(isWin).length,
          count: runs.length,
        })
      : next
        ? t('It won {count} new layouts too. Step passed!', { count: runs.length })
        : t('That was the last step! Now make a bot of your own.');
  return (
    <div class="bot-check" data-passed={hasPassed || undefined}>
      <p>{words}</p>
      <ol>
        {runs.map((played, i) => (
          <li key={i} data-won={played && String(isWin(played))}>
            <Button
              icon={!played ? 'clock' : isWin(played) ? 'check' : 'close'}
              label={
                played
                  ? t('Watch layout {number}. {verdict}', { number: i + 1, verdict: verdictOf(played) })
                  : t('Layout {number} is still to come', { number: i + 1 })
              }
              disabled={!played}
              onClick={() => played && workshop.watch(played, t('New layout {number}', { number: i + 1 }))}
            />
          </li>
        ))}
      </ol>
      {hasPassed && (
        <Button primary href={next ? stepAddress(next) : starterAddress(step.game)}>
          {next ? t('Next step') : t('New bot')}
        </Button>
      )}
    </div>
  );
}

/** How the run on show ended, and why. */
export function Verdict({ workshop }: { workshop: Workshop }): JSX.Element {
  const { step, check, progress, stage } = workshop;
  const { played, caption } = stage.showing.value ?? {};
  if (progress.value !== undefined)
    return (
      <div class="bot-verdict" data-outcome="playing">
        <p>{t('Your bot is playing… {time}', { time: timeOf(progress.value) })}</p>
        <Button onClick={() => workshop.stop()}>{t('Stop')}</Button>
      </div>
    );
  const outcome = !played ? 'none' : played.failure ? 'failed' : played.recording.result.outcome;
  return (
    <div class="bot-verdict" data-outcome={outcome} role="status">
      {played ? (
        <p>
          <Icon name={isWin(played) ? 'star' : 'flag'} filled />
          {caption && <span class="muted">{caption}: </span>}
          <strong>{verdictOf(played)}</strong> {played.why}
        </p>
      ) : (
        <p class="muted">{t('Press Run to watch the bot play.')}</p>
      )}
      {step && check.value.length > 0 && <Check workshop={workshop} step={step} />}
    </div>
  );
}
