import type { ComponentChildren, JSX } from 'preact';
import { formatMeasure } from '../../core/measures.ts';
import { inEnglish, language, t } from '../../core/words.ts';
import { type MissionScene, marksCsv, questionsOf, type Row, unitsOf } from '../../games/missions.ts';
import { fileStem, offerFile } from '../../platform/files.ts';
import { Button } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { SINGLE_CLICKS } from '../editor/focus.ts';
import { navigate } from '../route.ts';
import './class-table.css';

const DELTA_V = 'Δv';

const OUTCOMES: Record<Row['verdict']['outcome'], [IconName, string]> = {
  passed: ['check', t('Passed')],
  failed: ['close', t('Not passed')],
  running: ['clock', t('Not finished')],
  unjudged: ['info', t('No verdict')],
};

/** What the history keeps of a run that is being watched, so that a reload shows it again. */
export interface Watched {
  watched: Pick<Row, 'student' | 'attempt'> & { scene: MissionScene };
}

function inOrderOfName(a: Row, b: Row): number {
  return a.student.localeCompare(b.student, language().locale, { numeric: true });
}

function saveCsv(scene: MissionScene, rows: readonly Row[]): void {
  const sorted = inEnglish(() => [...rows].sort(inOrderOfName));
  // Without the mark at its start, Excel garbles every accent.
  offerFile(`${fileStem(scene.name)}.marks.csv`, ['\uFEFF', marksCsv(scene, sorted)], 'text/csv');
}

interface ClassTableProps {
  scene: MissionScene;
  /** From `rowsOf`. They are shown in order of name. */
  rows: readonly Row[];
  /** More rows are on their way, so a CSV would leave some out. */
  isIncomplete?: boolean;
  /** More buttons for a row, which is given with its place in `rows`. */
  actions?(row: Row, index: number): ComponentChildren;
  /** More buttons for the whole table. */
  children?: ComponentChildren;
}

function StudentRow({
  scene,
  row,
  children,
}: Pick<ClassTableProps, 'scene' | 'children'> & { row: Row }): JSX.Element {
  const { student, attempt, verdict, reasons, flags, answers } = row;
  const [icon, outcome] = OUTCOMES[verdict.outcome];
  const questions = questionsOf(scene);
  const watch = (): void =>
    navigate('#/mark', { state: { watched: { scene, student, attempt } } satisfies Watched });
  return (
    <tr data-outcome={verdict.outcome}>
      <th scope="row">
        <bdi translate={false}>{student}</bdi>
      </th>
      <td class="class-verdict">
        <strong>
          <Icon name={icon} />
          {outcome}
        </strong>
        {reasons.length > 0 && <p>{reasons.join(' ')}</p>}
        {flags.map(({ kind, words }) => (
          <p key={kind} class="class-flag">
            <Icon name="flag" />
            {words}
          </p>
        ))}
      </td>
      <td class="class-number" data-label={DELTA_V}>
        {verdict.burns > 0 ? formatMeasure(unitsOf(scene), 'speed', verdict.deltaV) : '–'}
      </td>
      <td class="class-number" data-label={t('Tries')}>
        {attempt.tries}
      </td>
      {answers.map((answer, index) => (
        <td key={index} class="class-answer" data-label={questions[index]}>
          {answer || '–'}
        </td>
      ))}
      <td>
        <span class="class-buttons" {...SINGLE_CLICKS}>
          <Button icon="watch" label={t('Watch {student}', { student })} onClick={watch} />
          {children}
        </span>
      </td>
    </tr>
  );
}

/** A class's results in one mission: a row for each hand-in, which can be watched, and the CSV. */
export function ClassTable({ scene, rows, isIncomplete, actions, children }: ClassTableProps): JSX.Element {
  const byName = [...rows.entries()].sort(([, a], [, b]) => inOrderOfName(a, b));
  const passed = rows.filter(({ verdict }) => verdict.outcome === 'passed').length;
  const flagged = rows.filter(({ flags }) => flags.length > 0).length;
  return (
    <section class="class-results" aria-label={t('Results')}>
      <div class="row">
        <p role="status">
          <strong>{t('Passed: {passed} of {count}.', { passed, count: rows.length })}</strong>{' '}
          {flagged > 0 && t('Flagged: {flagged}.', { flagged })}
        </p>
        {children}
        <Button
          icon="download"
          disabled={isIncomplete || rows.length === 0}
          onClick={() => saveCsv(scene, rows)}
        >
          {t('Save CSV')}
        </Button>
      </div>
      <div class="class-table">
        <table>
          <thead>
            <tr>
              <th scope="col">{t('Student')}</th>
              <th scope="col">{t('Verdict')}</th>
              <th scope="col" class="class-number">
                {DELTA_V}
              </th>
              <th scope="col" class="class-number">
                {t('Tries')}
              </th>
              {questionsOf(scene).map((question, index) => (
                <th key={index} scope="col">
                  <span class="class-question" style={{ '--letters': question.length }}>
                    {question}
                  </span>
                </th>
              ))}
              <th scope="col">
                <span class="visually-hidden">{t('Buttons')}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {byName.map(([index, row]) => (
              <StudentRow key={index} scene={scene} row={row}>
                {actions?.(row, index)}
              </StudentRow>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
