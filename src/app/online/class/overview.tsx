import type { JSX } from 'preact';
import type { Assignment, HandInRow, Person } from '../../../api/index.ts';
import { shownText, t } from '../../../core/words.ts';
import { Icon } from '../../../ui/icon.tsx';
import { handInAddress } from '../addresses.ts';
import { Empty } from '../frame.tsx';
import { MemberButton } from '../member.tsx';
import type { GroupProps } from '../membership.ts';
import { doubtsAbout, Outcome } from './outcome.tsx';
import { SaveTable, Scroller } from './table-parts.tsx';

interface OverviewProps extends GroupProps {
  assignments: Assignment[];
  students: Person[];
  handIns: HandInRow[];
}

/** Every student against every assignment. */
export function Overview({ group, onChange, assignments, students, handIns }: OverviewProps): JSX.Element {
  if (students.length === 0)
    return (
      <Empty icon="people">
        <p>{t('Nobody has joined yet. Show the code, and each student shows up here.')}</p>
      </Empty>
    );
  const byCell = new Map(handIns.map((handIn) => [`${handIn.player.id} ${handIn.assignment}`, handIn]));
  const rowOf = (student: Person): (HandInRow | undefined)[] =>
    assignments.map(({ id }) => byCell.get(`${student.id} ${id}`));
  const passes = (id: string): number =>
    handIns.filter(({ assignment, passed }) => assignment === id && passed).length;
  const cells = (): string[][] => [
    ['student', ...assignments.map(({ title }) => title)],
    ...students.map((student) => [
      student.name,
      ...rowOf(student).map((handIn) => (handIn ? (handIn.passed ? 'passed' : 'failed') : '')),
    ]),
  ];
  return (
    <>
      <Scroller>
        <thead>
          <tr>
            <th scope="col">{t('Student')}</th>
            {assignments.map(({ id, title }) => (
              <th key={id} scope="col">
                {shownText(title)}
                <small>
                  {t('{passed} of {students} passed', { passed: passes(id), students: students.length })}
                </small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {students.map((student) => (
            <tr key={student.id}>
              <th scope="row">
                <MemberButton group={group} member={student} onChange={onChange} />
              </th>
              {rowOf(student).map((handIn, column) => (
                <td key={assignments[column].id}>
                  {handIn ? (
                    <a
                      href={handInAddress(group.id, handIn.assignment, handIn.id)}
                      title={doubtsAbout(handIn).join(' ')}
                    >
                      <Outcome handIn={handIn} />
                      {doubtsAbout(handIn).length > 0 && <Icon name="flag" />}
                      <span class="visually-hidden">{doubtsAbout(handIn).join(' ')}</span>
                    </a>
                  ) : (
                    <span class="muted">–</span>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Scroller>
      {assignments.length > 0 ? (
        <SaveTable title={group.name} cells={cells} />
      ) : (
        <p class="muted">{t('Press Set work to give them a mission or a level.')}</p>
      )}
    </>
  );
}
