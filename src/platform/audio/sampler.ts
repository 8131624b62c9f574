import { type Patch, pannedInto, secondsOf, synthesise, type Voicing } from './synth.ts';

const SAMPLE_HZ = 48_000;

const samples = new WeakMap<Patch, AudioBuffer>();

/** Records patches one by one, ahead of play. Synthesising one would cost a slow phone a frame. */
export async function prepareSamples(patches: readonly Patch[]): Promise<void> {
  for (const patch of patches) {
    if (samples.has(patch)) continue;
    const context = new OfflineAudioContext(1, Math.ceil(secondsOf(patch) * SAMPLE_HZ), SAMPLE_HZ);
    // Makes up for the panner, which the sample passes through again when it is played.
    synthesise(context.destination, patch, 0, { gain: Math.SQRT2 });
    samples.set(patch, await context.startRendering());
  }
}

/** Plays a patch now, from its sample if it has one. */
export function playSampled(output: AudioNode, patch: Patch, voicing: Voicing): void {
  const { context } = output;
  const buffer = samples.get(patch);
  if (!buffer) {
    synthesise(output, patch, context.currentTime, voicing);
    return;
  }
  const { gain = 1, pitch = 1, pan = 0 } = voicing;
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
  source.connect(new GainNode(context, { gain })).connect(pannedInto(output, pan));
  source.start();
}
