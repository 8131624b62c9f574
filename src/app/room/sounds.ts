import type { Patch } from '../../platform/audio/synth.ts';

export const SOUNDS = {
  arrive: [
    { wave: 'sine', hz: 523, gain: 0.18, seconds: 0.25 },
    { wave: 'sine', hz: 784, gain: 0.18, seconds: 0.4, delaySeconds: 0.1 },
  ],
  ready: [{ wave: 'triangle', hz: 988, gain: 0.14, seconds: 0.18 }],
  emote: [{ wave: 'sine', hz: 660, gain: 0.12, seconds: 0.12 }],
  count: [{ wave: 'triangle', hz: 440, gain: 0.22, seconds: 0.2 }],
  go: [
    { wave: 'triangle', hz: 880, gain: 0.22, seconds: 0.55 },
    { wave: 'sine', hz: 1320, gain: 0.1, seconds: 0.45 },
  ],
} satisfies Record<string, Patch>;
