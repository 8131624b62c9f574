import { type Patch, pannedInto, secondsOf, synthesise, type Voicing } from './synth.ts';

/** A patch is here without a sample while that is being made. */
const samples = new WeakMap<Patch, AudioBuffer | undefined>();

async function record(patch: Patch, sampleRate: number): Promise<void> {
  const context = new OfflineAudioContext(1, Math.ceil(secondsOf(patch) * sampleRate), sampleRate);
  // Makes up for the panner, which the sample passes through again when it is played.
  synthesise(context.destination, patch, 0, { gain: Math.SQRT2 });
  samples.set(patch, await context.startRendering());
}

/** Plays a patch now. Its dozen nodes would cost a slow phone a frame, so from the second time on it is a sample. */
export function playSampled(output: AudioNode, patch: Patch, voicing: Voicing): void {
  const { context } = output;
  const buffer = samples.get(patch);
  if (buffer) {
    const { gain = 1, pitch = 1, pan = 0 } = voicing;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
    source.connect(new GainNode(context, { gain })).connect(pannedInto(output, pan));
    source.start();
    return;
  }
  synthesise(output, patch, context.currentTime, voicing);
  if (samples.has(patch)) return;
  samples.set(patch, undefined);
  setTimeout(() => record(patch, context.sampleRate));
}
