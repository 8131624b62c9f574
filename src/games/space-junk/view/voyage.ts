import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { t } from '../../../core/words.ts';
import { drawPlanMarks, drawPlannedPath } from '../../../planner/draw.ts';
import type { Lens } from '../../../planner/handles.ts';
import type { PlannerKeys } from '../../../planner/keys.ts';
import { Planner } from '../../../planner/planner.ts';
import type { Controls } from '../../../platform/input/controls.ts';
import { ring, strokeWith, trace, withAlpha } from '../../../render/paint.ts';
import type { Memo } from '../../view-contract.ts';
import { BURN_GRAIN_TICKS, burnTicks, plannedBurn } from '../model/autopilot.ts';
import type { Input } from '../model/input.ts';
import type { Level } from '../model/level.ts';
import { type Flight, project } from '../model/projection.ts';
import type { State } from '../model/state.ts';
import { COLOURS } from './art/colours.ts';
import { LOOKS } from './art/looks.ts';
import { dashed, thinned } from './guides.ts';
import { addLabel } from './labels.ts';
import type { Scene } from './scene.ts';

const KEYS: PlannerKeys = {
  tick: ['left', 'right'],
  along: ['slower', 'faster'],
  across: ['down', 'up'],
  nextBurn: 'aim',
  nextTarget: 'overview',
};

const whole = v.pipe(v.number(), v.safeInteger());
const planSchema = v.array(v.object({ tick: whole, along: whole, across: whole }));

function lensOf({ viewport: { camera, uiScale }, centre }: Scene): Lens {
  return {
    toScreen: ({ x, y }) => camera.toScreen({ x: centre.x + x, y: centre.y + y }),
    scale: camera.scale,
    uiScale,
  };
}

/** The burn planner at the ship's controls. */
export class Voyage {
  readonly planner: Planner<Flight>;
  private readonly level: Level;
  /** Holds the plan through a reload, and through a retry, so that a near miss can be mended. */
  private readonly memo: Memo;
  private state: State = undefined as never;
  private hasBegun = false;

  constructor(level: Level, controls: Controls, memo: Memo = {}) {
    this.level = level;
    this.memo = memo;
    this.planner = new Planner<Flight>(
      {
        ticksPerSecond: TICKS_PER_SECOND,
        grainTicks: BURN_GRAIN_TICKS,
        now: () => this.state.tick,
        readyTick: () => this.state.readyTick,
        ticksOf: (burn) => burnTicks(level, burn),
        project: (plan, earlier) => project(level, this.state, plan, earlier),
      },
      controls,
      KEYS,
    );
  }

  reset(state: State): void {
    this.state = state;
    this.planner.forget();
  }

  /** The player's own burn comes before the plan's. */
  input(state: State, byHand: Input): Input {
    const { planner, level } = this;
    this.state = state;
    if (!this.hasBegun) this.takeUpLastPlan();
    planner.tick();
    if (byHand.burn === 0) return { burn: plannedBurn(level, state, planner.plan) };
    planner.overrule();
    return byHand;
  }

  /** Call on each frame that a person plays. Returns whether there is a planned path to draw. */
  frame(scene: Scene): boolean {
    const { planner } = this;
    this.state = scene.state;
    planner.frame(scene.viewport.deltaSeconds, lensOf(scene));
    if (this.hasBegun) this.memo.value = planner.plan;
    return planner.projection !== undefined;
  }

  drawLines(scene: Scene): void {
    const { viewport, centre, state, px } = scene;
    const { projection, approach } = this.planner;
    for (const { id, kind, points } of projection?.watched ?? []) {
      if (!projection || !approach || id !== approach.id) continue;
      const { firstTick } = projection;
      trace(viewport.pen, thinned(points, state.tick - firstTick, approach.tick - firstTick, centre, px));
      dashed(viewport.pen, 0.1 * px, 6 * px, () =>
        strokeWith(viewport.pen, withAlpha(LOOKS[kind].colour, 0.7), 2 * px),
      );
    }
    drawPlannedPath(viewport, lensOf(scene), this.planner);
    viewport.inWorld();
  }

  drawMarks(scene: Scene): void {
    const { viewport, ship, px } = scene;
    drawPlanMarks(viewport, lensOf(scene), this.planner);
    const pen = viewport.inWorld();
    if (!this.planner.isOpen) return;
    const radius = this.level.ship.radius + 7 * px;
    ring(pen, ship.x, ship.y, radius, withAlpha(COLOURS.ship, 0.7), 1.5 * px);
    addLabel(scene, ship, t('You'), COLOURS.ship, radius / px + 22, 13);
  }

  private takeUpLastPlan(): void {
    const { planner } = this;
    const last = v.safeParse(planSchema, this.memo.value);
    this.hasBegun = true;
    if (!last.success) return;
    planner.draft.plan = last.output;
    if (planner.draft.upcoming.length > 0) planner.open();
  }
}
