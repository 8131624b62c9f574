import * as v from 'valibot';
import type { Game, InputBase, Status } from '../core/game.ts';
import { hashState } from '../core/hash.ts';
import type { LevelBase } from '../core/level.ts';
import { type Provenance, provenanceOf, UNAIDED } from '../core/provenance.ts';
import type { InputChange, Recording, RunResult } from '../core/recording.ts';
import { cloneState } from '../core/state.ts';
import { t } from '../core/words.ts';
import { lastIndexUpTo } from './by-tick.ts';
import { withPositiveZeros } from './positive-zero.ts';
import { type Snapshot, Snapshots, takeSnapshot, ticksApart } from './snapshots.ts';

/** Why a recording cannot be re-run, or undefined if it can. */
export function rulesMismatch(
  game: Pick<Game, 'rulesVersion'>,
  { rulesVersion }: Pick<Recording, 'rulesVersion'>,
): string | undefined {
  if (rulesVersion === game.rulesVersion) return undefined;
  return t(
    'This run was recorded under rulesVersion {recorded} and this Orbicade has {current}, so it cannot be re-run.',
    { recorded: rulesVersion, current: game.rulesVersion },
  );
}

/** One run of a level. It records its inputs, and can go back to any tick and play on from there. */
export class Run<
  Level extends LevelBase = LevelBase,
  State = unknown,
  Input extends InputBase = InputBase,
  Event = unknown,
> {
  readonly game: Game<Level, State, Input, Event>;
  /** Replaced by `revise`. */
  level: Level;
  readonly seed: number;
  /** Replaced by `seek`, so read it afresh. */
  state: State;
  /** How many ticks have run to reach `state`. */
  tick = 0;
  /** How many ticks are recorded. More than `tick` after seeking back. */
  length = 0;
  provenance: Provenance = UNAIDED;
  private inputs: InputChange<Input>[] = [];
  /** Up to here the run is still the recording that it was made from. */
  private faithfulTicks = Infinity;
  private readonly idle: Input;
  private readonly snapshots = new Snapshots<State>();
  /** Every state on the way to the last short step back, so that the next steps back run no tick. */
  private trail: Snapshot<State>[] = [];

  constructor(game: Game<Level, State, Input, Event>, level: Level, seed: number = level.seed) {
    this.game = game;
    this.level = withPositiveZeros(level);
    this.seed = seed;
    this.idle = v.parse(game.inputSchema, {});
    this.state = game.start(this.level, seed);
    this.snapshots.offer(0, this.state);
  }

  /**
   * A run at tick 0 with the recording ahead of it, ready for `replayTick` and `seek`. `endState`, a
   * copy of the state at the recording's last tick, makes seeking there instant; it is ignored if it
   * does not match. Throws for a recording under other rules.
   */
  static from<Level extends LevelBase, State, Input extends InputBase, Event>(
    game: Game<Level, State, Input, Event>,
    recording: Recording<Level, Input>,
    endState?: State,
  ): Run<Level, State, Input, Event> {
    const mismatch = rulesMismatch(game, recording);
    if (mismatch) throw new Error(mismatch);
    const run = new Run(game, recording.level, recording.seed);
    run.inputs = [...withPositiveZeros(recording.inputs)];
    run.length = recording.result.ticks;
    run.provenance = provenanceOf(recording);
    if (endState && hashState(game.status(endState), game.bodies(endState)) === recording.result.hash)
      run.snapshots.offer(run.length, endState);
    return run;
  }

  get status(): Status {
    return this.game.status(this.state);
  }

  /** How far back rewinding stays quick. With thousands of bodies that is some seconds; else 0. */
  get earliestQuickTick(): number {
    return this.snapshots.quickSince(this.tick);
  }

  /** Plays one new tick. Any recorded future is dropped, which marks the run as assisted. */
  advance(given: Partial<Input>, events: Event[] = []): void {
    if (this.tick < this.length) this.branch();
    const last = this.inputs.at(-1)?.input ?? this.idle;
    if (this.differs(given, last))
      this.inputs.push({ tick: this.tick, input: withPositiveZeros(v.parse(this.game.inputSchema, given)) });
    this.length++;
    this.replayTick(events);
  }

  /** Goes on under a level that plays the same up to `tick`. A run that is past there falls back to its last snapshot before. */
  revise(level: Level, tick: number): void {
    if (this.tick > tick) this.seek(this.snapshots.latestUpTo(tick).tick);
    this.level = level;
    this.dropAfter(Math.min(this.length, tick));
  }

  markAssisted(): void {
    this.provenance = { ...this.provenance, assisted: true };
  }

  /** Dresses the hero in a look, or in the usual one. */
  wear(look: string | undefined): void {
    this.provenance = provenanceOf({ ...this.provenance, look });
  }

  /** Notes the game speed at which ticks are being played. */
  markSpeed(speed: number): void {
    if (speed < this.provenance.slowestSpeed) this.provenance = { ...this.provenance, slowestSpeed: speed };
  }

  /** A player's assisted copy of the run so far, to play on. This run stays as it is. */
  takenOver(): Run<Level, State, Input, Event> {
    const copy = Run.from(this.game, this.recording(), this.state);
    copy.adoptSnapshots(this.keptSnapshots().filter(({ tick }) => tick <= this.tick));
    copy.seek(this.tick);
    copy.provenance = { ...copy.provenance, maker: UNAIDED.maker, assisted: true };
    return copy;
  }

  /** Plays the next recorded tick. */
  replayTick(events: Event[] = []): void {
    this.game.step(this.level, this.state, this.inputAt(this.tick), events);
    this.snapshots.offer(++this.tick, this.state);
  }

  /** Moves to a recorded tick, or to where the game ends if that is sooner. */
  seek(wanted: number): void {
    for (const _tick of this.seekInSteps(wanted));
  }

  /** `seek`, pausing after each tick that it has to run, for callers that show progress. */
  *seekInSteps(wanted: number): Generator<number> {
    const tick = Math.max(0, Math.min(this.length, Math.floor(wanted)));
    const from = this.tick;
    const snapshot = this.trail.find((step) => step.tick === tick) ?? this.snapshots.latestUpTo(tick);
    if (tick < from || snapshot.tick > from) {
      this.state = cloneState(snapshot.state);
      this.tick = snapshot.tick;
    }
    const trailTicks = ticksApart(snapshot.bytes);
    const rewinding = this.tick < tick && tick < from && from - tick <= trailTicks;
    if (rewinding) this.trail = [];
    while (this.tick < tick && this.status.phase === 'playing') {
      if (rewinding && tick - this.tick < trailTicks) this.trail.push(takeSnapshot(this.tick, this.state));
      this.replayTick();
      yield this.tick;
    }
  }

  /** Plain data, which a worker that has played the recording can post to `adoptSnapshots`. */
  keptSnapshots(): Snapshot<State>[] {
    return this.snapshots.all();
  }

  /** Takes over the snapshots of another run of the same recording, so that seeking is quick. */
  adoptSnapshots(snapshots: readonly Snapshot<State>[]): void {
    for (const snapshot of snapshots) if (snapshot.tick <= this.faithfulTicks) this.snapshots.add(snapshot);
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
      inputs: this.inputs.filter((change) => change.tick < this.tick),
      ...this.provenance,
      result: this.result(),
    };
  }

  private branch(): void {
    this.dropAfter(this.tick);
    this.markAssisted();
  }

  private dropAfter(tick: number): void {
    this.inputs = this.inputs.filter((change) => change.tick < tick);
    this.snapshots.dropAfter(tick);
    this.trail = [];
    this.faithfulTicks = Math.min(this.faithfulTicks, tick);
    this.length = tick;
  }

  private differs(given: Partial<Input>, last: Input): boolean {
    for (const field in given) if ((given[field] ?? 0) !== last[field]) return true;
    for (const field in last) if (last[field] !== 0 && !(field in given)) return true;
    return false;
  }

  private inputAt(tick: number): Input {
    return this.inputs[lastIndexUpTo(this.inputs, tick)]?.input ?? this.idle;
  }
}
