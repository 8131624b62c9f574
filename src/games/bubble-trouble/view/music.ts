import {
  ANVIL,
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
  SYNTH_BASS,
  THEREMIN,
  TOM,
} from '../../../platform/audio/instruments.ts';
import { type Mood, SCALES, type Tune } from '../../../platform/audio/tune.ts';
import type { Music } from '../../view-contract.ts';
import { isBot } from '../model/lives.ts';
import type { Level } from '../model/schema.ts';
import type { State } from '../model/state.ts';

const HURRY_SECONDS = 10;
/** A ceiling that has come down this share of the way is a danger. */
const LOW_CEILING = 0.55;
const RUSH_COMBO = 4;

const TUNES: Record<Level['backdrop'], Tune> = {
  // A calypso.
  lagoon: {
    beatsPerMinute: 118,
    rootHz: 349.23,
    scale: SCALES.major,
    chords: '14511451',
    melody: '5.53.58.|6.64.68.|7.79.75.|8-5-3-..|A.A8.58.|B.B8.68.|9.97.567|8-.8-...',
    leads: [STEEL_DRUM, FLUTE],
    parts: [
      { instrument: BASS, notes: '1-....3-5-..3-..', octave: -2 },
      { instrument: GUITAR, notes: '..1...11..1...11', octave: -1, chords: true, gain: 0.22 },
    ],
    drums: [
      [KICK, 'x...o...x...o...'],
      [CONGA, '...x..o....x..xo'],
      [SHAKER, 'o.xoo.xoo.xoo.xo'],
    ],
  },
  // A shuffle on stones.
  quarry: {
    beatsPerMinute: 106,
    swing: 0.28,
    rootHz: 440,
    scale: SCALES.dorian,
    chords: '11441345',
    melody: '1.13.45.|7-5-..x.|4.46.8..|6-4-..31|5.57.8A.|A-7-5.3.|4.6.8.6.|5-.2.z..',
    leads: [MARIMBA, REED],
    parts: [
      { instrument: BASS, notes: '1-..1.3-5-..7.8.', octave: -3, gain: 1.1 },
      { instrument: KEYS, notes: '....3.....3.....', octave: -1, chords: true, gain: 0.3 },
    ],
    drums: [
      [KICK, 'x.....o.x.......'],
      [SNARE, '....o.......o...'],
      [ANVIL, '..............o.'],
      [HAT, 'x.o.x.o.x.o.x.o.'],
    ],
  },
  // An invention that ticks.
  clockwork: {
    beatsPerMinute: 128,
    rootHz: 329.63,
    scale: SCALES.harmonicMinor,
    chords: '15146455',
    melody: '13531358|7.5.2.5.|8.538.A.|B.8.6-..|68A868A8|6.4.6.8.|97575423|2.z.x...',
    leads: [HARPSICHORD, MUSIC_BOX],
    parts: [
      { instrument: BASS, notes: '1-..5-..8-..5-..', octave: -2 },
      { instrument: MARIMBA, notes: '..5...3...5...8.', octave: -1, gain: 0.5 },
      { instrument: PAD, notes: '1---------------', octave: -1, chords: true, gain: 0.2 },
    ],
    drums: [
      [BLOCK, 'x...o...x...o...'],
      [HAT, '..x...x...x...x.'],
      [KICK, 'o.......o.......'],
    ],
  },
  // Hammers and horns.
  forge: {
    beatsPerMinute: 138,
    rootHz: 293.66,
    scale: SCALES.phrygian,
    chords: '11216721',
    melody: '1.1.3-21|5--43-..|2.2.4-32|1---....|6.6.8-76|7--97-4-|6-4-2-32|1---.xz.',
    leads: [BRASS, CHIP],
    parts: [
      { instrument: SYNTH_BASS, notes: '1.111.111.111.8.', octave: -2 },
      { instrument: BRASS, notes: '5-....5-....5-..', octave: -1, gain: 0.4 },
    ],
    drums: [
      [KICK, 'x.....x.x.......'],
      [SNARE, '....x.......x...'],
      [ANVIL, '..o.......x...o.'],
      [HAT, 'o.o.o.o.o.o.o.o.'],
    ],
  },
  // A song with no weight.
  moon: {
    beatsPerMinute: 90,
    rootHz: 277.18,
    scale: SCALES.lydian,
    chords: '12123621',
    melody: '1---5---|6--4--2-|3---8---|9-----..|A--7--5-|6---8-A-|9--6--4-|5-----..',
    leads: [THEREMIN, BELLS],
    parts: [
      { instrument: BASS, notes: '1---------5-----', octave: -2, gain: 0.8 },
      { instrument: PAD, notes: '1---------------', octave: -1, chords: true, gain: 0.3 },
      { instrument: KEYS, notes: '1.58.5A.8.5C.8A.', octave: 0, gain: 0.3 },
    ],
    drums: [
      [KICK, 'o.........o.....'],
      [HAT, '....o.......o..o'],
    ],
  },
  // Drums in the canopy, and a flute that climbs.
  tanglewood: {
    beatsPerMinute: 112,
    swing: 0.12,
    rootHz: 392,
    scale: SCALES.mixolydian,
    chords: '17411574',
    melody: '1.35.8-.|7-9.7.4.|4.68.B-A|8-5-..35|8.A8C-A.|9-7.5.79|B-9-7.4.|6-4-2.z.',
    leads: [FLUTE, MARIMBA],
    parts: [
      { instrument: BASS, notes: '1-.1..5-..1.5.8.', octave: -2 },
      { instrument: MUSIC_BOX, notes: '1..5..8..5..3.5.', octave: -1, gain: 0.4 },
      { instrument: PAD, notes: '1---------------', octave: -1, chords: true, gain: 0.16 },
    ],
    drums: [
      [TOM, 'x..o..x...o.x...'],
      [CONGA, '..x.o..xo.x...xo'],
      [BLOCK, 'o..o..o...o.o...'],
      [SHAKER, '.ox..ox..ox..oxo'],
    ],
  },
  // Neon and square waves.
  arcade: {
    beatsPerMinute: 124,
    rootHz: 415.3,
    scale: SCALES.minor,
    chords: '16371645',
    melody: '8-8578A8|8-6-..68|A-A7589A|9-7-..45|8-8578AC|A-8-6-8A|B-A-8-6-|5-7-9-7-',
    leads: [CHIP, BELLS],
    parts: [
      { instrument: SYNTH_BASS, notes: '1.8.1.8.1.8.1.8.', octave: -3, gain: 1.2 },
      { instrument: STRINGS, notes: '1---------------', octave: -1, chords: true, gain: 0.2 },
    ],
    drums: [
      [KICK, 'x...x...x...x...'],
      [SNARE, '....x.......x...'],
      [HAT, '..x...x...x...xo'],
    ],
  },
};

function moodOf(level: Level, state: State): Mood {
  const { bubbles, shooters, clock, ceiling } = state;
  if (bubbles.some(({ boss }) => boss >= 0)) return 'boss';
  const isLastBubble = !level.panic && !level.versus && state.score > 0 && bubbles.length === 1;
  if (isLastBubble) return 'finale';
  const isLastLife =
    level.lives > 1 &&
    (state.lives === 1 || shooters.some(({ id, lives }) => lives <= 1 && !isBot(level, id)));
  const isLate = level.seconds > 0 && clock < HURRY_SECONDS;
  if (isLastLife || isLate || ceiling > LOW_CEILING * level.height) return 'danger';
  return state.combo >= RUSH_COMBO ? 'rush' : 'play';
}

export const music: Music<Level, State> = { tuneOf: ({ backdrop }) => TUNES[backdrop], moodOf };
