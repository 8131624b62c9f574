import { BASS, BELLS, FLUTE, KEYS, PAD } from '../platform/audio/instruments.ts';
import type { Patch } from '../platform/audio/synth.ts';
import { SCALES, type Tune } from '../platform/audio/tune.ts';

export const MENU_TUNE: Tune = {
  beatsPerMinute: 84,
  rootHz: 293.66,
  scale: SCALES.lydian,
  chords: '12126325',
  melody: '5--38---|9--76---|5--38-9-|9-----..|A--86---|7--53---|4-6-9-8-|7---5---',
  leads: [KEYS, FLUTE],
  parts: [
    { instrument: BASS, notes: '1---------5-----', octave: -2, gain: 0.8 },
    { instrument: PAD, notes: '1---------------', octave: -1, chords: true, gain: 0.45 },
    { instrument: BELLS, notes: '..5...8...A...8.', octave: 0, gain: 0.32 },
  ],
  drums: [],
};

export const STAR_CHIME: Patch = [
  { wave: 'sine', hz: 880, gain: 0.25, seconds: 0.7 },
  { wave: 'triangle', hz: 1320, gain: 0.1, seconds: 0.5, delaySeconds: 0.04 },
  { wave: 'noise', hz: 7000, gain: 0.05, seconds: 0.25 },
];
