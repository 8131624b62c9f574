import { indexOfBody } from '../../core/body-index.ts';
import type { Game } from '../../core/game.ts';
import type { Contender, SceneLevel } from '../../games/scene-contract.ts';
import { History, MOST_SAMPLED } from '../inspector/history.ts';
import { type Kinematics, kinematicsAt } from '../inspector/reference-frame.ts';
import type { Sample } from '../inspector/sample.ts';
import { between } from '../inspector/tracks.ts';
import type { ErrorLog } from './energy-errors.ts';
import type { SceneService } from './reporter.ts';

/** A ghost is computed one to two times this many samples ahead, so that it is there when it is wanted. */
const LEAD_SAMPLES = 32;

function sampleBetween(earlier: Sample, later: Sample, time: number): Sample {
  const blend = (from: Kinematics, to: Kinematics): Kinematics =>
    between({ ...from, time: earlier.time }, { ...to, time: later.time }, time);
  const bodies = Array.from({ length: later.count }, (_, i) =>
    blend(kinematicsAt(earlier, indexOfBody(earlier, later.id[i])), kinematicsAt(later, i)),
  );
  const [x, y, vx, vy] = (['x', 'y', 'vx', 'vy'] as const).map((part) => bodies.map((body) => body[part]));
  return { ...later, time, x, y, vx, vy, centre: blend(earlier.centre, later.centre) };
}

/** The scene under one integrator, which a worker keeps level with the scene on show. */
export class Ghost {
  readonly label: string;
  readonly colour: string;
  readonly history: History;
  readonly stepTime: number;
  errorLog: ErrorLog = { errors: [0], stride: 1 };
  private readonly game: Game;
  private readonly service: SceneService;
  private readonly opened: Promise<unknown>;
  private busy = false;
  private reachedTick = -1;
  private hasStopped = false;
  /** The tick up to which the history was last found whole. */
  private wholeTo = -1;

  /** Its trail is sampled about every `sampleTime`. */
  constructor(
    game: Game,
    { label, colour, level }: Contender<SceneLevel>,
    sampleTime: number,
    service: SceneService,
  ) {
    this.label = label;
    this.colour = colour;
    this.game = game;
    this.service = service;
    this.stepTime = game.secondsPerTick(level);
    this.history = new History(
      this.stepTime,
      Math.max(1, Math.round(sampleTime / this.stepTime)),
      MOST_SAMPLED,
    );
    this.opened = service.open(level, true);
  }

  /** Its bodies at this time; or nothing, if it has stopped or has not got there yet. */
  at(time: number): Sample | undefined {
    const { history } = this;
    const slot = Math.ceil(time / history.sampleTime - 1e-9);
    const [earlier, later] = [slot - 1, slot].map((each) => history.at(each * history.sampleTime));
    return earlier && later ? sampleBetween(earlier, later, time) : later;
  }

  /** Asks the worker for a part of what this time needs. Gives whether anything new came of it. */
  async catchUp(time: number): Promise<boolean> {
    const { history, service } = this;
    const { sampling } = history;
    const lead = LEAD_SAMPLES * sampling.stride;
    const ahead = (Math.ceil(time / this.stepTime / lead) + 1) * lead;
    const tick = this.hasStopped ? Math.min(ahead, this.reachedTick) : ahead;
    if (this.busy || tick === this.wholeTo) return false;
    const isNew = tick > this.reachedTick;
    const gap = isNew ? undefined : history.gapBefore(tick);
    this.wholeTo = isNew || gap ? -1 : tick;
    if (!isNew && !gap) return false;
    this.busy = true;
    await this.opened;
    history.keep(await (gap ? service.fill(gap, sampling) : this.moveTo(tick)), tick);
    this.busy = false;
    return true;
  }

  private async moveTo(tick: number): Promise<Sample[]> {
    const report = await this.service.moveTo(tick, this.history.sampling);
    this.reachedTick = Math.max(this.reachedTick, report.tick);
    this.hasStopped = this.game.status(report.state).phase !== 'playing';
    this.errorLog = report.errorLog ?? this.errorLog;
    return report.samples;
  }
}
