import { effect, type ReadonlySignal } from '@preact/signals';
import { mixer } from '../../platform/audio/mixer.ts';
import { playTune } from '../../platform/audio/music.ts';
import { synthesiseSting } from '../../platform/audio/sting.ts';
import type { Mood } from '../../platform/audio/tune.ts';
import type { Playfield, ShownRun } from '../field/playfield.ts';
import type { Session } from './session.ts';

/** The last pop or blast is heard first. */
const STING_DELAY_SECONDS = 0.3;
const QUIET_AFTER_STING_MS = 3500;

type Heard = Pick<Session, 'gameView' | 'phase'> &
  Partial<Pick<Session, 'playback'>> & { run: ShownRun; field: ReadonlySignal<Playfield<ShownRun>> };

/** Plays the level's tune in step with the action, and a sting at its end. Returns a function that stops it. */
export function playSoundtrack(session: Heard): (() => void) | undefined {
  const { music } = session.gameView;
  const tune = music?.tuneOf(session.run.level);
  if (!music || !tune) return undefined;
  let unfinished: unknown;
  let endedMs = -Infinity;
  const stopListening = effect(() => {
    const { run, revision } = session.field.value;
    void revision.value;
    const { phase } = run.status;
    const output = mixer.peek();
    if (phase !== 'playing' && run === unfinished && output?.context.state === 'running') {
      endedMs = performance.now();
      synthesiseSting(output.effects, tune, phase, output.context.currentTime + STING_DELAY_SECONDS);
    }
    unfinished = phase === 'playing' && run;
  });
  const moodNow = (): Mood => {
    const { run, phase, playback } = session;
    if (run.status.phase !== 'playing')
      return performance.now() - endedMs < QUIET_AFTER_STING_MS ? 'silent' : 'rest';
    return phase.value === 'playing' || playback?.value?.playing.value
      ? music.moodOf(run.level, run.state)
      : 'rest';
  };
  const stopTune = playTune(tune, moodNow);
  return () => {
    stopListening();
    stopTune();
  };
}
