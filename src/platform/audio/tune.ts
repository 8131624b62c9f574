import type { Patch } from './synth.ts';

/** Semitones above the root. */
export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  harmonicMinor: [0, 2, 3, 5, 7, 8, 11],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
} as const;

/** One bar of accompaniment, with a sign for each sixteenth. Its notes count from the bar's chord. */
export interface Part {
  /** A patch written at 440 Hz. */
  instrument: Patch;
  notes: string;
  /** Octaves above the tune's root. */
  octave: number;
  /** Plays the third and the fifth above each note too. */
  chords?: boolean;
  gain?: number;
}

/** `x` is a stroke and `o` a soft one. */
export type Drum = readonly [patch: Patch, strokes: string];

/**
 * A piece of music. Notes are written `1` to `7` up the scale, then `8 9 A B C` above and `x y z` for the
 * three below `1`. A `-` holds the note before, and a `.` is a rest.
 */
export interface Tune {
  beatsPerMinute: number;
  /** How late the off-beat eighths come, as a share of an eighth. */
  swing?: number;
  rootHz: number;
  scale: readonly number[];
  /** The note that each bar's chord stands on. */
  chords: string;
  /** Bars divided by `|`, with a sign for each eighth. */
  melody: string;
  /** The first has the melody, and the second answers it. */
  leads: readonly [Patch, Patch];
  parts: readonly Part[];
  drums: readonly Drum[];
  /** Heard through a small loudspeaker, over a little static. */
  radio?: boolean;
}

/** What is going on in the game. `rest` is for menus, and `rush` for a moment of speed. */
export type Mood = 'silent' | 'rest' | 'play' | 'rush' | 'danger' | 'finale' | 'boss';

const SIGNS = 'xyz123456789ABC';

/** The note that starts at this place, in steps of the scale above `1`, and how many places it lasts. */
export function noteAt(notes: string, place: number): { degree: number; places: number } | undefined {
  const sign = SIGNS.indexOf(notes[place]);
  if (sign < 0) return undefined;
  let places = 1;
  while (notes[place + places] === '-') places++;
  return { degree: sign - SIGNS.indexOf('1'), places };
}

export function semitonesOf(scale: readonly number[], degree: number): number {
  const octave = Math.floor(degree / scale.length);
  return 12 * octave + scale[degree - octave * scale.length];
}
