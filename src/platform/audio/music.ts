import { effect } from '@preact/signals';
import { createRandom, nextRandom, randomIndex } from '../../core/random.ts';
import { settings } from '../settings.ts';
import { type Mixer, mixer } from './mixer.ts';
import { type Patch, synthesise } from './synth.ts';

/** A recipe for endless music. Instruments are patches written at 440 Hz; rhythms are 16 steps of `x` and `.`. */
export interface Tune {
  seed: number;
  beatsPerMinute: number;
  rootHz: number;
  /** Semitones above the root, within one octave. */
  scale: readonly number[];
  /** The scale degree that each bar's chord is built on. */
  chords: readonly number[];
  lead: Patch;
  /** The share of steps on which the lead plays. */
  leadDensity: number;
  pad?: Patch;
  bass: { patch: Patch; rhythm: string };
  drums?: readonly { patch: Patch; rhythm: string }[];
}

const STEPS_PER_BAR = 16;
const LOOKAHEAD_SECONDS = 0.4;
const SCHEDULE_EVERY_MS = 120;

function pitchOf({ rootHz, scale }: Tune, degree: number): number {
  const octave = Math.floor(degree / scale.length);
  return (rootHz / 440) * 2 ** (octave + scale[degree - octave * scale.length] / 12);
}

/** One bar of melody, as degrees above the chord: chord notes on the beats, steps between them. */
function motif(tune: Tune, variation: number): (number | undefined)[] {
  const random = createRandom(tune.seed * 1000 + variation);
  let degree = 0;
  return Array.from({ length: STEPS_PER_BAR }, (_, step) => {
    const weight = step % 4 === 0 ? 1.8 : step % 2 === 0 ? 1.2 : 0.35;
    if (nextRandom(random) > tune.leadDensity * weight) return undefined;
    degree = step % 4 === 0 ? 2 * randomIndex(random, 3) : degree + (nextRandom(random) < 0.5 ? 1 : -1);
    return degree;
  });
}

function playStep(output: AudioNode, tune: Tune, count: number, time: number): void {
  const step = count % STEPS_PER_BAR;
  const bar = Math.floor(count / STEPS_PER_BAR);
  const chord = tune.chords[bar % tune.chords.length];
  const octave = tune.scale.length;
  const note = (patch: Patch, degree: number, pan = 0): void =>
    synthesise(output, patch, time, { pitch: pitchOf(tune, chord + degree), pan });
  // Bars go A A A B, and a new A comes every eight, so that the tune is recognised but does not wear.
  const melody = motif(tune, bar % 4 === 3 ? 100 + (bar % 32) : Math.floor(bar / 8) % 4)[step];
  if (melody !== undefined) note(tune.lead, melody + octave, 0.2);
  if (tune.bass.rhythm[step] === 'x') note(tune.bass.patch, -octave);
  if (tune.pad && step === 0) for (const degree of [0, 2, 4]) note(tune.pad, degree, (degree - 2) / 4);
  for (const { patch, rhythm } of tune.drums ?? []) if (rhythm[step] === 'x') synthesise(output, patch, time);
}

function perform({ context, music }: Mixer, tune: Tune): () => void {
  const secondsPerStep = 15 / tune.beatsPerMinute;
  const fader = new GainNode(context);
  const echo = new DelayNode(context, { delayTime: 3 * secondsPerStep });
  fader.connect(music);
  fader
    .connect(new GainNode(context, { gain: 0.22 }))
    .connect(echo)
    .connect(music);
  let count = 0;
  let time = 0;
  const timer = setInterval(() => {
    if (settings.peek().musicVolume === 0) return;
    time = Math.max(time, context.currentTime + 0.02);
    for (; time < context.currentTime + LOOKAHEAD_SECONDS; time += secondsPerStep)
      playStep(fader, tune, count++, time);
  }, SCHEDULE_EVERY_MS);
  return () => {
    clearInterval(timer);
    fader.gain.setTargetAtTime(0, context.currentTime, 0.1);
    setTimeout(() => {
      fader.disconnect();
      echo.disconnect();
    }, 1500);
  };
}

/** Plays a tune from the moment that sound is allowed. Returns a function that fades it out. */
export function playTune(tune: Tune): () => void {
  return effect(() => (mixer.value ? perform(mixer.value, tune) : undefined));
}
