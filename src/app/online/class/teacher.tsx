import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Assignment, HandInRow, Person } from '../../../api/index.ts';
import { shownText, t, tIn } from '../../../core/words.ts';
import { client } from '../../../platform/online/index.ts';
import { Button } from '../../../ui/button.tsx';
import { restate } from '../../route.ts';
import { groupAddress, inviteAddress, workAddress } from '../addresses.ts';
import { AnswerStatus, useAnswer } from '../asking.tsx';
import { Code } from '../codes.tsx';
import { Question } from '../dialogs.tsx';
import { Empty, Pills } from '../frame.tsx';
import type { GroupProps } from '../membership.ts';
import './class.css';
import { LevelTable } from './level-table.tsx';
import { MissionTable } from './mission-table.tsx';
import { Overview } from './overview.tsx';
import { SetWork } from './set-work.tsx';

const REFRESH_MS = 2000;
const OVERVIEW = 'overview';

interface ClassState {
  version: number;
  assignments: Assignment[];
  students: Person[];
  handIns: HandInRow[];
}

/** While nothing has changed, the server says only that. */
async function loadClass(group: string, last: ClassState | undefined): Promise<ClassState> {
  const { version, table } = await client.call('classTable', { group, query: { since: last?.version } });
  if (!table) return last as ClassState;
  const { assignments } = await client.call('assignments', { group });
  const students = table.students.toSorted((a, b) => a.name.localeCompare(b.name));
  return { version, assignments, students, handIns: table.handIns };
}

interface WorkProps extends GroupProps {
  state: ClassState;
  assignment: Assignment;
}

/** One assignment's hand-ins, in full. */
function Work({ group, state, assignment, onChange }: WorkProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const handIns = state.students.flatMap(({ id }) =>
    state.handIns.filter((handIn) => handIn.assignment === assignment.id && handIn.player.id === id),
  );
  const missing = state.students.filter(({ id }) => !handIns.some(({ player }) => player.id === id));
  const Table = assignment.isMission ? MissionTable : LevelTable;
  return (
    <>
      {handIns.length > 0 ? (
        <Table group={group.id} assignment={assignment} handIns={handIns} />
      ) : (
        <Empty icon="clock">
          <p>{t('Nothing has been handed in yet. Each result shows here as it comes.')}</p>
        </Empty>
      )}
      {handIns.length > 0 && missing.length > 0 && (
        <p class="muted still-missing">
          {t('Nothing yet from: {names}', { names: missing.map(({ name }) => name).join(', ') })}
        </p>
      )}
      <div class="row">
        <Button icon="play" href={workAddress(group.id, assignment.id)}>
          {t('Try it yourself')}
        </Button>
        <Button icon="trash" onClick={() => setAsking(true)}>
          {t('Take it back')}
        </Button>
      </div>
      {isAsking && (
        <Question
          title={t('Take back {work}?', { work: shownText(assignment.title) })}
          yes={t('Take it back')}
          isGrave
          onYes={() => client.call('unassign', { group: group.id, assignment: assignment.id }).then(onChange)}
          onClose={() => setAsking(false)}
        >
          <p>{t('Students no longer see it, and all that they handed in for it is deleted.')}</p>
        </Question>
      )}
    </>
  );
}

export function TeacherView({ group, onChange }: GroupProps): JSX.Element {
  const answer = useAnswer<ClassState>((last) => loadClass(group.id, last), [group.id], REFRESH_MS);
  const [shown, setShown] = useState(
    new URLSearchParams(location.hash.split('?')[1]).get('work') ?? OVERVIEW,
  );
  const [isSetting, setSetting] = useState(false);
  const state = answer.value;
  const assignment = state?.assignments.find(({ id }) => id === shown);
  const isEmpty = state?.students.length === 0;
  const show = (id: string): void => {
    setShown(id);
    restate(`${groupAddress(group.id)}${id === OVERVIEW ? '' : `?work=${id}`}`);
  };
  const changed = (): void => {
    answer.refresh();
    onChange();
  };
  return (
    <div class="stack class-page">
      <section class="card row spread class-bar" aria-label={t('Class')}>
        <div>
          <p class="muted">
            {state &&
              `${t('{count, plural, one {# student} other {# students}}', { count: state.students.length })} · `}
            {group.closed ? t('Nobody new can join') : t('Code to join')}
          </p>
          {group.code && <Code code={group.code} />}
        </div>
        <div class="row">
          <Button primary={isEmpty} icon="fullscreen" href={inviteAddress(group.id)}>
            {t('Show the code')}
          </Button>
          <Button primary={!isEmpty} icon="plus" onClick={() => setSetting(true)}>
            {t('Set work')}
          </Button>
          <Button icon="flag" href="#/room/new?class">
            {t('Start a race')}
          </Button>
        </div>
      </section>
      <section class="card stack" aria-label={tIn('class', 'Work')}>
        {state && state.assignments.length > 0 && (
          <Pills
            label={t('Results of')}
            choices={[
              { id: OVERVIEW, label: t('Everything') },
              ...state.assignments.map(({ id, title }) => ({ id, label: shownText(title) })),
            ]}
            chosen={assignment?.id ?? OVERVIEW}
            onChoose={show}
          />
        )}
        <AnswerStatus answer={answer} />
        {state && assignment && (
          <Work key={assignment.id} group={group} state={state} assignment={assignment} onChange={changed} />
        )}
        {state && !assignment && <Overview {...state} group={group} onChange={changed} />}
      </section>
      {isSetting && <SetWork group={group.id} onSet={changed} onClose={() => setSetting(false)} />}
    </div>
  );
}
