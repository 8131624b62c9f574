import { finish, type Steps } from '../../../core/steps.ts';
import type { Level } from '../model/level.ts';
import { type JunkEvent, SHIP, type State } from '../model/state.ts';
import { type Forecast, forecastOrbit, forecastShot, type Shot } from './forecast.ts';

/** Bodies left out of a forecast bend the true path so little that it lasts this long. */
const TICKS_FRESH = { coasting: 12, aimed: 4, shot: 3 };
/** An orbit that takes longer than this is finished over the next frames, while the last one stays up. */
const FRAME_BUDGET_MS = 0.5;
/** Where time is short, the exhaust's line waits this long for the ship's own. */
const SHOT_PATIENCE_TICKS = 6;

type Line = 'coasting' | 'aimed';

/** Keeps forecasts for as long as they hold, and works on at most one orbit a frame. */
export class Forecaster {
  coasting?: Forecast;
  aimed?: Forecast;
  shot?: Shot;

  private readonly level: Level;
  private readonly nowMs: () => number;
  /** Whether the ship has been pushed since the latest orbit was begun. */
  private pushed = false;
  /** Whether this frame has sound or effects to start, and whether the last one was left to those. */
  private eventful = false;
  private rested = false;
  /** `afterPush` work is never dropped, or a hail of pushes would leave the line stale for good. */
  private work?: { line: Line; afterPush: boolean; steps: Steps<Forecast> };

  constructor(level: Level, nowMs: () => number = () => performance.now()) {
    this.level = level;
    this.nowMs = nowMs;
  }

  /** A burn or a touch changes the ship's path. */
  react(events: readonly JunkEvent[]): void {
    this.eventful ||= events.some(({ type }) => type !== 'burn');
    if (!events.some(({ type, id }) => type === 'hull' || id === SHIP)) return;
    this.pushed = true;
    this.aimed = undefined;
    if (!this.work?.afterPush) this.work = undefined;
  }

  forget(): void {
    this.coasting = this.aimed = this.shot = this.work = undefined;
    this.pushed = false;
  }

  /** `aim` is the burn whose exhaust to follow, and `trial` the one whose orbit to follow; 0 for none. */
  update(state: State, aim: number, trial: number): void {
    const { level } = this;
    const deadline = this.nowMs() + FRAME_BUDGET_MS;
    if (!trial) this.aimed = undefined;
    if (!trial && this.work?.line === 'aimed') this.work = undefined;
    if (!aim) this.shot = undefined;
    this.coasting ??= finish(forecastOrbit(level, state));
    this.rested = this.eventful && !this.rested;
    this.eventful = false;
    if (this.rested) return;
    if (!this.work) this.begin(state, trial);
    const forCoasting = this.work?.line === 'coasting';
    const shotIsLate = aim !== 0 && this.isStale('shot', state, SHOT_PATIENCE_TICKS);
    if (forCoasting && !shotIsLate) {
      this.workUntil(deadline);
      if (this.nowMs() <= deadline) this.followShot(state, aim);
    } else {
      this.followShot(state, aim);
      // A trial's orbit always moves on, or steady aiming would starve it.
      if (!forCoasting || this.nowMs() <= deadline) this.workUntil(deadline);
    }
  }

  private followShot(state: State, aim: number): void {
    if (aim && (aim !== this.shot?.burn || this.isStale('shot', state)))
      this.shot = forecastShot(this.level, state, aim);
  }

  /** Takes at least one step, so that any device gets there. */
  private workUntil(deadline: number): void {
    while (this.work) {
      const step = this.work.steps.next();
      if (step.done) {
        this[this.work.line] = step.value;
        this.work = undefined;
      } else if (this.nowMs() > deadline) return;
    }
  }

  private isStale(name: keyof typeof TICKS_FRESH, { tick }: State, ticks = TICKS_FRESH[name]): boolean {
    return tick - (this[name]?.tick ?? -Infinity) >= ticks;
  }

  private begin(state: State, trial: number): void {
    const { level, pushed } = this;
    if (pushed || this.isStale('coasting', state))
      this.work = { line: 'coasting', afterPush: pushed, steps: forecastOrbit(level, state) };
    else if (trial && this.isStale('aimed', state))
      this.work = { line: 'aimed', afterPush: false, steps: forecastOrbit(level, state, trial) };
    this.pushed = false;
  }
}
