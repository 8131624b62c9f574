import type { JSX } from 'preact';
import { COURSE } from '../../bots/course/index.ts';
import type { Step } from '../../bots/course/step.ts';
import { SECONDS_PER_TICK } from '../../core/game.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { clockTime } from '../field/transport.tsx';
import { type BotRun, isWin } from './runner.ts';
import { starterAddress, stepAddress } from './shelf.ts';
import type { Workshop } from './workshop.ts';

const timeOf = (ticks: number): string => clockTime(ticks * SECONDS_PER_TICK);

export function verdictOf({ recording, failure }: BotRun): string {
  const { outcome, score, ticks } = recording.result;
  const [time, points] = [timeOf(ticks), score.toLocaleString('en')];
  if (failure) return `The bot broke down at ${time}.`;
  if (outcome === 'unfinished') return `Stopped at ${time} with ${points} points.`;
  return outcome === 'won'
    ? `Won in ${time} with ${points} points!`
    : `Lost at ${time} with ${points} points.`;
}

export function hasJustPassed({ check }: Workshop): boolean {
  return check.value.length > 0 && check.value.every(isWin);
}

function Check({ workshop, step }: { workshop: Workshop; step: Step }): JSX.Element {
  const runs = workshop.check.value;
  const next = COURSE[COURSE.indexOf(step) + 1];
  const hasPassed = hasJustPassed(workshop);
  const words = runs.includes(undefined)
    ? `Now trying ${runs.length} layouts that your bot has never seen…`
    : !hasPassed
      ? `But it won only ${runs.filter(isWin).length} of ${runs.length} new layouts. Press a cross to watch.`
      : next
        ? `It won ${runs.length} new layouts too. Step passed!`
        : 'That was the last step! Now make a bot of your own.';
  return (
    <div class="bot-check" data-passed={hasPassed || undefined}>
      <p>{words}</p>
      <ol>
        {runs.map((played, i) => (
          <li key={i} data-won={played && String(isWin(played))}>
            <Button
              icon={!played ? 'clock' : isWin(played) ? 'check' : 'close'}
              label={
                played ? `Watch layout ${i + 1}. ${verdictOf(played)}` : `Layout ${i + 1} is still to come`
              }
              disabled={!played}
              onClick={() => played && workshop.watch(played, `New layout ${i + 1}`)}
            />
          </li>
        ))}
      </ol>
      {hasPassed && (
        <Button primary href={next ? stepAddress(next) : starterAddress(step.game)}>
          {next ? 'Next step' : 'New bot'}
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
        <p>Your bot is playing… {timeOf(progress.value)}</p>
        <Button onClick={() => workshop.stop()}>Stop</Button>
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
        <p class="muted">Press Run to watch the bot play.</p>
      )}
      {step && check.value.length > 0 && <Check workshop={workshop} step={step} />}
    </div>
  );
}
