import { t } from '../../core/words.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { showToast } from '../../ui/toasts.tsx';
import { finaleAfter } from '../rewards/finale-link.ts';
import { navigate, playAddress } from '../route.ts';
import { abridged } from '../share/abridge.ts';
import type { Exit, Session } from './session.ts';

/** What the player can ask of the play screen, by whichever key, button or menu. */

/** Plays the player's own run from its start. */
export function replay(session: Session): void {
  session.visit.watchOwn();
  session.field.value.seek(0);
  session.playback.value?.toggle();
}

export async function watchSolution({ visit, model, run }: Session): Promise<void> {
  const origin = visit.origin.value;
  const entry = origin.kind === 'shipped' ? origin.entry : undefined;
  const { findSolution } = await import('../solver/index.ts');
  const solution = await findSolution(model, run.level, run.seed, entry?.shipped.slug);
  if (!solution) return;
  if (solution.status.phase !== 'won' && entry?.world.kind !== 'endless')
    showToast({ text: t('The bot could not win this one, but you might. Here is its best try.') });
  visit.watchRun('solution', solution);
}

export function share(session: Session): void {
  const { run, model, visit } = session;
  const { tick } = run;
  const subject = visit.watching.value?.subject ?? 'own';
  pause(session);
  // The viewer may be anywhere in the run, and the link is to hold all of it.
  run.seek(subject === 'own' ? visit.recording.result.ticks : run.length);
  const recording = abridged(model, run.recording(), run.status.stage);
  run.seek(tick);
  session.dialog.value = {
    kind: 'share',
    recording,
    snapshots: run.keptSnapshots(),
    mine: ['own', 'best', 'earlier-best'].includes(subject),
  };
}

export function toggleInspector(session: Session): void {
  session.inspecting.value = !session.inspecting.value;
  if (session.inspecting.value && !session.playback.value) session.visit.watchOwn();
}

export function pause({ visit, playback, inspecting, phase }: Session): void {
  if (playback.value) playback.value.playing.value = false;
  else if (inspecting.value && phase.value === 'playing') visit.watchOwn();
  else visit.pause();
}

export function stopWatching(session: Session): void {
  session.inspecting.value = false;
  session.visit.stopWatching();
}

/** Between two stages, with a title that goes away by itself. */
export function bannerSeconds({ phase, run, visit, gameView }: Session): number | undefined {
  const isBetweenStages = phase.value === 'briefing' && run.tick > 0 && !visit.offered.value;
  return isBetweenStages ? gameView.briefing(run.level, run.state).bannerSeconds : undefined;
}

/** The way on from a win that ends a world. */
export function finaleOf({ visit }: Session): Session['leave'] | undefined {
  const origin = visit.origin.value;
  const counts = visit.phase.value === 'won' && visit.activity.value.kind !== 'trial';
  const finale = counts && origin.kind === 'shipped' && finaleAfter(origin.entry, origin.options);
  return finale ? { label: finale.label, run: () => navigate(finale.address) } : undefined;
}

/** Where an exit leads, if anywhere. */
export function exitOf({ visit, leave }: Session, exit: Exit): Session['leave'] | undefined {
  if (exit === 'leave') return leave;
  const neighbour = visit.neighbour(exit === 'next' ? 1 : -1);
  const label = exit === 'next' ? t('Next level') : t('Previous level');
  return neighbour && { label, run: () => navigate(playAddress(neighbour.path)) };
}

/** In mid-run a stray key must not end the game: the first press pauses on that choice, and a second takes it. */
function askToExit(session: Session, exit: Exit): void {
  const { visit, phase, playback } = session;
  const way = exitOf(session, exit);
  const isRunning = phase.value === 'playing' || bannerSeconds(session) !== undefined;
  const isPaused = phase.value === 'paused' && !playback.value;
  if (!way) return;
  if (isRunning || (isPaused && session.exit.value !== exit)) {
    visit.hold();
    visit.pause();
    session.exit.value = exit;
  } else if (isPaused || exit !== 'leave') way.run();
}

function togglePause(session: Session): void {
  if (session.playback.value) stopWatching(session);
  else if (session.phase.value === 'paused') session.visit.proceed();
  else if (bannerSeconds(session)) session.visit.hold();
  else pause(session);
}

/** An iPhone has no fullscreen, and an iframe may refuse it; the layout fills the window anyway. */
function toggleFullscreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

export function onAction(session: Session, action: string): void {
  if (session.dialog.value) return;
  if (action === 'pause') togglePause(session);
  else if (action === 'retry') session.visit.retry();
  else if (action === 'next' || action === 'previous' || action === 'leave') askToExit(session, action);
  else if (action === 'inspect') toggleInspector(session);
  else if (action === 'backdrop') changeSettings({ backdrop: !settings.value.backdrop });
  else if (action === 'fullscreen') toggleFullscreen();
}
