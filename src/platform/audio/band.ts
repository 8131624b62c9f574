import { BRASS, CYMBAL, GUITAR, HAT, KICK, SHAKER, SNARE, STRINGS, TOM } from './instruments.ts';
import { type Patch, synthesise } from './synth.ts';
import { type Drum, type Mood, noteAt, type Part, SCALES, semitonesOf, type Tune } from './tune.ts';

/** How a mood changes a tune. */
interface Arrangement {
  tempo: number;
  /** Semitones by which the key rises. */
  lift?: number;
  scale?: readonly number[];
  /** The melody never takes a verse off, and both leads play it. */
  insistent?: boolean;
  parts?: readonly Part[];
  drums?: readonly Drum[];
}

const ARRANGEMENTS: Record<Mood, Arrangement> = {
  silent: { tempo: 1 },
  rest: { tempo: 1 },
  play: { tempo: 1 },
  rush: {
    tempo: 1,
    parts: [{ instrument: GUITAR, notes: '1358358A58AC8A85', octave: 0, gain: 0.4 }],
    drums: [[SHAKER, 'xoxoxoxoxoxoxoxo']],
  },
  danger: {
    tempo: 1.08,
    scale: SCALES.phrygian,
    parts: [{ instrument: STRINGS, notes: '8---------------', octave: 0, gain: 0.35 }],
    drums: [[TOM, 'x.o.....x.o.....']],
  },
  finale: {
    tempo: 1.14,
    lift: 2,
    insistent: true,
    drums: [
      [KICK, 'o...o...o...o...'],
      [HAT, 'oxoxoxoxoxoxoxox'],
    ],
  },
  boss: {
    tempo: 1.18,
    lift: -2,
    scale: SCALES.harmonicMinor,
    insistent: true,
    parts: [{ instrument: BRASS, notes: '1..1..1.....1.1.', octave: -1, chords: true, gain: 0.4 }],
    drums: [
      [TOM, 'x..o..x...o.x.oo'],
      [SNARE, '....o.......x...'],
    ],
  },
};

/** What each time through the melody does, so that it is recognised but does not wear. */
const VERSES = ['lead', 'duet', 'answer', 'break'] as const;
const FILL = 'x.ox';
const STROKE_GAINS: Record<string, number> = { x: 1, o: 0.5 };
/** A held note stops a little before the next starts. */
const HELD_SHARE = 0.8;

/** Plays a tune into an audio node, one sixteenth at a time, on any clock. */
export class Band {
  private readonly output: AudioNode;
  private readonly tune: Tune;
  private readonly bars: string[];
  private step = 0;
  private bar = 0;
  private time = 0;
  /** Key and tempo change only at a bar line, while extra players come in at once. */
  private barArrangement = ARRANGEMENTS.play;

  constructor(output: AudioNode, tune: Tune) {
    this.output = output;
    this.tune = tune;
    this.bars = tune.melody.split('|');
  }

  /** Schedules all that starts before `untilSeconds` on the context's clock and is not scheduled yet. */
  playUntil(untilSeconds: number, mood: Mood): void {
    this.time = Math.max(this.time, this.output.context.currentTime + 0.02);
    while (this.time < untilSeconds) {
      if (this.step === 0) this.barArrangement = ARRANGEMENTS[mood];
      if (mood !== 'silent') this.playStep(mood);
      const isOffBeat = this.step % 4 >= 2;
      this.time += this.stepSeconds * (1 + (this.tune.swing ?? 0) * (isOffBeat ? -1 : 1));
      this.step = (this.step + 1) % (2 * this.bars[0].length);
      if (this.step === 0) this.bar++;
    }
  }

  private get stepSeconds(): number {
    return 15 / (this.tune.beatsPerMinute * this.barArrangement.tempo);
  }

  private playStep(mood: Mood): void {
    const { tune, bars, bar, step } = this;
    const { parts = [], drums = [] } = ARRANGEMENTS[mood];
    if (step % 2 === 0) this.playMelody(mood === 'rest' ? 0.7 : 1);
    for (const [i, part] of [...tune.parts, ...parts].entries()) this.playPart(part, i % 2 ? -0.4 : 0.4);
    if (mood === 'rest' || tune.drums.length === 0) return;
    for (const [patch, strokes] of [...tune.drums, ...drums]) this.strike(patch, strokes[step]);
    // A roll leads into each verse, and a cymbal opens it.
    const place = bar % bars.length;
    if (place === bars.length - 1) this.strike(TOM, FILL[step - 2 * bars[0].length + FILL.length]);
    if (place === 0 && step === 0 && bar > 0) this.strike(CYMBAL, 'x');
  }

  private playMelody(gain: number): void {
    const { bars, bar } = this;
    const note = noteAt(bars[bar % bars.length], this.step / 2);
    if (!note) return;
    const [lead, answer] = this.tune.leads;
    const verse = this.barArrangement.insistent
      ? 'duet'
      : VERSES[Math.floor(bar / bars.length) % VERSES.length];
    const steps = 2 * note.places;
    if (verse === 'lead' || verse === 'duet') this.playNote(lead, note.degree, steps, gain, 0.1);
    if (verse === 'duet') this.playNote(answer, this.harmonyUnder(note.degree), steps, 0.5 * gain, -0.3);
    // The break keeps only the first note of each bar: the outline of the melody.
    if (verse === 'answer' || (verse === 'break' && this.step === 0))
      this.playNote(answer, note.degree, steps, gain, -0.1);
  }

  /** The bar's chord, within half an octave of the root so that the players never leap far. */
  private get chord(): number {
    const { chords } = this.tune;
    return ((Number(chords[this.bar % chords.length]) + 2) % 7) - 3;
  }

  /** The nearest note of the chord that is at least a third below. */
  private harmonyUnder(degree: number): number {
    let under = degree - 2;
    while (![0, 2, 4].includes((under - this.chord + 21) % 7)) under--;
    return under;
  }

  private playPart({ instrument, notes, octave, chords, gain = 1 }: Part, side: number): void {
    const note = noteAt(notes, this.step);
    if (!note) return;
    const lowest = this.chord + note.degree + 7 * octave;
    const pan = octave < -1 ? 0 : side;
    for (const above of chords ? [0, 2, 4] : [0])
      this.playNote(instrument, lowest + above, note.places, gain, pan);
  }

  private playNote(instrument: Patch, degree: number, steps: number, gain: number, pan: number): void {
    const { scale = this.tune.scale, lift = 0 } = this.barArrangement;
    const pitch = (this.tune.rootHz / 440) * 2 ** ((semitonesOf(scale, degree) + lift) / 12);
    const accent = this.step % 4 === 0 ? 1 : 0.85;
    const heldSeconds = HELD_SHARE * steps * this.stepSeconds;
    synthesise(this.output, instrument, this.time, { pitch, gain: gain * accent, pan, heldSeconds });
  }

  private strike(drum: Patch, stroke: string | undefined): void {
    const gain = stroke && STROKE_GAINS[stroke];
    if (gain) synthesise(this.output, drum, this.time, { gain });
  }
}
