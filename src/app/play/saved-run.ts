import { effect } from '@preact/signals';
import { hashJson } from '../../core/hash.ts';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { cloneState } from '../../core/state.ts';
import { openRecording } from '../../documents/document.ts';
import { saves } from '../../platform/storage/index.ts';
import { rulesMismatch } from '../../timeline/run.ts';
import type { Session } from './session.ts';

export interface SavedRun {
  recording: Recording;
  state?: unknown;
}

/** The address of this module changes with every build, as may the private shape of a state. */
const BUILD = import.meta.url;
const SAVE_EVERY_MS = 2000;
/** With more bodies than this, re-running from the start would keep the player waiting. */
const SNAPSHOT_FROM_BODIES = 400;

export function customLevelKey(level: LevelBase): string {
  return `custom/${hashJson(level)}`;
}

/** The unfinished run kept under `key`, if it can be played on and `fits`. */
export async function findSavedRun(
  model: GameModel,
  key: string,
  fits: (recording: Recording) => boolean,
): Promise<SavedRun | undefined> {
  const stored = await saves.progress.load(key, BUILD);
  if (!stored) return undefined;
  try {
    const { recording } = openRecording(stored.recording, [model]);
    return !rulesMismatch(model.game, recording) && fits(recording)
      ? { recording, state: stored.state }
      : undefined;
  } catch {
    await saves.progress.setAside(key);
    return undefined;
  }
}

/** Saves the run as it is played, and forgets it when it ends. Returns a function that stops this. */
export function keepSaving(session: Session, key: string): () => void {
  let savedAt = '';
  const save = (): void => {
    const { run } = session;
    if (session.playback.peek() || run.tick === 0) return;
    const recording = run.recording();
    const { result } = recording;
    if (savedAt === `${result.ticks} ${result.hash}`) return;
    savedAt = `${result.ticks} ${result.hash}`;
    const isLarge = run.game.bodies(run.state).count > SNAPSHOT_FROM_BODIES;
    if (result.outcome !== 'unfinished') void saves.progress.clear(key);
    else
      void saves.progress.save(
        key,
        recording,
        isLarge ? { build: BUILD, state: cloneState(run.state) } : undefined,
      );
  };
  const timer = setInterval(save, SAVE_EVERY_MS);
  const stopFollowing = effect(() => {
    if (session.phase.value !== 'playing') queueMicrotask(save);
  });
  addEventListener('pagehide', save);
  return () => {
    save();
    clearInterval(timer);
    stopFollowing();
    removeEventListener('pagehide', save);
  };
}
