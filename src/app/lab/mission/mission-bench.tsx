import { untracked, useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../core/words.ts';
import type { HandIn } from '../../../games/missions.ts';
import { playSound } from '../../../platform/audio/mixer.ts';
import { saves } from '../../../platform/storage/index.ts';
import { everyFrame } from '../../../platform/ticker.ts';
import { Button } from '../../../ui/button.tsx';
import { MuteButton } from '../../../ui/mute-button.tsx';
import type { Tab } from '../../inspector/panel.tsx';
import { STAR_CHIME } from '../../sounds.ts';
import { measuringTabs } from '../bench.tsx';
import { BenchLayout, ProjectorButton } from '../bench-layout.tsx';
import type { Experiment } from '../experiment.ts';
import { Banner } from '../lesson.tsx';
import type { Assignment } from './assignment.ts';
import { HandInDialog, prepareHandIn } from './hand-in-dialog.tsx';
import { drawMisses } from './miss-marks.ts';
import { MissionTab } from './mission-tab.tsx';
import { NextMoves } from './next-moves.tsx';
import type { Role } from './role.ts';
import { stateOf } from './state.ts';
import { TaskCard } from './task-card.tsx';

const MISSION_TAB = 'mission';

interface MissionBenchProps {
  experiment: Experiment;
  assignment: Assignment;
  role: Role;
  back: JSX.Element;
  student: string;
  /** Lets someone else have a go, where a name was typed. */
  onSwitch?(): void;
}

/** Judges the run as it goes. A miss stops the clock; after a pass the craft flies on. */
function useJudge({ experiment, assignment }: MissionBenchProps): void {
  useLayoutEffect(() => {
    const { playback, painter, hands } = experiment;
    painter.extras.add((picture) => {
      const verdict = assignment.verdict.peek();
      if (verdict && !experiment.burns.isOpen.peek())
        drawMisses(picture, assignment.scene.mission.goals, verdict);
    });
    const stopSaving = hands.settled.subscribe(() => assignment.saveChanges());
    const rescue = (): void => {
      assignment.saveChanges();
      saves.noteLastChanges();
    };
    addEventListener('pagehide', rescue);
    const stopJudging = everyFrame(() => {
      const { run } = experiment.playfield;
      // A tick that a change has undone is no longer part of the run.
      const verdict = run.tick <= run.length ? assignment.judge(stateOf(experiment)) : undefined;
      if (verdict && verdict.outcome !== 'passed' && assignment.hasFlight) playback.pause();
    });
    return () => {
      stopJudging();
      stopSaving();
      removeEventListener('pagehide', rescue);
      assignment.saveChanges();
    };
  }, []);
}

/** An upright phone cannot show a miss and the mission's text too. The text stays while it is being used. */
function foldsAtMiss({ assignment, role }: MissionBenchProps): boolean {
  return (
    matchMedia('(orientation: portrait)').matches &&
    role.kind !== 'watch' &&
    assignment.scene.mission.goals.every(({ kind }) => kind !== 'measure') &&
    !document.activeElement?.matches('textarea')
  );
}

/** A mission on the bench. */
export function MissionBench(props: MissionBenchProps): JSX.Element {
  const { experiment, assignment, role, back, student, onSwitch } = props;
  const open = useSignal<string | undefined>(MISSION_TAB);
  const [handIn, setHandIn] = useState<HandIn>();
  const isHeld = role.kind === 'student' && assignment.duePrediction.value >= 0;
  const hasPassed = assignment.verdict.value?.outcome === 'passed';
  useJudge(props);
  useSignalEffect(() => {
    if (assignment.verdict.value?.outcome !== 'passed' || role.kind === 'watch') return;
    open.value = MISSION_TAB;
    untracked(() => playSound(STAR_CHIME));
  });
  useSignalEffect(() => {
    if (assignment.verdict.value?.outcome === 'failed' && open.peek() === MISSION_TAB && foldsAtMiss(props))
      open.value = undefined;
  });
  const startHandIn = (): void => {
    experiment.playback.pause();
    assignment.check(stateOf(experiment));
    void prepareHandIn(assignment, student).then(setHandIn);
  };
  const finish = (): void => {
    const { answers } = assignment.sheet.work.peek();
    const unanswered = assignment.scene.mission.steps.findIndex(
      ({ kind }, i) => kind === 'write' && !answers[i]?.trim(),
    );
    open.value = MISSION_TAB;
    if (unanswered < 0) startHandIn();
    else
      setTimeout(() =>
        document.querySelector<HTMLElement>(`[data-step="${unanswered}"] :is(textarea, input)`)?.focus(),
      );
  };
  const tabs: Tab[] = [
    {
      id: MISSION_TAB,
      label: t('Mission'),
      icon: 'bulb',
      content: (
        <MissionTab experiment={experiment} assignment={assignment} role={role}>
          {role.kind !== 'trial' && (
            <p class="mission-student muted">
              <span>{t('This is the work of {student}.', { student })}</span>
              {onSwitch && <Button onClick={onSwitch}>{t('Not you?')}</Button>}
            </p>
          )}
        </MissionTab>
      ),
    },
    ...(isHeld ? [] : measuringTabs(experiment)),
  ];
  const tools = (
    <>
      <MuteButton />
      <ProjectorButton />
      {role.kind === 'trial' && (
        <Button icon="edit" label={t('Edit')} onClick={role.onEdit}>
          <span>{t('Edit')}</span>
        </Button>
      )}
      {role.kind === 'student' && (
        <span class="hand-in-button">
          <Button primary={hasPassed} disabled={isHeld} onClick={startHandIn}>
            {t('Hand in')}
          </Button>
        </span>
      )}
    </>
  );
  return (
    <BenchLayout
      experiment={experiment}
      back={back}
      tools={tools}
      tabs={tabs}
      open={open}
      held={isHeld ? t('Make your prediction first. Then the clock can start.') : undefined}
      hasHands={role.kind !== 'watch' && assignment.scene.mission.unlocked.length > 0}
      banner={
        <>
          <TaskCard experiment={experiment} assignment={assignment}>
            {!isHeld && <NextMoves {...props} onFinish={finish} />}
          </TaskCard>
          <Banner experiment={experiment} asks={false} />
        </>
      }
    >
      {handIn && role.kind === 'student' && (
        <HandInDialog
          assignment={assignment}
          role={role}
          handIn={handIn}
          onClose={() => setHandIn(undefined)}
        />
      )}
    </BenchLayout>
  );
}
