import { effect } from '@preact/signals';
import { settings } from '../settings.ts';
import { Band } from './band.ts';
import { type Mixer, mixer } from './mixer.ts';
import { muted } from './mute.ts';
import { openRoom } from './room.ts';
import type { Mood, Tune } from './tune.ts';

const LOOKAHEAD_SECONDS = 0.3;
const SCHEDULE_EVERY_MS = 100;
const FADE_SECONDS = 0.08;

function perform({ context, music }: Mixer, tune: Tune, moodNow: () => Mood): () => void {
  const room = openRoom(music, tune);
  const band = new Band(room.input, tune);
  let level = 1;
  const fadeTo = (wanted: number): void => {
    if (wanted !== level) room.fader.gain.setTargetAtTime(wanted, context.currentTime, FADE_SECONDS);
    level = wanted;
  };
  const timer = setInterval(() => {
    const mood = muted.peek() || settings.peek().musicVolume === 0 ? 'silent' : moodNow();
    fadeTo(mood === 'silent' ? 0 : 1);
    band.playUntil(context.currentTime + LOOKAHEAD_SECONDS, mood);
  }, SCHEDULE_EVERY_MS);
  return () => {
    clearInterval(timer);
    fadeTo(0);
    setTimeout(room.close, 1000);
  };
}

/**
 * Plays a tune from the moment that sound is allowed, asking ten times a second for the mood.
 * Returns a function that fades it out.
 */
export function playTune(tune: Tune, moodNow: () => Mood = () => 'play'): () => void {
  return effect(() => (mixer.value ? perform(mixer.value, tune, moodNow) : undefined));
}
