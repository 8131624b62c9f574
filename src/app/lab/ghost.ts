import type { BodiesView } from '../../core/game.ts';
import type { GameModel, Laws } from '../../core/model.ts';
import type { Contender, SceneLevel } from '../../games/scene-contract.ts';
import { gravityAt } from '../../physics/field.ts';
import { centreOfMass, totals } from '../../physics/totals.ts';
import { Motion } from '../../render/motion.ts';
import { Run } from '../../timeline/run.ts';
import { History } from '../inspector/history.ts';
import type { Sample } from '../inspector/sample.ts';

const MOST_ERRORS = 1200;

/** The total energy and the size of its parts. Bodies without mass count per unit mass, where they are all that moves. */
function energyOf(bodies: BodiesView, laws: Laws, perMass: boolean): { total: number; size: number } {
  let { kinetic, potential } = perMass ? { kinetic: 0, potential: 0 } : totals(bodies, laws);
  for (let i = 0; perMass && i < bodies.count; i++) {
    if (bodies.mass[i] !== 0 || bodies.held[i]) continue;
    kinetic += (bodies.vx[i] ** 2 + bodies.vy[i] ** 2) / 2;
    potential += gravityAt(bodies, laws, { x: bodies.x[i], y: bodies.y[i] }).potential;
  }
  return { total: kinetic + potential, size: kinetic + Math.abs(potential) };
}

/** The scene under one integrator, kept level with the scene on show. */
export class Ghost {
  readonly label: string;
  readonly colour: string;
  readonly history: History;
  readonly stepTime: number;
  /** The largest relative error in energy so far, at every `errorStride` ticks from 0. */
  errors = [0];
  errorStride = 1;
  private readonly run: Run;
  private readonly laws: Laws;
  private readonly motion = new Motion();
  private readonly perMass: boolean;
  private readonly start: { total: number; size: number };
  private worst = 0;

  /** Its trail is sampled about every `sampleTime`. */
  constructor(model: GameModel, { label, colour, level }: Contender<SceneLevel>, sampleTime: number) {
    this.label = label;
    this.colour = colour;
    this.run = new Run(model.game, level);
    this.stepTime = model.game.secondsPerTick(level);
    this.history = new History(
      model,
      this.run,
      Math.max(1, Math.round(sampleTime / this.stepTime)),
      Infinity,
    );
    this.history.record();
    this.laws = model.laws(level, this.run.state);
    const { bodies, laws } = this;
    const hasMassless = Array.from(
      { length: bodies.count },
      (_, i) => bodies.mass[i] === 0 && !bodies.held[i],
    ).includes(true);
    this.perMass = hasMassless && energyOf(bodies, laws, false).size === 0;
    this.start = energyOf(bodies, laws, this.perMass);
  }

  private get bodies(): BodiesView {
    return this.run.game.bodies(this.run.state);
  }

  /** Its bodies at this time; or nothing, if it has stopped or cannot get there before the deadline. */
  at(time: number, deadlineMs: number): Sample | undefined {
    const { run, motion, stepTime } = this;
    const tick = Math.ceil(time / stepTime - 1e-9);
    if (tick < run.tick || run.tick + 1 < Math.min(tick, run.length)) {
      run.seek(tick - 1);
      motion.forget();
    }
    while (run.tick < tick && run.status.phase === 'playing' && performance.now() < deadlineMs) this.step();
    if (run.tick !== tick) return undefined;
    motion.blend(this.bodies, Math.min(1, time / stepTime - tick + 1), stepTime);
    const bodies = { ...this.bodies, x: motion.x, y: motion.y };
    return { ...bodies, time, centre: centreOfMass(bodies) };
  }

  private step(): void {
    const { run } = this;
    const isNew = run.tick === run.length;
    this.motion.remember(this.bodies);
    if (isNew) run.advance({});
    else run.replayTick();
    this.history.record();
    if (!isNew) return;
    const { total, size } = energyOf(this.bodies, this.laws, this.perMass);
    this.worst = Math.max(this.worst, Math.abs(total - this.start.total) / (this.start.size || size || 1));
    if (run.tick % this.errorStride !== 0 || this.errors.push(this.worst) <= MOST_ERRORS) return;
    this.errors = this.errors.filter((_, i) => i % 2 === 0);
    this.errorStride *= 2;
  }
}
