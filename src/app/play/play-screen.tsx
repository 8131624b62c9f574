import { untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatCount } from '../../core/locale.ts';
import { shownText, t } from '../../core/words.ts';
import type { GameView } from '../../games/view-contract.ts';
import { findView } from '../../games/views.ts';
import { prepareSamples } from '../../platform/audio/sampler.ts';
import { saves } from '../../platform/storage/index.ts';
import { everyFrame } from '../../platform/ticker.ts';
import { Button } from '../../ui/button.tsx';
import { HoldButton } from '../../ui/hold-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazyComponent } from '../../ui/lazy-component.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { rescueRun } from '../crash.tsx';
import { FieldView } from '../field/field-view.tsx';
import { route } from '../route.ts';
import { saveDocument } from '../share/save-file.ts';
import { shippedOf } from './activity.ts';
import { BriefingCard } from './briefing.tsx';
import { onAction, pause, stopWatching, toggleInspector } from './commands.ts';
import { useLesson } from './lesson.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { playSoundtrack } from './soundtrack.ts';
import { ignoreDoubleClicks } from './stray-presses.ts';
import './play.css';
import { ResultMenu } from './result-menu.tsx';
import { Session } from './session.ts';
import { ViewerBar } from './viewer-bar.tsx';
import type { Visit } from './visit.ts';

const Inspector = lazyComponent(async () => (await import('../inspector/index.tsx')).Inspector);
const ShareDialog = lazyComponent(async () => (await import('../share/index.tsx')).ShareDialog);
const SettingsDialog = lazyComponent(async () => (await import('../settings/index.tsx')).SettingsDialog);

/** Bounds what a crash can lose. A reload or a closed tab loses nothing. */
const SAVE_EVERY_MS = 2000;

/** Keeps the visit saved until the address changes. The next screen may read the saves before this one has gone. */
function keepSaved(visit: Visit, signal: AbortSignal): () => void {
  const here = route.peek();
  const timer = setInterval(() => visit.phase.peek() === 'playing' && visit.save(), SAVE_EVERY_MS);
  const saveAtOnce = (): void => {
    visit.save();
    saves.noteLastChanges();
  };
  addEventListener('pagehide', saveAtOnce, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && saveAtOnce(), { signal });
  const stopWatchingRoute = route.subscribe((now) => now !== here && visit.close());
  return () => {
    clearInterval(timer);
    stopWatchingRoute();
    visit.close();
  };
}

/** Runs the session for as long as the screen is up. Returns a function that ends it. */
function runSession(session: Session, root: HTMLElement): () => void {
  const { visit, gameView } = session;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  for (const event of ['blur', 'gamepaddisconnected'])
    addEventListener(event, () => pause(session), { signal });
  document.addEventListener('visibilitychange', () => document.hidden && pause(session), { signal });
  ignoreDoubleClicks(root, () => session.phase.peek() === 'playing', signal);
  session.surface.controls.onPress = (action) => onAction(session, action);
  rescueRun.value = () => saveDocument({ kind: 'replay', recording: visit.recording });
  void prepareSamples(gameView.sounds ?? []);
  const stops = [
    everyFrame((seconds) => {
      session.frame(seconds);
      root.dataset.tick = String(session.run.tick);
    }),
    playSoundtrack(session),
    keepSaved(visit, signal),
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
  if (phase.value === 'paused') return t('Paused');
  if (phase.value === 'briefing') return gameView.briefing(run.level, run.state).title;
  const { title, text = '' } = gameView.ending(run.level, run.state);
  return `${title} ${text} ${t('Score {score}, {stars} of 3 stars.', { score: formatCount(run.status.score), stars: run.status.stars })}`;
}

function Opening({ session }: { session: Session }): JSX.Element | null {
  const { gameView, visit, model, field } = session;
  const { opening } = gameView;
  const isFirstLevel = shippedOf(visit.activity.value)?.entry.id === findView(model.game.id)?.card.firstLevel;
  if (!opening || !isFirstLevel) return null;
  void field.value.revision.value;
  return opening.isOver(session.run.state) ? null : (
    <div class="opening">
      <opening.Story />
    </div>
  );
}

function CornerButtons({ session }: { session: Session }): JSX.Element {
  const phase = session.phase.value;
  return (
    <div class="corner-buttons">
      <MuteButton />
      {session.playback.value && (
        <>
          <Button
            icon="flask"
            label={t('Inspect the physics')}
            pressed={session.inspecting.value}
            onClick={() => toggleInspector(session)}
          />
          <span data-back>
            <Button icon="close" label={t('Close the replay')} onClick={() => stopWatching(session)} />
          </span>
        </>
      )}
      {(phase === 'playing' || phase === 'lost') && (
        <HoldButton action="rewind" label={t('Hold to rewind')} class="button round">
          <Icon name="rewind" />
        </HoldButton>
      )}
      {phase === 'playing' && <Button icon="pause" label={t('Pause')} onClick={() => pause(session)} />}
    </div>
  );
}

function Dialogs({ session }: { session: Session }): JSX.Element | null {
  const dialog = session.dialog.value;
  const document = useMemo(
    () => dialog?.kind === 'share' && { kind: 'replay' as const, recording: dialog.recording },
    [dialog],
  );
  const close = (): void => {
    session.dialog.value = undefined;
  };
  if (!dialog) return null;
  return document && dialog.kind === 'share' ? (
    <ShareDialog document={document} snapshots={dialog.snapshots} mine={dialog.mine} onClose={close} />
  ) : (
    <SettingsDialog
      gameId={session.model.game.id}
      isOverUnsavedRun={session.visit.activity.value.kind === 'trial'}
      onClose={close}
    />
  );
}

interface PlayScreenProps {
  /** Called once the screen is shown, since a visit takes over its saved run and the address. */
  open(): Visit;
  gameView: GameView;
  leave: Session['leave'];
}

export function PlayScreen({ open, gameView, leave }: PlayScreenProps): JSX.Element {
  const session = useMemo(() => untracked(() => new Session(open(), gameView, leave)), []);
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => runSession(session, root.current as HTMLElement), []);
  const { visit } = session;
  const playfield = session.field.value;
  const phase = session.phase.value;
  const playback = session.playback.value;
  const watching = visit.watching.value;
  const lesson = useLesson(session);
  return (
    <main ref={root} class="field-screen" data-phase={phase} data-tick={playfield.run.tick}>
      <h1 class="visually-hidden">{shownText(playfield.run.level.name)}</h1>
      <p class="visually-hidden" role="status">
        {announcementOf(session)}
      </p>
      <FieldView
        playfield={playfield}
        mode={phase === 'playing' ? 'play' : 'watch'}
        bare={phase === 'briefing' && playfield.run.tick === 0}
        prompt={lesson}
        story={phase === 'playing' && <Opening session={session} />}
      >
        {session.rewinding.value && (
          <p class="rewinding">
            <Icon name="rewind" filled /> {t('Rewinding')}
          </p>
        )}
        {session.inspecting.value && (phase === 'playing' || playback) && (
          <Inspector
            playfield={playfield}
            onClose={() => toggleInspector(session)}
            watch={(run) => visit.watchRun('experiment', run)}
          />
        )}
        {playback && watching && <ViewerBar session={session} playback={playback} watching={watching} />}
        {phase === 'briefing' && <BriefingCard session={session} />}
        {phase === 'paused' && !playback && <PauseMenu session={session} />}
        {(phase === 'won' || phase === 'lost') && <ResultMenu session={session} />}
        <CornerButtons session={session} />
        <Dialogs session={session} />
      </FieldView>
    </main>
  );
}
