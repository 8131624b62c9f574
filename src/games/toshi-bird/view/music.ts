import {
  BASS,
  BELLS,
  BLOCK,
  BRASS,
  CHIP,
  CONGA,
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
  STEEL_DRUM,
  STRINGS,
  THEREMIN,
  TOM,
} from '../../../platform/audio/instruments.ts';
import { type Mood, SCALES, type Tune } from '../../../platform/audio/tune.ts';
import type { Music } from '../../view-contract.ts';
import { courseOf } from '../model/course.ts';
import type { Level } from '../model/level.ts';
import { isPrizeHeld } from '../model/loose/heap.ts';
import type { State } from '../model/state.ts';

const TUNES: Record<Level['backdrop'], Tune> = {
  // A bossa nova, for a Brazilian snack.
  dawn: {
    beatsPerMinute: 108,
    rootHz: 392,
    scale: SCALES.major,
    chords: '11253625',
    melody: '3-56-53-|1--..x12|4-68-64-|2--..z12|3-57-7A-|8-6-3-..|4-3-2-6-|5---....',
    leads: [MARIMBA, FLUTE],
    parts: [
      { instrument: BASS, notes: '1----.1-x----.x-', octave: -2 },
      { instrument: GUITAR, notes: '3..3..3...3..3..', octave: -1, chords: true, gain: 0.26 },
    ],
    drums: [
      [BLOCK, 'x..o..x...x..o..'],
      [SHAKER, 'x.oox.oox.oox.oo'],
      [KICK, 'o.....o.o.....o.'],
    ],
  },
  // A slow air over a harp.
  abyss: {
    beatsPerMinute: 76,
    rootHz: 293.66,
    scale: SCALES.minor,
    chords: '16451671',
    melody: '5---8-7-|6-----3-|4--56-8-|5-----..|8---A-9-|8---6---|7--54-2-|1-----..',
    leads: [FLUTE, BELLS],
    parts: [
      { instrument: BASS, notes: '1-----------x---', octave: -2, gain: 0.7 },
      { instrument: PAD, notes: '1---------------', octave: -1, chords: true, gain: 0.3 },
      { instrument: GUITAR, notes: '1.5.8.5.A.8.5.3.', octave: -1, gain: 0.45 },
    ],
    drums: [
      [TOM, 'o.........o.....'],
      [SHAKER, '....o.......o...'],
    ],
  },
  // A carnival march on toys.
  candy: {
    beatsPerMinute: 134,
    rootHz: 349.23,
    scale: SCALES.major,
    chords: '14516251',
    melody: '1.3.5653|4.6.8-..|7.5.2345|3.1.x-..|6.8.A986|9.6.4-..|5677.5.7|8.5.8-..',
    leads: [CHIP, MUSIC_BOX],
    parts: [
      { instrument: BASS, notes: '1-..x-..1-..x-..', octave: -2 },
      { instrument: MARIMBA, notes: '..3...3...3...3.', octave: -1, chords: true, gain: 0.3 },
    ],
    drums: [
      [KICK, 'x...o...x...o...'],
      [SNARE, '..o..o.o..o..ooo'],
      [BLOCK, '......x.......x.'],
    ],
  },
  // A baião on bells.
  aurora: {
    beatsPerMinute: 98,
    rootHz: 329.63,
    scale: SCALES.dorian,
    chords: '14173471',
    melody: '1--5--8-|6--4--6-|5-35-78-|7---4---|3--7--A-|8--6--4-|4-24-72-|1-----..',
    leads: [BELLS, THEREMIN],
    parts: [
      { instrument: BASS, notes: '1-.5--..1-.5--8.', octave: -2 },
      { instrument: STRINGS, notes: '1---------------', octave: -1, chords: true, gain: 0.22 },
      { instrument: KEYS, notes: '..8..5....8..A..', octave: 0, gain: 0.3 },
    ],
    drums: [
      [KICK, 'x..o....x..o....'],
      [HAT, 'ooxoooxoooxoooxo'],
      [CONGA, '......x.......xo'],
    ],
  },
  // A waltz for a music box.
  clockwork: {
    beatsPerMinute: 144,
    rootHz: 311.13,
    scale: SCALES.major,
    chords: '15514151',
    melody: '5-8-A-|9--75-|7-9-B-|A--85-|6-8-B9|A-8-5-|79B975|8---..',
    leads: [MUSIC_BOX, REED],
    parts: [
      { instrument: BASS, notes: '1---........', octave: -2 },
      { instrument: KEYS, notes: '....3...3...', octave: -1, chords: true, gain: 0.3 },
    ],
    drums: [
      [BLOCK, 'x...o...o...'],
      [HAT, '..o...o...o.'],
    ],
  },
  // A forró for squeeze-box and wood.
  canyon: {
    beatsPerMinute: 122,
    swing: 0.15,
    rootHz: 261.63,
    scale: SCALES.mixolydian,
    chords: '11471451',
    melody: '1.3578-7|5-35-31.|4.68A-86|7-97-42.|8.875-35|6-48-64.|5.79-753|1-3-1-..',
    leads: [REED, GUITAR],
    parts: [
      { instrument: BASS, notes: '1-.1..x-1-.1..5-', octave: -1, gain: 0.7 },
      { instrument: MARIMBA, notes: '..1...1...1..1.1', octave: 0, chords: true, gain: 0.24 },
    ],
    drums: [
      [TOM, 'x..o....x..o..o.'],
      [BLOCK, '..x...x...x..ox.'],
      [HAT, 'ooxoooxoooxoooxo'],
    ],
  },
  // A thieves' tango, on tiptoe.
  storm: {
    beatsPerMinute: 118,
    rootHz: 277.18,
    scale: SCALES.harmonicMinor,
    chords: '11455641',
    melody: '5.5.656.|8-.5-.3.|4.4.686.|7-.5-...|9.9.8.7.|8-.6-.3.|4.6.5.z.|1-..1...',
    leads: [HARPSICHORD, REED],
    parts: [
      { instrument: BASS, notes: '1-....x.1-..x-..', octave: -1, gain: 0.7 },
      { instrument: STRINGS, notes: '1-..1-..1-..1.1.', octave: -1, chords: true, gain: 0.2 },
    ],
    drums: [
      [KICK, 'x.....o.x...o...'],
      [SNARE, '......o.......oo'],
    ],
  },
  // A samba with horns.
  ember: {
    beatsPerMinute: 114,
    rootHz: 369.99,
    scale: SCALES.mixolydian,
    chords: '17411745',
    melody: '5.58.75.|4-24-...|6.68.64.|5-31-...|8.8A.98.|9-74-.7.|8-6-4-6-|5--.2345',
    leads: [BRASS, STEEL_DRUM],
    parts: [
      { instrument: BASS, notes: '1-.1x-.x1-.1x-.x', octave: -2 },
      { instrument: GUITAR, notes: '1.1..1.1.1.1..1.', octave: -1, chords: true, gain: 0.22 },
    ],
    drums: [
      [TOM, 'o...x...o...x..o'],
      [BLOCK, 'x.o..x.o.x.o..x.'],
      [SHAKER, 'xooxxooxxooxxoox'],
    ],
  },
  // A choro for guitar.
  ink: {
    beatsPerMinute: 100,
    rootHz: 440,
    scale: SCALES.major,
    chords: '16251451',
    melody: '35858765|6-3-1-..|24696543|2-z-x-..|1358-7A9|8-6-4-68|7-5-2-7-|8---....',
    leads: [GUITAR, FLUTE],
    parts: [
      { instrument: BASS, notes: '1--.....x--...z.', octave: -2 },
      { instrument: KEYS, notes: '...3..3....3..3.', octave: -1, chords: true, gain: 0.22 },
    ],
    drums: [
      [CONGA, 'x..o..o.x..o..o.'],
      [SHAKER, 'xoxoxoxoxoxoxoxo'],
    ],
  },
};

function moodOf(level: Level, state: State): Mood {
  const { lives, stages, endless } = level;
  if (lives > 1 && state.lives === 1) return 'danger';
  if (isPrizeHeld(courseOf(level, state.stage), (state.flight ?? state.progress).heap)) return 'boss';
  if (!endless && stages.length > 1 && state.stage === stages.length - 1) return 'finale';
  return state.flight?.outcome === 'flying' ? 'rush' : 'play';
}

export const music: Music<Level, State> = { tuneOf: ({ backdrop }) => TUNES[backdrop], moodOf };
