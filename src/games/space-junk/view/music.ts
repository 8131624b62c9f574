import {
  ANVIL,
  BASS,
  BELLS,
  BLOCK,
  BRASS,
  FLUTE,
  GUITAR,
  HARPSICHORD,
  HAT,
  KEYS,
  KICK,
  MARIMBA,
  MUSIC_BOX,
  PAD,
  REED,
  SHAKER,
  SNARE,
  STRINGS,
  SYNTH_BASS,
  THEREMIN,
  TOM,
} from '../../../platform/audio/instruments.ts';
import { type Mood, SCALES, type Tune } from '../../../platform/audio/tune.ts';
import type { Music } from '../../view-contract.ts';
import { Kind } from '../model/kinds.ts';
import type { Level } from '../model/level.ts';
import type { State } from '../model/state.ts';
import { alarmOf } from './cockpit.ts';

/** The cockpit radio. It finds no station in `deep`, where the classic levels are as quiet as the original. */
const TUNES: Partial<Record<Level['backdrop'], Tune>> = {
  // A trucker's ballad.
  dawn: {
    beatsPerMinute: 96,
    swing: 0.3,
    rootHz: 392,
    scale: SCALES.major,
    chords: '11416251',
    melody: '3-5-5-32|1--yx-..|4-6-6-86|5-----..|6-8-8-65|4-2-2-34|5--32-z-|1-----..',
    leads: [GUITAR, REED],
    parts: [
      { instrument: BASS, notes: '1---....x---....', octave: -2 },
      { instrument: KEYS, notes: '....3.......3...', octave: -1, chords: true, gain: 0.3 },
      { instrument: PAD, notes: '1---------------', octave: -1, chords: true, gain: 0.15 },
    ],
    drums: [
      [SHAKER, 'x...x.o.x...x.o.'],
      [SNARE, '....o.......o...'],
    ],
    radio: true,
  },
  // A waltz for slow worlds.
  giants: {
    beatsPerMinute: 116,
    rootHz: 369.99,
    scale: SCALES.major,
    chords: '13412655',
    melody: '1-3-5-|7---5-|8--76-|5---..|4-6-9-|A--86-|7-6-5-|2---..',
    leads: [STRINGS, FLUTE],
    parts: [
      { instrument: BASS, notes: '1-------....', octave: -2 },
      { instrument: GUITAR, notes: '1.5.8.A.8.5.', octave: -1, gain: 0.5 },
    ],
    drums: [[SHAKER, '....x...x...']],
    radio: true,
  },
  // Signals from a pulsar.
  ion: {
    beatsPerMinute: 110,
    rootHz: 311.13,
    scale: SCALES.dorian,
    chords: '13741374',
    melody: '8..5..8.|7..5..3.|4..7..9.|8-6-....|8..5..A.|A..7..5.|9.7.4.2.|4---....',
    leads: [BELLS, THEREMIN],
    parts: [
      { instrument: SYNTH_BASS, notes: '1..1..1.1..1..8.', octave: -2 },
      { instrument: MARIMBA, notes: '1585158515851585', octave: 0, gain: 0.22 },
    ],
    drums: [
      [KICK, 'x.......x.......'],
      [HAT, '..x...x...x...x.'],
      [BLOCK, '.......o.....o..'],
    ],
    radio: true,
  },
  // A scrapyard blues.
  rust: {
    beatsPerMinute: 102,
    swing: 0.33,
    rootHz: 329.63,
    scale: SCALES.mixolydian,
    chords: '11415417',
    melody: '1.35-.78|7-5-3-..|4.68-.86|5-31-...|5.79-.97|8-6-4-6.|5-3-1-3.|2-z-....',
    leads: [REED, GUITAR],
    parts: [
      { instrument: BASS, notes: '1-..3-..5-..6-5.', octave: -2 },
      { instrument: GUITAR, notes: '..1...1...1...1.', octave: -1, chords: true, gain: 0.25 },
    ],
    drums: [
      [KICK, 'x.......x.....o.'],
      [SNARE, '....o.......o...'],
      [ANVIL, '............x...'],
    ],
    radio: true,
  },
  // A march.
  ember: {
    beatsPerMinute: 120,
    rootHz: 261.63,
    scale: SCALES.harmonicMinor,
    chords: '11654151',
    melody: '1-.15-.5|8--75-..|6-.68-.6|5---2---|4-.46-.8|8--53-5-|7-5-2-z-|1---....',
    leads: [BRASS, STRINGS],
    parts: [
      { instrument: BASS, notes: '1-..x-..1-..x-..', octave: -1 },
      { instrument: HARPSICHORD, notes: '..1...11..1...11', octave: 0, chords: true, gain: 0.16 },
    ],
    drums: [
      [SNARE, 'x...o.oox...o.o.'],
      [TOM, 'x.......x.......'],
    ],
    radio: true,
  },
  // Open road, with a long way to go.
  aurora: {
    beatsPerMinute: 88,
    rootHz: 349.23,
    scale: SCALES.lydian,
    chords: '12163251',
    melody: '5--8--7-|6-4-2---|3--5--8-|A---8-6-|7--5--3-|4-6-9-8-|7---9-7-|8-----..',
    leads: [FLUTE, BELLS],
    parts: [
      { instrument: BASS, notes: '1-----5-8-----5-', octave: -2, gain: 0.6 },
      { instrument: KEYS, notes: '1..5..8..5..A.8.', octave: -1, gain: 0.3 },
      { instrument: PAD, notes: '1---------------', octave: -1, chords: true, gain: 0.15 },
    ],
    drums: [
      [KICK, 'o.........o.....'],
      [SHAKER, '....x..o....x.o.'],
    ],
    radio: true,
  },
  // A music box, far from home, in five.
  void: {
    beatsPerMinute: 104,
    rootHz: 415.3,
    scale: SCALES.phrygian,
    chords: '12174621',
    melody: '8--5--3-5-|6--4--2---|5--8--A-8-|9-----7-..|8--6--4-6-|A--8--6---|4--6--2-z-|1-------..',
    leads: [THEREMIN, MUSIC_BOX],
    parts: [
      { instrument: BASS, notes: '1-----1-----5---x---', octave: -2 },
      { instrument: MUSIC_BOX, notes: '1.5.8.3.5.8.5.3.8.5.', octave: -1, gain: 0.4 },
    ],
    drums: [
      [TOM, 'x.....o.....o...o...'],
      [HAT, '....o.....o...o...o.'],
    ],
    radio: true,
  },
  // A pulse that never lets up.
  belt: {
    beatsPerMinute: 132,
    rootHz: 277.18,
    scale: SCALES.minor,
    chords: '16374675',
    melody: '5-------|6---8---|A-----7-|9-------|8---B---|A---8-6-|7---9---|5-------',
    leads: [STRINGS, BELLS],
    parts: [
      { instrument: SYNTH_BASS, notes: '1.1.1.1.1.1.1.1.', octave: -2 },
      { instrument: HARPSICHORD, notes: '8538538585385385', octave: 0, gain: 0.3 },
    ],
    drums: [
      [KICK, 'x...x...x...x...'],
      [HAT, '..x...x...x...x.'],
    ],
    radio: true,
  },
};

function moodOf(level: Level, state: State): Mood {
  const alarm = alarmOf(level, state);
  if (alarm) return alarm === 'missile' ? 'boss' : 'danger';
  if (state.bodies.kind.subarray(0, state.bodies.count).includes(Kind.pirate)) return 'boss';
  return state.goalsAtStart > 1 && state.goalsLeft === 1 ? 'finale' : 'play';
}

export const music: Music<Level, State> = { tuneOf: ({ backdrop }) => TUNES[backdrop], moodOf };
