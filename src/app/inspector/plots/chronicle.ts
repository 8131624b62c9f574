import type { LevelBase } from '../../../core/level.ts';
import type { GameModel } from '../../../core/model.ts';
import type { Recording } from '../../../core/recording.ts';
import { centreOfMass, totals } from '../../../physics/totals.ts';
import { Run } from '../../../timeline/run.ts';
import { quickTotals, type Sample } from '../sample.ts';
import type { Waypoint } from '../tracks.ts';
import { type Approach, approachBetween } from './approaches.ts';
import { Envelope, type Stretch } from './envelope.ts';
import { measure, type Probe, pairAt, pullIn, waypointOf } from './probes.ts';

export const MOST_APPROACHES = 10;

/** What a worker has measured since it last reported, which was at every tick up to `tick`. */
export interface Instalment {
  tick: number;
  stretches: Stretch[];
  approaches: Approach[];
}

/** All that is kept of one plot, however long the run. */
export class Chronicle {
  envelope = new Envelope();
  /** The closest few, closest first. */
  approaches: Approach[] = [];
  private readonly probe: Probe;
  private readonly tickTime: number;
  private last?: { tick: number; at: Waypoint };

  constructor(probe: Probe, tickTime: number) {
    this.probe = probe;
    this.tickTime = tickTime;
  }

  note(tick: number, sample: Sample): void {
    const { probe, last } = this;
    const values = measure(probe, sample);
    if (values) this.envelope.add(tick, values);
    const pair = probe.name === 'separation' && pairAt(sample, probe.pairings[0]);
    if (!pair) return;
    const at = waypointOf(pair, sample.time);
    this.last = { tick, at };
    const approach = last?.tick === tick - 1 && approachBetween(last.at, at, pullIn(pair, probe.law));
    if (!approach) return;
    this.envelope.add(approach.time / this.tickTime, [approach.distance]);
    this.list(approach);
  }

  merge({ stretches, approaches }: Instalment): void {
    this.envelope.merge(stretches);
    for (const approach of approaches) this.list(approach);
  }

  /** Gives away all that it has, and carries on from the same tick. */
  handOver(tick: number): Instalment {
    const instalment = { tick, stretches: this.envelope.stretches, approaches: this.approaches };
    this.envelope = new Envelope();
    this.approaches = [];
    return instalment;
  }

  private list(approach: Approach): void {
    if (this.approaches.some(({ time }) => Math.abs(time - approach.time) < this.tickTime / 2)) return;
    this.approaches = [...this.approaches, approach]
      .sort((a, b) => a.distance - b.distance)
      .slice(0, MOST_APPROACHES);
  }
}

/** The clock is slow to read beside the tick of a few planets. */
const TICKS_PER_LOOK_AT_CLOCK = 16;

/** A worker's side of a plot: it runs the level again from the start, and measures at every tick. */
export class Chronicler {
  private readonly model: GameModel;
  private readonly run: Run;
  private readonly probe: Probe;
  private readonly chronicle: Chronicle;

  /** `source` is a recording, or a level that runs by itself. */
  constructor(model: GameModel, source: Recording | LevelBase, probe: Probe) {
    this.model = model;
    this.run = 'inputs' in source ? Run.from(model.game, source) : new Run(model.game, source);
    this.probe = probe;
    this.chronicle = new Chronicle(probe, model.game.secondsPerTick(this.run.level));
    this.note();
  }

  /** Stops short after `mostMs`. A run that ends sooner counts as having arrived. */
  runTo(tick: number, mostMs: number): Instalment {
    const { run } = this;
    const deadline = performance.now() + mostMs;
    while (run.tick < tick) {
      if (run.status.phase !== 'playing') return this.chronicle.handOver(tick);
      run.replayTick();
      this.note();
      if (run.tick % TICKS_PER_LOOK_AT_CLOCK === 0 && performance.now() > deadline) break;
    }
    return this.chronicle.handOver(run.tick);
  }

  private note(): void {
    const { game, level, state, tick } = this.run;
    const bodies = game.bodies(state);
    const { count, id, x, y, vx, vy, mass } = bodies;
    const { name, motion, pairings } = this.probe;
    const sample: Sample = {
      time: tick * game.secondsPerTick(level),
      count,
      id,
      x,
      y,
      vx,
      vy,
      mass,
      centre: centreOfMass(bodies),
    };
    if (!motion && pairings.length === 0)
      sample.totals = name === 'energy' ? totals(bodies, this.model.laws(level, state)) : quickTotals(bodies);
    this.chronicle.note(tick, sample);
  }
}
