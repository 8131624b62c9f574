import type { Layer, Patch } from '../../../platform/audio/synth.ts';

/** A struck bar: a pure note with a brief bright overtone. */
function chime(hz: number, delaySeconds = 0, gain = 0.22): Layer[] {
  return [
    { wave: 'sine', hz, gain, seconds: 0.42, delaySeconds },
    { wave: 'sine', hz: hz * 4, gain: gain * 0.3, seconds: 0.07, delaySeconds },
  ];
}

function chirp(hz: number, endHz: number, delaySeconds = 0): Layer {
  return { wave: 'sine', hz, endHz, gain: 0.13, seconds: 0.08, attackSeconds: 0.012, delaySeconds };
}

export const SOUNDS = {
  launch: [
    { wave: 'triangle', hz: 170, endHz: 520, gain: 0.32, seconds: 0.16 },
    { wave: 'noise', hz: 700, endHz: 2600, gain: 0.3, seconds: 0.3, attackSeconds: 0.03 },
    chirp(1700, 2700, 0.06),
    chirp(2000, 3200, 0.16),
  ],
  crash: [
    { wave: 'sine', hz: 150, endHz: 42, gain: 0.7, seconds: 0.3 },
    { wave: 'noise', hz: 1100, endHz: 180, gain: 0.5, seconds: 0.26 },
    { wave: 'triangle', hz: 2300, gain: 0.1, seconds: 0.14 },
    chirp(2300, 1100, 0.14),
  ],
  swallowed: [
    { wave: 'sawtooth', hz: 520, endHz: 30, gain: 0.3, seconds: 0.6, lowpassHz: 900 },
    { wave: 'noise', hz: 2400, endHz: 90, gain: 0.3, seconds: 0.5 },
  ],
  lost: [
    { wave: 'sine', hz: 900, endHz: 260, gain: 0.18, seconds: 0.5, attackSeconds: 0.04 },
    { wave: 'triangle', hz: 450, endHz: 130, gain: 0.1, seconds: 0.5, attackSeconds: 0.04 },
  ],
  bounce: [
    { wave: 'sine', hz: 130, endHz: 430, gain: 0.5, seconds: 0.24 },
    { wave: 'triangle', hz: 260, endHz: 700, gain: 0.16, seconds: 0.16, delaySeconds: 0.03 },
    { wave: 'noise', hz: 500, gain: 0.15, seconds: 0.04 },
  ],
  warp: [
    { wave: 'sine', hz: 1300, endHz: 200, gain: 0.25, seconds: 0.13 },
    {
      wave: 'sawtooth',
      hz: 200,
      endHz: 1500,
      gain: 0.14,
      seconds: 0.26,
      delaySeconds: 0.08,
      lowpassHz: 2200,
    },
    { wave: 'noise', hz: 3000, endHz: 7000, gain: 0.1, seconds: 0.3 },
  ],
  eat: [
    { wave: 'noise', hz: 2400, endHz: 900, gain: 0.3, seconds: 0.06 },
    ...chime(880, 0.02),
    ...chime(1320, 0.08),
  ],
  pass: [...chime(660), ...chime(990, 0.05)],
  nearMiss: [
    { wave: 'noise', hz: 3200, endHz: 500, gain: 0.4, seconds: 0.28, attackSeconds: 0.04 },
    chirp(1500, 2900, 0.1),
  ],
  perch: [
    { wave: 'noise', hz: 900, gain: 0.25, seconds: 0.1 },
    ...chime(523),
    ...chime(784, 0.09),
    chirp(2100, 2800, 0.2),
  ],
  feast: [
    ...[0, 0.1].map(
      (delaySeconds): Layer => ({
        wave: 'noise',
        hz: 1900,
        endHz: 700,
        gain: 0.4,
        seconds: 0.07,
        delaySeconds,
      }),
    ),
    ...[523, 659, 784, 1047].flatMap((hz, i) => chime(hz, 0.08 * i + 0.05)),
    chirp(2200, 3300, 0.42),
    chirp(2500, 3700, 0.52),
  ],
  ready: [chirp(1300, 1900)],
  tick: [{ wave: 'triangle', hz: 1500, gain: 0.04, seconds: 0.015 }],
} satisfies Record<string, Patch>;
