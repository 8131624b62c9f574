import { dequal } from 'dequal/lite';
import type { InputBase } from '../core/game.ts';
import { UNAIDED } from '../core/provenance.ts';
import type { InputChange, Recording } from '../core/recording.ts';
import type { Setup } from './setup.ts';
import { type Happening, ShownEvents } from './shown-events.ts';
import { GUESS_BEATS } from './timing.ts';
import { World } from './world.ts';

/** A page that has been away catches up by this many beats a frame, so that it keeps answering. */
const CATCH_UP_BEATS = 3000;
/** What happened longer ago than this passes in silence. */
const STALE_BEATS = 60;

export interface RollbackHooks {
  /** The best that is known just now. Before the fixed beat it never changes. */
  inputAt(beat: number): InputBase;
  /** Undefined for an event that must wait until it is certain, such as a death. */
  keyOf(event: unknown): string | undefined;
  isDecisive(event: unknown): boolean;
  /** After each beat of the true run. */
  onConfirm(world: World): void;
  /** After each beat of any version, the latest last. */
  onBeat(world: World): void;
}

/** The true run as far as it is known, and a guess at the present that is run again whenever it proves wrong. */
export class Rollback {
  readonly confirmed: World;
  /** Replaced by a rollback, so read it afresh. It never passes the end of a stage before the true run has. */
  present: World;
  readonly counts = { rollbacks: 0, beatsRunAgain: 0 };
  private readonly hooks: RollbackHooks;
  private readonly shown = new ShownEvents();
  private readonly recorded: InputChange[] = [];
  /** The input of each beat from the confirmed one to the present. */
  private guesses: InputBase[] = [];
  /** The next beat would end the stage, as far as can be guessed. */
  private isHeld = false;
  private readonly events: { event: unknown }[] = [];

  constructor(setup: Setup, hooks: RollbackHooks) {
    this.hooks = hooks;
    this.confirmed = new World(setup);
    this.present = this.confirmed.copy();
  }

  /** Takes in what has been learnt: inputs are fixed up to `fixedBeat`, and later ones may have changed. */
  revise(fixedBeat: number): void {
    const { confirmed, present, hooks } = this;
    const from = confirmed.beat;
    const isWrong = this.guesses.some((guess, i) => !dequal(guess, hooks.inputAt(from + i)));
    const happenings: Happening[] = [];
    while (confirmed.beat < Math.min(fixedBeat, from + CATCH_UP_BEATS) && !confirmed.isOver)
      this.confirmBeat(happenings, fixedBeat - STALE_BEATS);
    this.isHeld = false;
    if (isWrong || confirmed.beat > present.beat) {
      this.shown.doubtFrom(from);
      const guessed = this.runAgainTo(present.beat);
      this.events.push(...this.shown.takeNew([...happenings, ...guessed]));
      this.counts.rollbacks += Number(isWrong);
      this.counts.beatsRunAgain += this.guesses.length;
    } else this.guesses.splice(0, confirmed.beat - from);
    this.shown.settle(confirmed.beat);
  }

  /** Guesses on up to this beat, or as near as it may. */
  advanceTo(beat: number): void {
    this.events.push(...this.shown.takeNew(this.guessTo(beat)));
  }

  /** What is to be seen and heard since the last call. Nothing is given twice. */
  takeEvents(): unknown[] {
    return this.events.splice(0).map(({ event }) => event);
  }

  /** The true run so far. */
  recording(): Recording {
    const { model, level, seed } = this.confirmed.setup;
    const { rulesVersion } = model.game;
    return {
      rulesVersion,
      level,
      seed,
      inputs: [...this.recorded],
      ...UNAIDED,
      result: this.confirmed.result(),
    };
  }

  private confirmBeat(happenings: Happening[], earliestShown: number): void {
    const { confirmed, hooks, recorded } = this;
    const { beat, tick } = confirmed;
    const input = hooks.inputAt(beat);
    const events: unknown[] = [];
    const last = recorded.at(-1)?.input;
    const isNew = last ? !dequal(input, last) : Object.values(input).some(Boolean);
    if (isNew && confirmed.restBeats === 0) recorded.push({ tick, input });
    confirmed.step(input, events);
    hooks.onConfirm(confirmed);
    if (beat < earliestShown) return;
    hooks.onBeat(confirmed);
    for (const event of events) {
      const key = hooks.keyOf(event);
      if (key === undefined) this.events.push({ event });
      else happenings.push({ beat, event, key });
    }
  }

  private runAgainTo(beat: number): Happening[] {
    this.present = this.confirmed.copy();
    this.guesses = [];
    return this.guessTo(beat);
  }

  private guessTo(wanted: number): Happening[] {
    const { confirmed, present, hooks } = this;
    const happenings: Happening[] = [];
    const last = Math.min(wanted, confirmed.beat + GUESS_BEATS);
    while (present.beat < last && !present.isOver && !this.isHeld) {
      const { beat } = present;
      const input = hooks.inputAt(beat);
      const events: unknown[] = [];
      present.step(input, events);
      if (
        present.isOver ||
        present.status.stage !== confirmed.status.stage ||
        events.some(hooks.isDecisive)
      ) {
        // A win or a loss is not shown on a guess, so the picture waits just short of it.
        this.runAgainTo(beat);
        this.isHeld = true;
        break;
      }
      this.guesses.push(input);
      hooks.onBeat(present);
      for (const event of events) {
        const key = hooks.keyOf(event);
        if (key !== undefined) happenings.push({ beat, event, key });
      }
    }
    return happenings;
  }
}
