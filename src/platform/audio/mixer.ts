import { effect, signal } from '@preact/signals';
import { settings } from '../settings.ts';
import { createLimiter } from './limiter.ts';
import { isMutePress, muted, toggleMute } from './mute.ts';
import { playSampled } from './sampler.ts';
import type { Patch, Voicing } from './synth.ts';

export interface Mixer {
  context: AudioContext;
  effects: GainNode;
  music: GainNode;
}

/** Loudness is heard on a curve. */
const VOLUME_CURVE = 1.5;
const PITCH_VARIATION = 0.03;
/** Copies of one sound closer together than this only add loudness. */
const SECONDS_BETWEEN_COPIES = 0.025;

/** Absent until the first gesture, since browsers allow no sound before one. */
export const mixer = signal<Mixer | undefined>();

const lastPlayed = new WeakMap<Patch, number>();

function createMixer(): Mixer {
  const context = new AudioContext();
  const limiter = createLimiter(context);
  const [effects, music] = [new GainNode(context), new GainNode(context)];
  effects.connect(limiter);
  music.connect(limiter);
  effect(() => {
    effects.gain.value = muted.value ? 0 : settings.value.effectsVolume ** VOLUME_CURVE;
    music.gain.value = muted.value ? 0 : settings.value.musicVolume ** VOLUME_CURVE;
  });
  return { context, effects, music };
}

/** Starts sound on the first gesture, and again on any gesture after the browser has stopped it. */
export function enableSound(): void {
  const wake = (): void => {
    mixer.value ??= createMixer();
    // iOS may refuse, as during a call; the next gesture tries again.
    if (mixer.value.context.state !== 'running') void mixer.value.context.resume().catch(() => {});
  };
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, wake, true);
  // On the document, so that it hears the key after a dialog has used it and before a game claims it.
  document.addEventListener('keydown', (event) => {
    if (!event.defaultPrevented && isMutePress(event)) toggleMute();
  });
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) void mixer.value?.context.suspend().catch(() => {});
  });
}

/** Plays an effect now, a little different each time. */
export function playSound(patch: Patch, voicing: Voicing = {}): void {
  const output = mixer.peek();
  if (output?.context.state !== 'running' || muted.peek()) return;
  const now = output.context.currentTime;
  if (now - (lastPlayed.get(patch) ?? -1) < SECONDS_BETWEEN_COPIES) return;
  lastPlayed.set(patch, now);
  const pitch = (voicing.pitch ?? 1) * (1 + PITCH_VARIATION * (2 * Math.random() - 1));
  playSampled(output.effects, patch, { ...voicing, pitch });
}
