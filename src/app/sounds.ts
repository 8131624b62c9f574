import type { Tune } from '../platform/audio/music.ts';
import type { Patch } from '../platform/audio/synth.ts';

export const MENU_TUNE: Tune = {
  seed: 4,
  beatsPerMinute: 84,
  rootHz: 220,
  scale: [0, 2, 4, 6, 7, 9, 11],
  chords: [0, 0, 5, 5, 2, 2, 1, 4],
  lead: [
    { wave: 'sine', hz: 440, gain: 0.2, seconds: 1.1 },
    { wave: 'sine', hz: 1760, gain: 0.025, seconds: 0.3 },
  ],
  leadDensity: 0.28,
  pad: [{ wave: 'triangle', hz: 440, gain: 0.08, seconds: 3.6, attackSeconds: 0.9, lowpassHz: 900 }],
  bass: {
    patch: [{ wave: 'sine', hz: 440, gain: 0.3, seconds: 1.8, attackSeconds: 0.03 }],
    rhythm: 'x.........x.....',
  },
};

export const STAR_CHIME: Patch = [
  { wave: 'sine', hz: 880, gain: 0.25, seconds: 0.7 },
  { wave: 'triangle', hz: 1320, gain: 0.1, seconds: 0.5, delaySeconds: 0.04 },
  { wave: 'noise', hz: 7000, gain: 0.05, seconds: 0.25 },
];
