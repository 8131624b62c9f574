import type { JSX } from 'preact';
import { COURSE } from '../../bots/course/index.ts';
import type { Step } from '../../bots/course/step.ts';
import { shownText, t, tIn } from '../../core/words.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { showToast } from '../../ui/toasts.tsx';
import { SINGLE_CLICKS } from '../editor/focus.ts';
import { passedSteps, stepAddress } from './shelf.ts';
import type { Workshop } from './workshop.ts';

/** Text in which backticks enclose code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split('`').map((part, i) =>
        i % 2 ? (
          <code key={i} translate={false}>
            {part}
          </code>
        ) : (
          part
        ),
      )}
    </>
  );
}

function Steps({ current }: { current?: Step }): JSX.Element {
  return (
    <ol class="bot-list">
      {COURSE.map((step, i) => (
        <li key={step.id}>
          <a href={stepAddress(step)} aria-current={step === current ? 'step' : undefined}>
            {passedSteps.value.has(step.id) ? (
              <span class="bot-badge passed" role="img" aria-label={tIn('step of the course', 'Passed')}>
                <Icon name="check" />
              </span>
            ) : (
              <span class="bot-badge">{i + 1}</span>
            )}
            <span>
              {shownText(step.title)}
              <small>{step.idea}</small>
            </span>
          </a>
        </li>
      ))}
    </ol>
  );
}

/** The stretch of the answer that differs from the start. */
function changedLines({ start, answer }: Step): string {
  const [before, after] = [start.split('\n'), answer.split('\n')];
  const first = after.findIndex((line, i) => line !== before[i]);
  const indent = after[first].search(/\S/);
  let last = after.findLastIndex((line, i) => line !== before.at(i - after.length));
  // A closing brace that the start has too still belongs to the answer.
  if (after[last].search(/\S/) > indent) last++;
  return after
    .slice(first, last + 1)
    .map((line) => line.slice(indent))
    .join('\n');
}

function Lesson({ workshop, step }: { workshop: Workshop; step: Step }): JSX.Element {
  const replaceCode = (code: string, text: string): void => {
    const before = workshop.bot.peek().code;
    workshop.change({ code });
    workshop.pane.value = 'code';
    showToast({ text, action: { label: t('Undo'), run: () => workshop.change({ code: before }) } });
  };
  return (
    <div class="stack" {...SINGLE_CLICKS}>
      <header>
        <p class="bot-kicker">
          {t('Step {number} of {count}', { number: COURSE.indexOf(step) + 1, count: COURSE.length })}
        </p>
        <h2>{shownText(step.title)}</h2>
      </header>
      {step.explanation.map((text) => (
        <p key={text}>
          <Prose text={text} />
        </p>
      ))}
      <p class="bot-task">
        <Prose text={step.task} />
      </p>
      <div class="bot-hints">
        {step.hints.map((text, i) => (
          <details key={text}>
            <summary>{t('Hint {number}', { number: i + 1 })}</summary>
            <p>
              <Prose text={text} />
            </p>
          </details>
        ))}
        <details>
          <summary>{t('Show me the answer')}</summary>
          <pre translate={false}>{changedLines(step)}</pre>
          <Button onClick={() => replaceCode(step.answer, t('The answer is in your code.'))}>
            {tIn('the answer', 'Use it')}
          </Button>
        </details>
      </div>
      <Button icon="retry" onClick={() => replaceCode(step.start, t('The code is back as it started.'))}>
        {t('Start this step again')}
      </Button>
      <h3>{t('All steps')}</h3>
      <Steps current={step} />
    </div>
  );
}

export function CourseTab({ workshop }: { workshop: Workshop }): JSX.Element {
  if (workshop.step) return <Lesson workshop={workshop} step={workshop.step} />;
  return (
    <div class="stack">
      <h2>{t('Learn to write a bot')}</h2>
      <p>{t('A bot is code that plays the game for you. Each step needs only a line or two.')}</p>
      <Steps />
    </div>
  );
}
