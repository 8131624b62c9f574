import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameDocument } from '../../documents/document.ts';
import type { SceneLevel, SceneView } from '../../games/scene-contract.ts';
import { reloadIfReachable } from '../../platform/loading.ts';
import { everyFrame } from '../../platform/ticker.ts';
import { Button } from '../../ui/button.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { FieldView } from '../field/field-view.tsx';
import { BodyTab } from '../inspector/body-tab.tsx';
import { Panel, type Tab } from '../inspector/panel.tsx';
import { PlotsTab } from '../inspector/plots-tab.tsx';
import { ViewTab } from '../inspector/view-tab.tsx';
import { ShareDialog } from '../share/index.tsx';
import { startWorker } from '../worker/index.ts';
import './bench.css';
import { Experiment, type Lab } from './experiment.ts';
import { Banner, LessonTab } from './lesson.tsx';
import { projector, toggleProjector } from './projector.ts';
import { RaceTab } from './race-tab.tsx';
import { Recorder } from './recorder.tsx';
import { TableTab } from './table-tab.tsx';
import { TimeBar } from './time-bar.tsx';

export interface BenchProps {
  lab: Lab;
  level: SceneLevel;
  /** Where the user left the camera, the overlays and the tabs on the last visit. */
  left?: { view: SceneView; tab: string | undefined };
  onLeave(left: NonNullable<BenchProps['left']>): void;
  onEdit(): void;
  /** Keeps the scene, with this view as its own, among My levels. */
  onSave(view: SceneView): void;
}

function Ready({
  lab,
  experiment,
  left,
  onEdit,
  onLeave,
  onSave,
}: BenchProps & { experiment: Experiment }): JSX.Element {
  const { playfield, inspection, painter, playback, level } = experiment;
  const root = useRef<HTMLElement>(null);
  const open = useSignal(left ? left.tab : level.notice || level.question ? 'Lesson' : 'Body');
  const [shared, setShared] = useState<GameDocument>();
  useLayoutEffect(() => {
    const stop = everyFrame((seconds) => {
      playback.frame(seconds);
      root.current?.setAttribute('data-tick', String(playfield.run.tick));
    });
    return () => {
      stop();
      onLeave({ view: inspection.currentView(), tab: open.peek() });
    };
  }, []);
  const tabs: Tab[] = [
    {
      label: 'Lesson',
      icon: 'bulb',
      content: <LessonTab kit={lab.kit} experiment={experiment} onSave={onSave} />,
    },
    {
      label: 'Body',
      icon: 'target',
      content: <BodyTab inspection={inspection} chooser={<Recorder inspection={inspection} />} />,
    },
    { label: 'View', icon: 'watch', content: <ViewTab inspection={inspection} /> },
    {
      label: 'Plots',
      icon: 'chart',
      content: (
        <PlotsTab
          inspection={inspection}
          csvSource={() => level}
          goTo={(tick) => experiment.playback.goTo(tick)}
        />
      ),
    },
    { label: 'Table', icon: 'table', content: <TableTab inspection={inspection} /> },
    { label: 'Race', icon: 'flag', content: <RaceTab experiment={experiment} /> },
  ];
  return (
    <main ref={root} class="field-screen bench" data-running={playback.playing.value}>
      <div class="bench-field">
        <FieldView playfield={playfield} mode="watch">
          <header class="bench-header">
            <span data-back>
              <Button icon="left" label="All experiments" href="#/lab" />
            </span>
            <h1>{level.name}</h1>
            <MuteButton />
            <Button icon="sun" label="Projector theme" pressed={projector.value} onClick={toggleProjector} />
            <Button icon="edit" label="Edit" onClick={onEdit}>
              <span>Edit</span>
            </Button>
            <Button
              icon="link"
              label="Share"
              onClick={() => setShared({ kind: 'level', level: experiment.asShown() })}
            >
              <span>Share</span>
            </Button>
          </header>
          <Panel inspection={inspection} painter={painter} tabs={tabs} open={open}>
            <Banner experiment={experiment} asks={open.value !== 'Lesson'} />
          </Panel>
        </FieldView>
      </div>
      <TimeBar experiment={experiment} />
      {shared && (
        <ShareDialog document={shared} onClose={() => setShared(undefined)}>
          <p class="muted">
            It opens paused at the start, with the question and with the camera, frame and overlays that you
            have now.
          </p>
        </ShareDialog>
      )}
    </main>
  );
}

/** Where a scene is run and measured. It opens paused. */
export function Bench(props: BenchProps): JSX.Element {
  const { lab, level, left, onEdit } = props;
  const [tries, setTries] = useState(0);
  const [experiment, setExperiment] = useState<Experiment | 'failed'>();
  useLayoutEffect(() => {
    const worker = startWorker();
    const opening = Experiment.open(lab, level, left?.view ?? level.view, worker);
    void opening.then((opened) => {
      setExperiment(opened ?? 'failed');
      // After an update the worker's old file is gone for good, and only a reload helps.
      if (!opened && tries > 0) void reloadIfReachable();
    });
    return () => {
      worker.stop();
      void opening.then((opened) => opened?.dispose());
    };
  }, [tries]);
  if (experiment instanceof Experiment) return <Ready {...props} experiment={experiment} />;
  return (
    <main class="field-screen bench-waiting">
      <h1>{level.name}</h1>
      <p role="status">
        {experiment
          ? 'The scene could not be started. Check your connection, then try again.'
          : `Laying out ${lab.kit.bodyCount(level).toLocaleString('en')} bodies…`}
      </p>
      <div class="row">
        {experiment && (
          <Button primary icon="retry" onClick={() => setTries(tries + 1)}>
            Try again
          </Button>
        )}
        <Button icon="edit" onClick={onEdit}>
          Edit
        </Button>
        <span data-back>
          <Button href="#/lab">All experiments</Button>
        </span>
      </div>
    </main>
  );
}
