import type { JSX } from 'preact';
import { formatCount } from '../../core/locale.ts';
import { formatMeasure } from '../../core/measures.ts';
import { shownText, t } from '../../core/words.ts';
import type { SceneKit } from '../../games/scene-contract.ts';
import { Button } from '../../ui/button.tsx';
import { Unbroken } from '../inspector/unbroken.tsx';
import type { Experiment } from './experiment.ts';

interface LessonProps {
  kit: SceneKit;
  experiment: Experiment;
  onSave(): void;
}

export function LessonText({ text }: { text: string }): JSX.Element {
  return (
    <p class="lesson-text">
      <Unbroken text={shownText(text)} />
    </p>
  );
}

function MergeCount({ kit, experiment: { level, inspection } }: LessonProps): JSX.Element | null {
  const [now, atFirst] = [inspection.bodies.count, kit.bodyCount(level)].map(formatCount);
  return now === atFirst ? null : <p>{t('Bodies left: {now} of {atFirst}', { now, atFirst })}</p>;
}

export function LessonTab(props: LessonProps): JSX.Element {
  const { kit, experiment, onSave } = props;
  const { level } = experiment;
  const notice = level.notice || level.hint;
  return (
    <>
      {notice && <LessonText text={notice} />}
      {level.question && (
        <div class="lesson-question">
          <h2>{t('Try this')}</h2>
          <LessonText text={level.question} />
        </div>
      )}
      {!notice && !level.question && (
        <p class="muted">{t('To give your class a question, choose Edit, then Level.')}</p>
      )}
      <MergeCount {...props} />
      <p class="muted">
        <Unbroken text={kit.method(level)} />
      </p>
      <Button icon="download" onClick={onSave}>
        {t('Save to My levels')}
      </Button>
    </>
  );
}

/** Why the scene has stopped or is slow or, while the lesson's tab is shut, its question. */
export function Banner({
  experiment: { playfield, level, playback, inspection },
  asks,
}: {
  experiment: Experiment;
  asks: boolean;
}): JSX.Element | null {
  void playfield.revision.value;
  const { reason } = playfield.run.status;
  if (reason)
    return (
      <p class="bench-banner stopped" role="alert">
        {reason}
      </p>
    );
  const { destination, waiting } = playback;
  if (destination.value !== undefined || waiting.value)
    return (
      <p class="bench-banner busy" role="status">
        {destination.value === undefined
          ? t('One step of this scene takes a long time. Under Edit, try a shorter time step.')
          : t('Going to {time}. Press Pause to stop.', {
              time: formatMeasure(inspection.units, 'time', destination.value * playfield.secondsPerTick, 5),
            })}
      </p>
    );
  if (!asks || !level.question) return null;
  return (
    <details class="bench-banner">
      <summary>{t('Question')}</summary>
      <LessonText text={level.question} />
    </details>
  );
}
