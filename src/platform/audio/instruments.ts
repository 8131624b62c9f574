import type { Layer, Patch } from './synth.ts';

/** Pitched instruments are written at 440 Hz, and all are about as loud as each other. */

/** Something struck or plucked: sine waves as multiples of the note, each with its gain and its length. */
function struck(...partials: [multiple: number, gain: number, seconds: number][]): Layer[] {
  return partials.map(([multiple, gain, seconds]) => ({ wave: 'sine', hz: 440 * multiple, gain, seconds }));
}

/** Two voices a little out of tune with each other, which sound like a section. */
function pair(layer: Omit<Layer, 'hz'>): Layer[] {
  return [438.6, 441.4].map((hz) => ({ ...layer, hz }));
}

export const MARIMBA = struck([1, 0.36, 0.8], [4, 0.1, 0.14], [9.2, 0.025, 0.04]);
export const STEEL_DRUM = struck([1, 0.27, 0.9], [2.01, 0.16, 0.6], [3.02, 0.06, 0.35], [4.2, 0.03, 0.12]);
export const MUSIC_BOX = struck([2, 0.2, 1.5], [1, 0.08, 1], [8.1, 0.035, 0.25]);
export const BELLS = struck([1, 0.2, 2.2], [3, 0.05, 1], [5.04, 0.025, 0.4]);
export const KEYS = struck([1, 0.23, 1.8], [2, 0.07, 0.9], [7, 0.014, 0.15]);
export const GUITAR: Patch = [
  { wave: 'sawtooth', hz: 440, gain: 0.2, seconds: 1.1, lowpassHz: 3200, lowpassEndHz: 200 },
  { wave: 'triangle', hz: 440, gain: 0.16, seconds: 1.3 },
];
export const HARPSICHORD: Patch = [
  { wave: 'sawtooth', hz: 440, gain: 0.3, seconds: 0.9, lowpassHz: 6000, lowpassEndHz: 1200 },
  { wave: 'square', hz: 881, gain: 0.06, seconds: 0.5, lowpassHz: 5000 },
];
export const FLUTE: Patch = [
  { wave: 'triangle', hz: 440, gain: 0.16, seconds: 0.3, attackSeconds: 0.05, held: true, vibratoCents: 11 },
  { wave: 'noise', hz: 1760, gain: 0.05, seconds: 0.16, attackSeconds: 0.02 },
];
export const THEREMIN: Patch = [
  { wave: 'sine', hz: 880, gain: 0.1, seconds: 0.6, attackSeconds: 0.12, held: true, vibratoCents: 28 },
  { wave: 'triangle', hz: 440, gain: 0.05, seconds: 0.6, attackSeconds: 0.12, held: true },
];
export const REED: Patch = [
  {
    wave: 'square',
    hz: 440,
    gain: 0.1,
    seconds: 0.16,
    attackSeconds: 0.02,
    held: true,
    lowpassHz: 1700,
    vibratoCents: 9,
  },
];
export const CHIP = pair({ wave: 'square', gain: 0.06, seconds: 0.2, held: true, lowpassHz: 3600 });
export const BRASS = pair({
  wave: 'sawtooth',
  gain: 0.115,
  seconds: 0.16,
  attackSeconds: 0.03,
  held: true,
  lowpassHz: 2800,
  lowpassEndHz: 1000,
});
export const STRINGS = pair({
  wave: 'sawtooth',
  gain: 0.1,
  seconds: 1.2,
  attackSeconds: 0.2,
  held: true,
  lowpassHz: 1500,
});
export const PAD: Patch = [
  { wave: 'triangle', hz: 440, gain: 0.13, seconds: 1.6, attackSeconds: 0.4, held: true },
];
/** The basses have overtones, since a phone cannot play their lowest. */
export const BASS: Patch = [
  { wave: 'sawtooth', hz: 440, gain: 0.14, seconds: 0.25, held: true, lowpassHz: 800, lowpassEndHz: 220 },
  { wave: 'sine', hz: 440, gain: 0.06, seconds: 0.25, held: true },
];
export const SYNTH_BASS: Patch = [
  { wave: 'square', hz: 440, gain: 0.11, seconds: 0.12, held: true, lowpassHz: 1500, lowpassEndHz: 240 },
];

export const KICK: Patch = [{ wave: 'sine', hz: 190, endHz: 30, gain: 0.42, seconds: 0.26 }];
export const TOM: Patch = [
  { wave: 'triangle', hz: 170, endHz: 70, gain: 0.36, seconds: 0.45 },
  { wave: 'noise', hz: 500, gain: 0.2, seconds: 0.08 },
];
export const CONGA: Patch = [{ wave: 'sine', hz: 330, endHz: 250, gain: 0.2, seconds: 0.2 }];
export const SNARE: Patch = [
  { wave: 'noise', hz: 2400, gain: 0.34, seconds: 0.22 },
  { wave: 'triangle', hz: 230, endHz: 150, gain: 0.16, seconds: 0.12 },
];
export const BLOCK: Patch = [{ wave: 'triangle', hz: 1250, endHz: 1100, gain: 0.15, seconds: 0.07 }];
export const HAT: Patch = [{ wave: 'noise', hz: 8500, gain: 0.11, seconds: 0.07 }];
export const SHAKER: Patch = [{ wave: 'noise', hz: 6000, gain: 0.07, seconds: 0.09, attackSeconds: 0.018 }];
export const CYMBAL: Patch = [{ wave: 'noise', hz: 7000, endHz: 5000, gain: 0.13, seconds: 1.8 }];
export const ANVIL = struck([2.7, 0.07, 0.4], [6.3, 0.045, 0.25], [10.4, 0.025, 0.12]);
