import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { shownText, t } from '../../../core/words.ts';
import { answerWords, MAX_ANSWER_LENGTH, type Step } from '../../../games/missions.ts';
import { Labelled } from '../../../ui/labelled.tsx';
import { LessonText } from '../lesson.tsx';
import type { Assignment } from './assignment.ts';

interface AnswerProps {
  step: Step;
  text: string;
  onChange(text: string): void;
}

function Answer({ step, text, onChange }: AnswerProps): JSX.Element {
  const group = useId();
  if (step.choices.length === 0)
    return (
      <Labelled label={shownText(step.text)}>
        {(links) => (
          <textarea
            {...links}
            rows={3}
            maxLength={MAX_ANSWER_LENGTH}
            value={text}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        )}
      </Labelled>
    );
  return (
    <fieldset>
      <legend>{shownText(step.text)}</legend>
      {step.choices.map((choice, i) => (
        <label key={i} class="check">
          <input type="radio" name={group} checked={choice === text} onChange={() => onChange(choice)} />
          {shownText(choice)}
        </label>
      ))}
    </fieldset>
  );
}

function Prediction({ step, onMade }: { step: Step; onMade(text: string): void }): JSX.Element {
  const [text, setText] = useState('');
  const lockIn = (event: Event): void => {
    event.preventDefault();
    if (!text.trim()) return;
    // The form is about to go, and would take the focus with it.
    (event.currentTarget as Element).closest<HTMLElement>('.inspector-tab')?.focus();
    onMade(text.trim());
  };
  return (
    <form class="lesson-question stack" onSubmit={lockIn}>
      <h2>{t('Predict first')}</h2>
      <Answer step={step} text={text} onChange={setText} />
      <button type="submit" class="button primary" disabled={!text.trim()}>
        {t('Lock in my prediction')}
      </button>
    </form>
  );
}

interface StepsProps {
  assignment: Assignment;
  readOnly: boolean;
  /** The steps after a prediction could give it away, so they wait until it is made. */
  waits: boolean;
  /** The doing of the mission, which stands before the questions that look back on it. */
  children: ComponentChildren;
}

export function Steps({ assignment, readOnly, waits, children }: StepsProps): JSX.Element {
  const { answers } = assignment.sheet.work.value;
  const due = waits ? assignment.duePrediction.value : -1;
  const steps = assignment.scene.mission.steps.slice(0, due < 0 ? undefined : due + 1);
  const contentOf = (step: Step, i: number): JSX.Element => {
    const [text, write] = [answers[i] ?? '', (given: string): void => assignment.answer(i, given)];
    if (step.kind === 'read') return <LessonText text={step.text} />;
    if (!readOnly && step.kind === 'write') return <Answer step={step} text={text} onChange={write} />;
    if (!readOnly && !text) return <Prediction step={step} onMade={write} />;
    return (
      <>
        <p class="muted lesson-text">{shownText(step.text)}</p>
        <p class="lesson-text given-answer">{answerWords(step, text) || t('No answer.')}</p>
      </>
    );
  };
  const items = steps.map((step, i) => (
    <div key={i} data-step={i}>
      {contentOf(step, i)}
    </div>
  ));
  const closing = steps.findLastIndex(({ kind }) => kind !== 'write') + 1;
  return (
    <div class="mission-steps">
      {items.slice(0, closing)}
      {due < 0 && children}
      {items.slice(closing)}
    </div>
  );
}
