import { clamp } from '../../core/geometry.ts';
import { createRandom, randomBetween } from '../../core/random.ts';

/** One strand of a sound. */
export interface Layer {
  /** `noise` is band-passed around `hz`. */
  wave: Exclude<OscillatorType, 'custom'> | 'noise';
  hz: number;
  /** The pitch glides here. */
  endHz?: number;
  /** From 0 to 1. */
  gain: number;
  seconds: number;
  attackSeconds?: number;
  delaySeconds?: number;
  /** Dulls a bright wave above this frequency. */
  lowpassHz?: number;
  /** The dulling glides here. */
  lowpassEndHz?: number;
  /** Blown or bowed: it keeps sounding for the voicing's `heldSeconds` before it dies away. */
  held?: boolean;
  vibratoCents?: number;
}

export type Patch = readonly Layer[];

export interface Voicing {
  gain?: number;
  /** Multiplies every frequency. */
  pitch?: number;
  /** From −1 (left) to 1 (right). */
  pan?: number;
  heldSeconds?: number;
}

const SILENCE = 1e-4;
const USUAL_ATTACK_SECONDS = 0.004;
const NOISE_HZ = 48_000;
const HELD_LEVEL = 0.7;
const VIBRATO_HZ = 5.3;

let noise: AudioBuffer | undefined;

/** One second of noise, which any context can play. */
export function whiteNoise(): AudioBuffer {
  if (!noise) {
    // Seeded, since the hall's echo is made of it, and each draw makes some notes louder than others.
    const random = createRandom(1);
    noise = new AudioBuffer({ length: NOISE_HZ, sampleRate: NOISE_HZ });
    noise.copyToChannel(
      new Float32Array(NOISE_HZ).map(() => randomBetween(random, -1, 1)),
      0,
    );
  }
  return noise;
}

export function secondsOf(patch: Patch): number {
  return Math.max(
    ...patch.map(
      ({ delaySeconds = 0, attackSeconds = USUAL_ATTACK_SECONDS, seconds }) =>
        delaySeconds + attackSeconds + seconds,
    ),
  );
}

export function pannedInto(output: AudioNode, pan: number): AudioNode {
  const panner = new StereoPannerNode(output.context, { pan: clamp(pan, -1, 1) });
  panner.connect(output);
  return panner;
}

function sourceOf(
  context: BaseAudioContext,
  wave: Layer['wave'],
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator];
  }
  const hiss = new AudioBufferSourceNode(context, { buffer: whiteNoise(), loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.9 });
  hiss.connect(band);
  return [hiss, band];
}

/** Vibrato grows as a note is held, as a singer's does. */
function waver(
  detune: AudioParam,
  context: BaseAudioContext,
  cents: number,
  start: number,
  end: number,
): void {
  const wave = new OscillatorNode(context, { frequency: VIBRATO_HZ });
  const depth = new GainNode(context, { gain: 0 });
  depth.gain.setTargetAtTime(cents, start, 0.2);
  wave.connect(depth).connect(detune);
  wave.start(start);
  wave.stop(end);
}

function dulled(tone: AudioNode, { lowpassHz, lowpassEndHz }: Layer, start: number, end: number): AudioNode {
  if (!lowpassHz) return tone;
  const filter = new BiquadFilterNode(tone.context, { frequency: lowpassHz });
  if (lowpassEndHz) {
    // Working the filter out afresh for every sample would cost more than all the rest.
    filter.frequency.automationRate = 'k-rate';
    filter.frequency.setValueAtTime(lowpassHz, start).exponentialRampToValueAtTime(lowpassEndHz, end);
  }
  return tone.connect(filter);
}

/** Schedules a patch into `output`, starting at `time` on its context's clock. */
export function synthesise(
  output: AudioNode,
  patch: Patch,
  time: number,
  { gain = 1, pitch = 1, pan = 0, heldSeconds = 0 }: Voicing = {},
): void {
  const { context } = output;
  const audible = (hz: number): number => Math.min(hz * pitch, context.sampleRate / 2);
  const panner = pannedInto(output, pan);
  for (const layer of patch) {
    const start = time + (layer.delaySeconds ?? 0);
    const peak = start + (layer.attackSeconds ?? USUAL_ATTACK_SECONDS);
    const release = layer.held ? Math.max(peak, start + heldSeconds) : peak;
    const end = release + layer.seconds;
    const loudest = Math.max(SILENCE, layer.gain * gain);
    const [source, tone] = sourceOf(context, layer.wave);
    tone.frequency.setValueAtTime(audible(layer.hz), start);
    if (layer.endHz) tone.frequency.exponentialRampToValueAtTime(audible(layer.endHz), end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(loudest, peak);
    if (release > peak) envelope.gain.linearRampToValueAtTime(HELD_LEVEL * loudest, release);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    if (layer.vibratoCents) waver(tone.detune, context, layer.vibratoCents, start, end);
    dulled(tone, layer, start, end).connect(envelope).connect(panner);
    source.start(start);
    source.stop(end);
  }
}
