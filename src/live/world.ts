import type { InputBase, Status } from '../core/game.ts';
import { hashJson, hashState } from '../core/hash.ts';
import type { RunResult } from '../core/recording.ts';
import { cloneState } from '../core/state.ts';
import type { Setup } from './setup.ts';
import { REST_BEATS } from './timing.ts';

/** A game on a round's clock. */
export class World {
  readonly setup: Setup;
  readonly state: unknown;
  beat = 0;
  tick = 0;
  /** Beats until the next stage begins. */
  restBeats = 0;
  status: Status;

  constructor(setup: Setup, state: unknown = setup.model.game.start(setup.level, setup.seed)) {
    this.setup = setup;
    this.state = state;
    this.status = setup.model.game.status(state);
  }

  get isOver(): boolean {
    return this.status.phase !== 'playing';
  }

  step(input: InputBase, events: unknown[] = []): void {
    const { model, level } = this.setup;
    const { stage } = this.status;
    this.beat++;
    if (this.restBeats > 0) {
      this.restBeats--;
      return;
    }
    model.game.step(level, this.state, input, events);
    this.tick++;
    this.status = model.game.status(this.state);
    if (this.status.stage !== stage) this.restBeats = REST_BEATS;
  }

  copy(): World {
    const { beat, tick, restBeats } = this;
    return Object.assign(new World(this.setup, cloneState(this.state)), { beat, tick, restBeats });
  }

  /** Of the whole state, where a replay's hash covers only what is seen to move. */
  checksum(): string {
    return hashJson([this.tick, this.restBeats, this.state]);
  }

  result(): RunResult {
    const { status } = this;
    return {
      outcome: status.phase === 'playing' ? 'unfinished' : status.phase,
      score: status.score,
      ticks: this.tick,
      hash: hashState(status, this.setup.model.game.bodies(this.state)),
    };
  }
}
