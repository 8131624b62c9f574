import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { shownText, t } from '../../../core/words.ts';
import { type MissionScene, newAttempt, seedFor } from '../../../games/missions.ts';
import { Button } from '../../../ui/button.tsx';
import { SINGLE_CLICKS } from '../../editor/focus.ts';
import { restate } from '../../route.ts';
import type { Screen } from '../../screen.ts';
import type { Lab } from '../experiment.ts';
import { loadLab } from '../load-lab.ts';
import { Opening } from '../opening.tsx';
import { useProjectorTheme } from '../projector.ts';
import { Assignment } from './assignment.ts';
import { Briefing } from './briefing.tsx';
import './mission.css';
import { MissionBench } from './mission-bench.tsx';
import { type Role, TO_THE_LAB } from './role.ts';
import { setupFor } from './setup.ts';
import { scrapWorksheet, storedWorksheet, type Worksheet } from './worksheet.ts';

export type { Role } from './role.ts';

interface MissionPlayProps {
  lab: Lab;
  /** As its teacher wrote it. It is read once. */
  scene: MissionScene;
  role: Role;
}

function worksheetFor({ scene, role }: MissionPlayProps, student: string): Worksheet {
  if (role.kind === 'watch') return scrapWorksheet(role.attempt);
  if (role.kind === 'trial')
    return scrapWorksheet({ ...(role.attempt ?? newAttempt(role.seed)), seed: role.seed });
  return storedWorksheet(scene, role.member?.seed ?? seedFor(scene, student), role.member ? '' : student);
}

function Working(props: MissionPlayProps & { student: string; onSwitch?(): void }): JSX.Element {
  const { lab, scene, role, student, onSwitch } = props;
  useProjectorTheme();
  const assignment = useMemo(
    () =>
      new Assignment(scene, worksheetFor(props, student), role.kind === 'watch' ? role.attempt : undefined),
    [],
  );
  const setup = useMemo(() => setupFor(assignment, role, lab.kit.changes), []);
  assignment.onPass = role.kind === 'trial' ? role.onPass : undefined;
  useLayoutEffect(
    () => () => {
      assignment.dispose();
      if (role.kind === 'trial') role.onLeave?.(assignment.attempt);
    },
    [],
  );
  const way =
    role.kind === 'trial'
      ? { label: t('Back to the editor'), onClick: role.onEdit }
      : (role.back ?? TO_THE_LAB);
  // It appears where Start was, under the second half of a double press.
  const exit = (
    <span {...SINGLE_CLICKS}>
      <Button {...way}>{way.label}</Button>
    </span>
  );
  return (
    <Opening lab={lab} setup={setup} exits={exit}>
      {(experiment) => (
        <MissionBench
          {...{ experiment, assignment, role, student, onSwitch }}
          back={<Button icon="left" {...way} />}
        />
      )}
    </Opening>
  );
}

/** A mission, for a student, for its teacher to try, or to watch an attempt. */
export function MissionPlay(props: MissionPlayProps): JSX.Element {
  const { scene, role } = props;
  // The name stays with this step of the browser's history, so a reload or Back does not ask again.
  const [typed, setTyped] = useState<string>(history.state?.student ?? '');
  const sitDown = (student: string): void => {
    restate(location.href, { ...history.state, student });
    setTyped(student);
  };
  if (role.kind === 'watch') return <Working {...props} student={role.student} />;
  if (role.kind === 'trial') return <Working {...props} student="" />;
  if (role.member) return <Working {...props} student={role.member.name} />;
  if (!typed) return <Briefing scene={scene} onStart={sitDown} />;
  return <Working {...props} student={typed} onSwitch={() => sitDown('')} />;
}

export async function missionScreen(scene: MissionScene, role: Role = { kind: 'student' }): Promise<Screen> {
  const lab = await loadLab();
  return {
    title: shownText(scene.name),
    accent: lab.accent,
    content: <MissionPlay lab={lab} scene={scene} role={role} />,
  };
}
