import type { JSX } from 'preact';
import { type Mark, type MissionScene, rowsOf } from '../../../games/missions.ts';
import { ClassTable } from '../../marking/class-table.tsx';
import { AnswerStatus } from '../asking.tsx';
import { useAssignedLevel } from './assigned-level.ts';
import type { WorkTableProps } from './table-parts.tsx';

/** The marking table, over the marks that the server has given. */
export function MissionTable({ group, assignment, handIns }: WorkTableProps): JSX.Element {
  const answer = useAssignedLevel(group, assignment.id);
  const scene = answer.value as MissionScene | undefined;
  if (!scene) return <AnswerStatus answer={answer} />;
  const marks = handIns.map(({ mark }) => mark as Mark);
  return <ClassTable scene={scene} rows={rowsOf(scene, marks)} />;
}
