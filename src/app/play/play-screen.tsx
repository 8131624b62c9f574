import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { prepareSamples } from '../../platform/audio/sampler.ts';
import { everyFrame } from '../../platform/ticker.ts';
import { Button } from '../../ui/button.tsx';
import { HoldButton } from '../../ui/hold-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazyComponent } from '../../ui/lazy-component.tsx';
import { rescueRun } from '../crash.tsx';
import { FieldView } from '../field/field-view.tsx';
import { saveDocument } from '../share/save-file.ts';
import type { Assignment } from './assignment.ts';
import { BriefingCard } from './briefing.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { playSoundtrack } from './soundtrack.ts';
import './play.css';
import { ResultMenu } from './result-menu.tsx';
import { keepSaving } from './saved-run.ts';
import type { Session } from './session.ts';
import { ViewerBar } from './viewer-bar.tsx';
import { Visit } from './visit.ts';

const Inspector = lazyComponent(async () => (await import('../inspector/index.tsx')).Inspector);
const ShareDialog = lazyComponent(async () => (await import('../share/index.tsx')).ShareDialog);
const SettingsDialog = lazyComponent(async () => (await import('../settings/index.tsx')).SettingsDialog);

/** Runs the visit for as long as the screen is up. Returns a function that ends it. */
function attend(visit: Visit, root: HTMLElement): () => void {
  const { session, assignment } = visit;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  for (const event of ['blur', 'gamepaddisconnected'])
    addEventListener(event, () => visit.pause(), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && visit.pause(), { signal });
  rescueRun.value = () => saveDocument({ kind: 'replay', recording: session.run.recording() });
  void prepareSamples(assignment.gameView.sounds ?? []);
  const stops = [
    everyFrame((seconds) => {
      session.frame(seconds);
      root.dataset.tick = String(session.run.tick);
    }),
    playSoundtrack(session),
    assignment.saveKey ? keepSaving(session, assignment.saveKey) : undefined,
  ];
  return () => {
    lifetime.abort();
    for (const stop of stops) stop?.();
    rescueRun.value = undefined;
    session.dispose();
  };
}

function announcementOf({ phase, run, gameView }: Session): string {
  if (phase.value === 'playing') return '';
  if (phase.value === 'paused') return 'Paused';
  if (phase.value === 'briefing') return gameView.briefing(run.level, run.state).title;
  const { title, text = '' } = gameView.ending(run.level, run.state);
  return `${title} ${text} Score ${run.status.score}, ${run.status.stars} of 3 stars.`;
}

function CornerButtons({ visit }: { visit: Visit }): JSX.Element {
  return visit.session.playback.value ? (
    <div class="corner-buttons">
      <Button
        icon="flask"
        label="Inspect the physics"
        pressed={visit.inspecting.value}
        onClick={() => visit.toggleInspector()}
      />
      <span data-back>
        <Button icon="close" label="Close the replay" onClick={() => visit.stopWatching()} />
      </span>
    </div>
  ) : (
    <div class="corner-buttons">
      <HoldButton action="rewind" label="Hold to rewind" class="button round">
        <Icon name="rewind" />
      </HoldButton>
      <Button icon="pause" label="Pause" onClick={() => visit.pause()} />
    </div>
  );
}

function Dialogs({ visit }: { visit: Visit }): JSX.Element | null {
  const dialog = visit.dialog.value;
  const document = useMemo(
    () => dialog?.kind === 'share' && { kind: 'replay' as const, recording: dialog.recording },
    [dialog],
  );
  const close = (): void => {
    visit.dialog.value = undefined;
  };
  if (!dialog) return null;
  return document ? (
    <ShareDialog document={document} onClose={close} />
  ) : (
    <SettingsDialog gameId={visit.session.model.game.id} onClose={close} />
  );
}

export function PlayScreen({ assignment }: { assignment: Assignment }): JSX.Element {
  const visit = useMemo(() => new Visit(assignment), []);
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => attend(visit, root.current as HTMLElement), []);
  const { session } = visit;
  const playfield = session.field.value;
  const phase = session.phase.value;
  const playback = session.playback.value;
  const rewinding = session.rewinding.value;
  return (
    <main ref={root} class="field-screen" data-phase={phase} data-tick={playfield.run.tick}>
      <h1 class="visually-hidden">{assignment.level.name}</h1>
      <p class="visually-hidden" role="status">
        {announcementOf(session)}
      </p>
      <FieldView
        playfield={playfield}
        mode={phase === 'playing' ? 'play' : 'watch'}
        bare={phase === 'briefing' && playfield.run.tick === 0}
      >
        {rewinding && (
          <p class="rewinding">
            <Icon name="rewind" filled /> Rewinding
          </p>
        )}
        {(phase === 'playing' || playback) && <CornerButtons visit={visit} />}
        {visit.inspecting.value && (phase === 'playing' || playback) && (
          <Inspector
            playfield={playfield}
            onClose={() => visit.toggleInspector()}
            watch={(run) => visit.replay(run)}
          />
        )}
        {playback && <ViewerBar visit={visit} playback={playback} />}
        {phase === 'briefing' && <BriefingCard visit={visit} />}
        {phase === 'paused' && !playback && <PauseMenu visit={visit} />}
        {(phase === 'won' || phase === 'lost') && <ResultMenu visit={visit} />}
        <Dialogs visit={visit} />
      </FieldView>
    </main>
  );
}
