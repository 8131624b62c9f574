import { BASS, CYMBAL, TOM } from './instruments.ts';
import { type Patch, synthesise } from './synth.ts';
import { SCALES, semitonesOf, type Tune } from './tune.ts';

export type Outcome = 'won' | 'lost';

/** Each chord of a sting as its start in seconds, and its notes as steps of the scale with the highest first. */
const STINGS: Record<Outcome, { scale: readonly number[]; chords: [number, number[]][] }> = {
  won: {
    scale: SCALES.major,
    chords: [
      [0, [0]],
      [0.1, [2]],
      [0.2, [4]],
      [0.3, [7, 4, 2]],
      [0.55, [7, 5, 3]],
      [0.75, [8, 6, 4]],
      [0.95, [9, 7, 4, 0]],
    ],
  },
  lost: {
    scale: SCALES.harmonicMinor,
    chords: [
      [0, [4]],
      [0.25, [3, 0]],
      [0.5, [1, -1]],
      [0.85, [0, -3, -5]],
    ],
  },
};
const LAST_CHORD_SECONDS = 0.7;
const STING_GAIN = 0.9;

/** A short ending in the tune's own key, on its own instruments. */
export function synthesiseSting(output: AudioNode, tune: Tune, outcome: Outcome, time: number): void {
  const { scale, chords } = STINGS[outcome];
  for (const [i, [start, degrees]] of chords.entries()) {
    const next = chords[i + 1]?.[0];
    const heldSeconds = next ? 0.7 * (next - start) : LAST_CHORD_SECONDS;
    const play = (instrument: Patch, degree: number, gain: number): void => {
      const pitch = (tune.rootHz / 440) * 2 ** (semitonesOf(scale, degree) / 12);
      synthesise(output, instrument, time + start, { pitch, gain: STING_GAIN * gain, heldSeconds });
    };
    play(tune.leads[0], degrees[0], 1);
    for (const degree of degrees) play(tune.leads[1], degree, 0.5);
    if (next) continue;
    play(BASS, -14, 1);
    synthesise(output, outcome === 'won' ? CYMBAL : TOM, time + start, { gain: STING_GAIN });
  }
}
