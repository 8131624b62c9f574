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
}

export type Patch = readonly Layer[];

export interface Voicing {
  gain?: number;
  /** Multiplies every frequency. */
  pitch?: number;
  /** From −1 (left) to 1 (right). */
  pan?: number;
}

const SILENCE = 1e-4;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
    noises.set(context, buffer);
  }
  return buffer;
}

function sourceOf(
  context: BaseAudioContext,
  wave: Layer['wave'],
): [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator];
  }
  const hiss = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.9 });
  hiss.connect(band);
  return [hiss, band];
}

/** Schedules a patch into `output`, starting at `time` on its context's clock. */
export function synthesise(
  output: AudioNode,
  patch: Patch,
  time: number,
  { gain = 1, pitch = 1, pan = 0 }: Voicing = {},
): void {
  const { context } = output;
  const audible = (hz: number): number => Math.min(hz * pitch, context.sampleRate / 2);
  const panner = new StereoPannerNode(context, { pan: Math.max(-1, Math.min(1, pan)) });
  panner.connect(output);
  for (const layer of patch) {
    const start = time + (layer.delaySeconds ?? 0);
    const peak = start + (layer.attackSeconds ?? 0.004);
    const end = peak + layer.seconds;
    const [source, tone] = sourceOf(context, layer.wave);
    tone.frequency.setValueAtTime(audible(layer.hz), start);
    if (layer.endHz) tone.frequency.exponentialRampToValueAtTime(audible(layer.endHz), end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(Math.max(SILENCE, layer.gain * gain), peak);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    const dulled = layer.lowpassHz
      ? tone.connect(new BiquadFilterNode(context, { frequency: layer.lowpassHz }))
      : tone;
    dulled.connect(envelope).connect(panner);
    source.start(start);
    source.stop(end);
  }
}
