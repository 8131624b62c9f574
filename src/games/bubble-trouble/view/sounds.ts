import type { Layer, Patch } from '../../../platform/audio/synth.ts';

/** Notes one after another, as semitones above `hz`. */
function phrase(wave: Layer['wave'], hz: number, semitones: number[], apart: number, gain = 0.2): Patch {
  return semitones.map((semitone, i) => ({
    wave,
    hz: hz * 2 ** (semitone / 12),
    gain,
    seconds: i === semitones.length - 1 ? 0.6 : 0.22,
    delaySeconds: i * apart,
    lowpassHz: 3200,
  }));
}

export const SOUNDS = {
  pop: [
    { wave: 'sine', hz: 320, endHz: 1100, gain: 0.5, seconds: 0.09 },
    { wave: 'noise', hz: 2600, endHz: 900, gain: 0.35, seconds: 0.06 },
    { wave: 'sine', hz: 170, endHz: 70, gain: 0.3, seconds: 0.14 },
  ],
  chime: [
    { wave: 'triangle', hz: 523, gain: 0.16, seconds: 0.35 },
    { wave: 'sine', hz: 1569, gain: 0.05, seconds: 0.2 },
  ],
  bullet: [
    { wave: 'square', hz: 880, endHz: 260, gain: 0.07, seconds: 0.09, lowpassHz: 2400 },
    { wave: 'noise', hz: 3000, gain: 0.07, seconds: 0.03 },
  ],
  rope: [
    { wave: 'sawtooth', hz: 170, endHz: 720, gain: 0.08, seconds: 0.26, lowpassHz: 1800 },
    { wave: 'noise', hz: 900, endHz: 4200, gain: 0.16, seconds: 0.22 },
    { wave: 'sine', hz: 150, endHz: 60, gain: 0.22, seconds: 0.07 },
  ],
  bounce: [{ wave: 'sine', hz: 150, endHz: 260, gain: 0.13, seconds: 0.12 }],
  thud: [
    { wave: 'sine', hz: 95, endHz: 34, gain: 0.6, seconds: 0.4 },
    { wave: 'noise', hz: 260, endHz: 80, gain: 0.4, seconds: 0.3 },
  ],
  tick: [{ wave: 'triangle', hz: 1500, endHz: 1100, gain: 0.06, seconds: 0.04 }],
  clang: [
    { wave: 'triangle', hz: 620, gain: 0.22, seconds: 0.25 },
    { wave: 'sine', hz: 1710, gain: 0.12, seconds: 0.18 },
    { wave: 'noise', hz: 5000, gain: 0.16, seconds: 0.04 },
  ],
  roar: [
    { wave: 'sawtooth', hz: 190, endHz: 75, gain: 0.26, seconds: 0.4, lowpassHz: 900 },
    { wave: 'square', hz: 197, endHz: 70, gain: 0.12, seconds: 0.4, lowpassHz: 600 },
    { wave: 'noise', hz: 1400, endHz: 300, gain: 0.3, seconds: 0.15 },
  ],
  crumble: [
    { wave: 'noise', hz: 1100, endHz: 250, gain: 0.5, seconds: 0.25 },
    { wave: 'noise', hz: 2400, gain: 0.2, seconds: 0.06, delaySeconds: 0.08 },
    { wave: 'triangle', hz: 140, endHz: 70, gain: 0.25, seconds: 0.12 },
  ],
  hurt: [
    { wave: 'sawtooth', hz: 420, endHz: 70, gain: 0.3, seconds: 0.4, lowpassHz: 1500 },
    { wave: 'noise', hz: 700, endHz: 150, gain: 0.45, seconds: 0.2 },
  ],
  shatter: [
    { wave: 'noise', hz: 6000, endHz: 2500, gain: 0.35, seconds: 0.3 },
    ...phrase('sine', 1400, [7, 3, 0], 0.04, 0.12),
  ],
  door: [
    { wave: 'sawtooth', hz: 55, endHz: 110, gain: 0.22, seconds: 0.8, lowpassHz: 400, attackSeconds: 0.05 },
    ...phrase('triangle', 392, [0, 7, 12], 0.09),
  ],
  swoop: [{ wave: 'noise', hz: 250, endHz: 2200, gain: 0.35, seconds: 0.4, attackSeconds: 0.12 }],
  nip: phrase('square', 1320, [0, -1, 0, -6], 0.04, 0.07),
  squawk: [
    { wave: 'sawtooth', hz: 760, endHz: 1150, gain: 0.13, seconds: 0.08, lowpassHz: 2600 },
    {
      wave: 'sawtooth',
      hz: 1050,
      endHz: 520,
      gain: 0.13,
      seconds: 0.18,
      delaySeconds: 0.08,
      lowpassHz: 2600,
    },
  ],
  down: phrase('triangle', 392, [0, -3, -7, -12], 0.12),
  revive: phrase('triangle', 392, [0, 4, 7, 12, 19], 0.06),
  collect: phrase('square', 659, [0, 5, 12], 0.055, 0.09),
  countdown: [{ wave: 'square', hz: 988, gain: 0.1, seconds: 0.12, lowpassHz: 2500 }],
  clear: [
    ...phrase('triangle', 523, [0, 4, 7, 12, 16, 19], 0.075),
    ...phrase('square', 131, [0, 7, 12], 0.15, 0.08),
  ],
} satisfies Record<string, Patch>;
