import { dequal } from 'dequal/lite';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatMeasure } from '../../../core/measures.ts';
import { shownText, t } from '../../../core/words.ts';
import { type GoalOf, MEASURE_OF, type Mission, quantityWords } from '../../../games/missions.ts';
import { MeasureField } from '../../../ui/measure-field.tsx';
import { Figures } from '../../inspector/body-tab.tsx';
import { ChangeList } from '../change-list.tsx';
import type { Experiment } from '../experiment.ts';
import { LessonText } from '../lesson.tsx';
import type { Assignment } from './assignment.ts';
import type { Role } from './role.ts';
import { stateOf } from './state.ts';
import { Steps } from './steps.tsx';

/** What an attempt can hold. */
const LARGEST_MEASUREMENT = 1e300;

interface Props {
  experiment: Experiment;
  assignment: Assignment;
  role: Role;
}

/** Which controls this mission is done with. */
function howToWords({ unlocked }: Mission): string[] {
  if (unlocked.length === 0)
    return [
      t('Press Play and watch the clock. Body shows distances, View has a ruler, and Plots draws a graph.'),
    ];
  const sentences = unlocked.flatMap(({ burn, move, weigh, atStartOnly, ...entry }) => {
    const body = shownText(entry.body);
    return [
      move && t('Drag {body} to move it.', { body }),
      weigh && t('Choose {body} and slide its mass, or press Set to type one.', { body }),
      burn &&
        atStartOnly &&
        t('Drag the green v of {body}, or press Set to type a speed and a direction.', { body }),
      burn && !atStartOnly && t('Press Plan, then pull the arrows of the burn and slide it along the path.'),
    ];
  });
  return [...new Set([...sentences.filter((sentence) => sentence !== false), t('Then press Play.')])];
}

/** The unit must not hint at the answer, so it follows the size of the view and not of the right number. */
function typicalOf({ hands, inspection }: Experiment, { quantity }: GoalOf<'measure'>): number {
  const { camera } = inspection.playfield.surface.viewport;
  const time = (hands.freedom.lastTick * hands.level.step) / 4;
  const length = hands.level.view.span / 2 || camera.height / camera.scale / 2;
  const sizes: Record<string, number> = {
    time,
    length,
    speed: hands.usualSpeed,
    acceleration: hands.usualSpeed / time,
  };
  return sizes[MEASURE_OF[quantity]] ?? 1;
}

function Measurement({
  experiment,
  assignment,
  goal,
  index,
}: Props & { goal: GoalOf<'measure'>; index: number }): JSX.Element {
  const [typical] = useState(() => typicalOf(experiment, goal));
  const [unreadable, setUnreadable] = useState<string>();
  return (
    <MeasureField
      label={quantityWords(goal)}
      units={experiment.inspection.units}
      measure={MEASURE_OF[goal.quantity]}
      typical={typical}
      value={assignment.sheet.work.value.measurements[index] ?? unreadable}
      onChange={(value) => assignment.measure(index, Math.abs(value) <= LARGEST_MEASUREMENT ? value : null)}
      onUnreadable={(text) => {
        setUnreadable(text);
        assignment.measure(index, null);
      }}
    />
  );
}

function Measurements(props: Props): JSX.Element | null {
  const { experiment, assignment, role } = props;
  const { measurements, checked } = assignment.sheet.work.value;
  const asked = assignment.scene.mission.goals.flatMap((goal, index) =>
    goal.kind === 'measure' ? { goal, index } : [],
  );
  if (asked.length === 0) return null;
  if (role.kind === 'watch') {
    const rows = asked.map(({ goal, index }): [string, string] => {
      const value = measurements[index];
      const given =
        typeof value === 'number' &&
        formatMeasure(experiment.inspection.units, MEASURE_OF[goal.quantity], value, 4);
      return [quantityWords(goal), given || t('No answer.')];
    });
    return <Figures title={t('Measured')} rows={rows} />;
  }
  const check = (event: Event): void => {
    event.preventDefault();
    assignment.check(stateOf(experiment));
  };
  return (
    <form class="lesson-question stack" onSubmit={check}>
      {asked.map((each) => (
        <Measurement key={each.index} {...props} {...each} />
      ))}
      <button type="submit" class="button" aria-disabled={dequal(measurements, checked)}>
        {t('Check my answer')}
      </button>
    </form>
  );
}

/** The mission's text, its questions and, once it is passed, the theory behind it. */
export function MissionTab(props: Props & { children: ComponentChildren }): JSX.Element {
  const { experiment, assignment, role, children } = props;
  const { mission, notice, question } = assignment.scene;
  const { pass, answers } = assignment.sheet.work.value;
  // The note would answer the written questions.
  const hasFinished = pass && mission.steps.every(({ kind }, i) => kind === 'read' || answers[i]?.trim());
  return (
    <>
      {[notice, question].map((text) => text && <LessonText key={text} text={text} />)}
      <Steps assignment={assignment} readOnly={role.kind === 'watch'} waits={role.kind === 'student'}>
        {role.kind !== 'watch' && <p class="muted">{howToWords(mission).join(' ')}</p>}
        <Measurements {...props} />
      </Steps>
      {role.kind === 'watch' && <ChangeList experiment={experiment} />}
      {hasFinished && role.kind === 'student' && mission.teacherNote && (
        <details class="mission-theory">
          <summary>{t('Why it works')}</summary>
          <LessonText text={mission.teacherNote} />
        </details>
      )}
      {children}
    </>
  );
}
