import type { FlightPlan, Projection } from '../core/flight-plan.ts';
import type { Steps } from '../core/steps.ts';
import type { Craft } from './craft.ts';

/** As the run moves on, a projection is made again this often, to reach as far ahead as before. */
const SECONDS_FRESH = 4;

/** Keeps the latest projection of a plan, and works on the next a little in each frame. */
export class Projector<Made extends Projection> {
  latest?: Made;
  private madeAt = 0;
  /** Work is finished even if the plan has changed since, or a drag would never show anything. */
  private work?: { steps: Steps<Made>; tick: number };
  private readonly craft: Craft<Made>;

  constructor(craft: Craft<Made>) {
    this.craft = craft;
  }

  /** The run has left the course that was projected. */
  forget(): void {
    this.latest = this.work = undefined;
  }

  /** Takes at least one step if there is any to take, so that any device gets there. */
  update(plan: FlightPlan, isOutOfTime: () => boolean, basis: Made | undefined = this.latest): void {
    const { craft, latest } = this;
    const tick = craft.now();
    const isFresh = latest?.outcome || tick - this.madeAt < SECONDS_FRESH * craft.ticksPerSecond;
    if (!this.work && !(latest?.plan === plan && isFresh))
      this.work = { steps: craft.project(plan, basis), tick };
    while (this.work) {
      const step = this.work.steps.next();
      if (step.done) [this.latest, this.madeAt, this.work] = [step.value, this.work.tick, undefined];
      else if (isOutOfTime()) return;
    }
  }
}
