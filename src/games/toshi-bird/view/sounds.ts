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

/** Short bursts of noise, one after another, as things come apart. */
function crackle(hz: number, delays: number[], gain: number): Layer[] {
  return delays.map((delaySeconds, i) => ({
    wave: 'noise',
    hz: hz * (1 + 0.35 * Math.sin(i * 2.4)),
    gain: gain / (1 + 0.4 * i),
    seconds: 0.05,
    delaySeconds,
  }));
}

function caw(hz: number, delaySeconds: number, seconds: number): Layer {
  return {
    wave: 'sawtooth',
    hz,
    endHz: hz * 0.62,
    gain: 0.17,
    seconds,
    attackSeconds: 0.015,
    delaySeconds,
    lowpassHz: 2600,
    vibratoCents: 90,
  };
}

const BOOM: Layer[] = [
  { wave: 'sine', hz: 120, endHz: 30, gain: 0.6, seconds: 0.55 },
  { wave: 'noise', hz: 1400, endHz: 90, gain: 0.55, seconds: 0.7 },
];

export const SOUNDS = {
  flap: [
    { wave: 'noise', hz: 500, endHz: 1300, gain: 0.45, seconds: 0.09, attackSeconds: 0.02 },
    { wave: 'noise', hz: 800, endHz: 3600, gain: 0.4, seconds: 0.3, attackSeconds: 0.03, delaySeconds: 0.08 },
    chirp(1900, 3400, 0.05),
  ],
  woodKnock: [
    { wave: 'triangle', hz: 250, endHz: 170, gain: 0.4, seconds: 0.09 },
    { wave: 'sine', hz: 610, gain: 0.16, seconds: 0.05 },
    { wave: 'noise', hz: 1100, gain: 0.25, seconds: 0.03 },
  ],
  woodBreak: [
    { wave: 'triangle', hz: 190, endHz: 80, gain: 0.4, seconds: 0.16 },
    ...crackle(1700, [0, 0.03, 0.075, 0.13, 0.21, 0.3], 0.55),
  ],
  iceKnock: [
    { wave: 'sine', hz: 2350, gain: 0.14, seconds: 0.12 },
    { wave: 'sine', hz: 3710, gain: 0.08, seconds: 0.07 },
  ],
  iceBreak: [
    { wave: 'noise', hz: 6000, endHz: 3500, gain: 0.35, seconds: 0.25 },
    ...[3100, 4300, 2600, 3700, 4900].map(
      (hz, i): Layer => ({ wave: 'sine', hz, gain: 0.09, seconds: 0.16, delaySeconds: 0.045 * i }),
    ),
  ],
  stoneKnock: [
    { wave: 'sine', hz: 130, endHz: 70, gain: 0.5, seconds: 0.12 },
    { wave: 'noise', hz: 2300, endHz: 900, gain: 0.25, seconds: 0.04 },
  ],
  stoneBreak: [
    { wave: 'sine', hz: 100, endHz: 40, gain: 0.55, seconds: 0.3 },
    ...crackle(650, [0, 0.05, 0.11, 0.2, 0.28, 0.4], 0.6),
  ],
  blast: [...BOOM, ...crackle(2200, [0.12, 0.22, 0.35], 0.2)],
  squawk: [caw(900, 0, 0.12)],
  knockOut: [
    { wave: 'sine', hz: 300, endHz: 900, gain: 0.35, seconds: 0.06 },
    caw(1150, 0.04, 0.1),
    caw(950, 0.16, 0.22),
  ],
  roar: [{ wave: 'sine', hz: 140, endHz: 60, gain: 0.5, seconds: 0.2 }, caw(330, 0.02, 0.35)],
  dethroned: [...BOOM, caw(420, 0.1, 0.2), caw(360, 0.35, 0.2), caw(290, 0.6, 0.6)],
  unlock: [659, 880, 1319].flatMap((hz, i) => chime(hz, 0.25 + 0.09 * i)),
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
