import { whiteNoise } from './synth.ts';
import type { Tune } from './tune.ts';

const REVERB_SECONDS = 1.3;
/** Leaves room for the drums of a boss. */
const MUSIC_LEVEL = 0.8;

const echoes = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Dull noise that dies away, different for each ear, is how a hall answers a clap. */
function hallEcho(context: BaseAudioContext): AudioBuffer {
  let echo = echoes.get(context);
  if (!echo) {
    const length = Math.round(REVERB_SECONDS * context.sampleRate);
    const noise = whiteNoise().getChannelData(0);
    echo = context.createBuffer(2, length, context.sampleRate);
    for (const ear of [0, 1]) {
      const samples = echo.getChannelData(ear);
      for (let i = 0, dulled = 0; i < length; i++) {
        dulled += 0.35 * (noise[(i + 9973 * ear) % noise.length] - dulled);
        samples[i] = dulled * (1 - i / length) ** 3;
      }
    }
    echoes.set(context, echo);
  }
  return echo;
}

export interface Room {
  input: AudioNode;
  fader: GainNode;
  close(): void;
}

function throughHall(input: AudioNode, output: AudioNode): void {
  const { context } = input;
  input.connect(output);
  input
    .connect(new ConvolverNode(context, { buffer: hallEcho(context) }))
    .connect(new GainNode(context, { gain: 0.9 }))
    .connect(output);
}

/** Returns the static, which begins as the sweep of a dial and has to be stopped. */
function throughRadio(input: AudioNode, output: AudioNode): AudioBufferSourceNode {
  const { context } = input;
  const speaker = new BiquadFilterNode(context, { type: 'highpass', frequency: 170, Q: 2 });
  speaker.connect(new BiquadFilterNode(context, { frequency: 3400, Q: 3 })).connect(output);
  throughHall(input, speaker);
  const hiss = new AudioBufferSourceNode(context, { buffer: whiteNoise(), loop: true });
  const dial = new BiquadFilterNode(context, { type: 'bandpass', frequency: 400, Q: 5 });
  const level = new GainNode(context, { gain: 0.2 });
  dial.frequency.setTargetAtTime(2600, context.currentTime, 0.3);
  level.gain.setTargetAtTime(0.008, context.currentTime + 0.2, 0.15);
  hiss.connect(dial).connect(level).connect(speaker);
  hiss.start();
  return hiss;
}

/** Where a tune is played: a hall, which may itself be heard over the radio. */
export function openRoom(output: AudioNode, { radio }: Tune): Room {
  const input = new GainNode(output.context, { gain: MUSIC_LEVEL });
  const fader = new GainNode(output.context);
  fader.connect(output);
  const hiss = radio ? throughRadio(input, fader) : void throughHall(input, fader);
  return {
    input,
    fader,
    close() {
      hiss?.stop();
      fader.disconnect();
    },
  };
}
