import { Band } from '../../platform/audio/band.ts';
import { createLimiter } from '../../platform/audio/limiter.ts';
import { openRoom } from '../../platform/audio/room.ts';
import { type Outcome, synthesiseSting } from '../../platform/audio/sting.ts';
import { type Patch, synthesise, type Voicing } from '../../platform/audio/synth.ts';
import type { Mood, Tune } from '../../platform/audio/tune.ts';

export const SOUND_FORMAT = { numberOfChannels: 2, sampleRate: 48_000 };
/** The mix of the default settings. */
const EFFECTS_GAIN = 0.7;
const MUSIC_GAIN = 0.35;
const FADE_OUT_SECONDS = 0.3;

/** What is heard in a clip. Times are in seconds from its start. */
export interface Cues {
  effects: { time: number; patch: Patch; voicing?: Voicing }[];
  tune?: Tune;
  /** One for each second of play. */
  moods: Mood[];
  ending?: { time: number; outcome: Outcome };
}

export function renderSound({ effects, tune, moods, ending }: Cues, seconds: number): Promise<AudioBuffer> {
  const length = Math.ceil(seconds * SOUND_FORMAT.sampleRate);
  const context = new OfflineAudioContext({ ...SOUND_FORMAT, length });
  const limiter = createLimiter(context);
  const [effectsBus, musicBus] = [EFFECTS_GAIN, MUSIC_GAIN].map((gain) => {
    const bus = new GainNode(context, { gain });
    bus.gain.setValueAtTime(gain, seconds - FADE_OUT_SECONDS).linearRampToValueAtTime(0, seconds);
    bus.connect(limiter);
    return bus;
  });
  const band = tune && new Band(openRoom(musicBus, tune).input, tune);
  const schedule = (second: number): void => {
    const isDue = ({ time }: { time: number }): boolean => Math.floor(time) === second;
    for (const { time, patch, voicing } of effects.filter(isDue))
      synthesise(effectsBus, patch, time, voicing);
    if (second < moods.length)
      band?.playUntil(Math.min(second + 1.1, ending?.time ?? seconds), moods[second]);
    if (tune && ending && isDue(ending)) synthesiseSting(effectsBus, tune, ending.outcome, ending.time);
  };
  schedule(0);
  for (let second = 1; second < seconds; second++) {
    // A note that waits costs as much as one that sounds, but Firefox cannot pause to be given more.
    if (!context.suspend) schedule(second);
    else
      void context.suspend(second).then(() => {
        schedule(second);
        return context.resume();
      });
  }
  return context.startRendering();
}
