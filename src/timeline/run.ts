import * as v from 'valibot';
import type { Game, InputBase, Status } from '../core/game.ts';
import { hashState } from '../core/hash.ts';
import type { LevelBase } from '../core/level.ts';
import type { InputChange, Recording, RunResult } from '../core/recording.ts';
import { cloneState } from '../core/state.ts';
import { Snapshots } from './snapshots.ts';

const TICKS_PER_SNAPSHOT = 30;

/** One run of a level. It records its inputs, and can go back to any tick and play on from there. */
export class Run<
  Level extends LevelBase = LevelBase,
  State = unknown,
  Input extends InputBase = InputBase,
  Event = unknown,
> {
  readonly game: Game<Level, State, Input, Event>;
  readonly level: Level;
  readonly seed: number;
  /** Replaced by `seek`, so read it afresh. */
  state: State;
  /** How many ticks have run to reach `state`. */
  tick = 0;
  /** How many ticks are recorded. More than `tick` after seeking back. */
  length = 0;
  assisted = false;
  private inputs: InputChange<Input>[] = [];
  private readonly idle: Input;
  private readonly snapshots = new Snapshots<State>();

  constructor(game: Game<Level, State, Input, Event>, level: Level, seed: number = level.seed) {
    this.game = game;
    this.level = level;
    this.seed = seed;
    this.idle = v.parse(game.inputSchema, {});
    this.state = game.start(level, seed);
    this.snapshots.keep(0, this.state);
  }

  /** A run at tick 0 with the recording ahead of it, ready for `replayTick` and `seek`. */
  static from<Level extends LevelBase, State, Input extends InputBase, Event>(
    game: Game<Level, State, Input, Event>,
    recording: Recording<Level, Input>,
  ): Run<Level, State, Input, Event> {
    const run = new Run(game, recording.level, recording.seed);
    run.inputs = [...recording.inputs];
    run.length = recording.result.ticks;
    run.assisted = recording.assisted;
    return run;
  }

  get status(): Status {
    return this.game.status(this.state);
  }

  /** Plays one new tick. Any recorded future is dropped, which marks the run as assisted. */
  advance(given: Partial<Input>, events: Event[] = []): void {
    if (this.tick < this.length) this.branch();
    const last = this.inputs.at(-1)?.input ?? this.idle;
    if (this.differs(given, last))
      this.inputs.push({ tick: this.tick, input: v.parse(this.game.inputSchema, given) });
    this.length++;
    this.replayTick(events);
  }

  /** Plays the next recorded tick. */
  replayTick(events: Event[] = []): void {
    this.game.step(this.level, this.state, this.inputAt(this.tick), events);
    if (++this.tick % TICKS_PER_SNAPSHOT === 0) this.snapshots.keep(this.tick, this.state);
  }

  /** Moves to a recorded tick, or to where the game ends if that is sooner. */
  seek(wanted: number): void {
    const tick = Math.max(0, Math.min(this.length, wanted));
    const snapshot = this.snapshots.latestUpTo(tick);
    if (tick < this.tick || snapshot.tick > this.tick) {
      this.state = cloneState(snapshot.state);
      this.tick = snapshot.tick;
    }
    while (this.tick < tick && this.status.phase === 'playing') this.replayTick();
  }

  /** The result at the present tick. */
  result(): RunResult {
    const status = this.status;
    return {
      outcome: status.phase === 'playing' ? 'unfinished' : status.phase,
      score: status.score,
      ticks: this.tick,
      hash: hashState(status, this.game.bodies(this.state)),
    };
  }

  /** The run up to the present tick. */
  recording(): Recording<Level, Input> {
    return {
      rulesVersion: this.game.rulesVersion,
      level: this.level,
      seed: this.seed,
      inputs: this.inputsSoFar(),
      assisted: this.assisted,
      result: this.result(),
    };
  }

  private inputsSoFar(): InputChange<Input>[] {
    return this.inputs.filter((change) => change.tick < this.tick);
  }

  private branch(): void {
    this.inputs = this.inputsSoFar();
    this.snapshots.dropAfter(this.tick);
    this.length = this.tick;
    this.assisted = true;
  }

  private differs(given: Partial<Input>, last: Input): boolean {
    for (const field in given) if (given[field] !== last[field]) return true;
    for (const field in last) if (last[field] !== 0 && !(field in given)) return true;
    return false;
  }

  private inputAt(tick: number): Input {
    let low = 0;
    let high = this.inputs.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.inputs[middle].tick <= tick) low = middle + 1;
      else high = middle;
    }
    return low > 0 ? this.inputs[low - 1].input : this.idle;
  }
}
