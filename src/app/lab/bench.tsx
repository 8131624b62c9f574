import { useSignal, useSignalEffect } from '@preact/signals';
import { dequal } from 'dequal/lite';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t, tIn } from '../../core/words.ts';
import type { GameDocument } from '../../documents/document.ts';
import type { SceneLevel, SceneView } from '../../games/scene-contract.ts';
import { Button } from '../../ui/button.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { BodyTab } from '../inspector/body-tab.tsx';
import type { Tab } from '../inspector/panel.tsx';
import { PlotsTab } from '../inspector/plots-tab.tsx';
import { TAB_HEADS } from '../inspector/tab-heads.ts';
import { ViewTab } from '../inspector/view-tab.tsx';
import { ShareDialog } from '../share/index.tsx';
import { BenchLayout, ProjectorButton } from './bench-layout.tsx';
import { Changes } from './changes.ts';
import type { Experiment, Lab } from './experiment.ts';
import { fullFreedom } from './hands.ts';
import { keepChanges, keptChanges } from './kept-changes.ts';
import { Banner, LessonTab } from './lesson.tsx';
import { Opening } from './opening.tsx';
import { RaceTab } from './race-tab.tsx';
import { Recorder } from './recorder.tsx';
import { TableTab } from './table-tab.tsx';

export interface BenchProps {
  lab: Lab;
  level: SceneLevel;
  /** Where the user left the camera, the overlays and the tabs on the last visit. */
  left?: { view: SceneView; tab: string | undefined };
  /** `changed` is the scene as hands have left it, if they have touched it. */
  onLeave(left: NonNullable<BenchProps['left']>, changed?: SceneLevel): void;
  onEdit(): void;
  /** Keeps the scene, as it is changed and shown, among My levels. */
  onSave(shown: SceneLevel): void;
}

/** The tabs that read and show a scene. */
export function measuringTabs(experiment: Experiment): Tab[] {
  const { inspection } = experiment;
  return [
    {
      ...TAB_HEADS.body,
      content: <BodyTab inspection={inspection} chooser={<Recorder inspection={inspection} />} />,
    },
    { ...TAB_HEADS.view, content: <ViewTab inspection={inspection} /> },
    {
      ...TAB_HEADS.plots,
      content: (
        <PlotsTab
          inspection={inspection}
          csvSource={() => experiment.level}
          goTo={(tick) => experiment.playback.goTo(tick)}
        />
      ),
    },
    {
      id: 'Table',
      label: tIn('of measurements', 'Table'),
      icon: 'table',
      content: <TableTab inspection={inspection} />,
    },
  ];
}

function firstTab({ level, left }: BenchProps): string | undefined {
  return left ? left.tab : level.notice || level.question ? 'Lesson' : 'Body';
}

function Ready(props: BenchProps & { experiment: Experiment }): JSX.Element {
  const { lab, level, experiment, onEdit, onLeave, onSave } = props;
  const { inspection, hands } = experiment;
  const open = useSignal(firstTab(props));
  const [shared, setShared] = useState<GameDocument>();
  const isChanged = (): boolean => !dequal(experiment.level.impulses, level.impulses);
  const asShown = (): SceneLevel =>
    isChanged() ? hands.kit.foldedIntoStart(experiment.asShown()) : experiment.asShown();
  useSignalEffect(() => {
    const { impulses } = hands.settled.value;
    if (isChanged() || history.state?.changedByHand)
      keepChanges(lab, level, isChanged() ? impulses : undefined);
  });
  useLayoutEffect(
    () => () => {
      const tab = tabs.find(({ id }) => id === open.peek())?.id;
      onLeave({ view: inspection.currentView(), tab }, isChanged() ? asShown() : undefined);
    },
    [],
  );
  const tabs: Tab[] = [
    {
      id: 'Lesson',
      label: t('Lesson'),
      icon: 'bulb',
      content: <LessonTab kit={lab.kit} experiment={experiment} onSave={() => onSave(asShown())} />,
    },
    ...measuringTabs(experiment),
    { id: 'Race', label: t('Race'), icon: 'flag', content: <RaceTab experiment={experiment} /> },
  ];
  return (
    <BenchLayout
      experiment={experiment}
      back={<Button icon="left" label={t('All experiments')} href="#/lab" />}
      tools={
        <>
          <MuteButton />
          <ProjectorButton />
          <Button icon="edit" label={t('Edit')} onClick={onEdit}>
            <span>{t('Edit')}</span>
          </Button>
          <Button
            icon="link"
            label={t('Share')}
            onClick={() => setShared({ kind: 'level', level: asShown() })}
          >
            <span>{t('Share')}</span>
          </Button>
        </>
      }
      tabs={tabs}
      open={open}
      banner={<Banner experiment={experiment} asks={open.value !== 'Lesson'} />}
    >
      {shared && (
        <ShareDialog document={shared} onClose={() => setShared(undefined)}>
          <p class="muted">
            {t(
              'It opens paused at the start, with the question, your changes, and the camera, frame and overlays that you have now.',
            )}
          </p>
        </ShareDialog>
      )}
    </BenchLayout>
  );
}

/** Where a scene is run, changed by hand and measured. It opens paused. */
export function Bench(props: BenchProps): JSX.Element {
  const { lab, level, left, onEdit, onLeave } = props;
  const setup = useMemo(() => {
    const changes = new Changes(level.impulses);
    // As a step of undo, which leads back to the scene itself.
    changes.set(keptChanges(lab, level) ?? level.impulses);
    return { level, view: left?.view ?? level.view, freedom: fullFreedom(lab.kit.changes), changes };
  }, []);
  const hasOpened = useRef(false);
  // Changes that were kept through a reload are handed over even if the scene is left before it is laid out.
  useLayoutEffect(
    () => () => {
      const impulses = [...setup.changes.list.peek()];
      if (hasOpened.current || dequal(impulses, level.impulses)) return;
      onLeave(
        { view: setup.view, tab: firstTab(props) },
        lab.kit.changes.foldedIntoStart({ ...level, impulses }),
      );
    },
    [],
  );
  const exits = (
    <>
      <Button icon="edit" onClick={onEdit}>
        {t('Edit')}
      </Button>
      <span data-back>
        <Button href="#/lab">{t('All experiments')}</Button>
      </span>
    </>
  );
  return (
    <Opening lab={lab} setup={setup} exits={exits}>
      {(experiment) => {
        hasOpened.current = true;
        return <Ready {...props} experiment={experiment} />;
      }}
    </Opening>
  );
}
