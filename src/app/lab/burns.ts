import { signal } from '@preact/signals';
import { indexOfBody } from '../../core/body-index.ts';
import { type Burn, type FlightPlan, hasThrust } from '../../core/flight-plan.ts';
import type { BodiesView } from '../../core/game.ts';
import { length } from '../../core/geometry.ts';
import { formatMeasure } from '../../core/measures.ts';
import { roundDown } from '../../core/numbers.ts';
import { unitFor } from '../../core/units.ts';
import { t, tIn } from '../../core/words.ts';
import type { SceneChange } from '../../games/scene-contract.ts';
import { primaryOf } from '../../physics/orbit.ts';
import { drawPlanMarks, drawPlannedPath } from '../../planner/draw.ts';
import type { Lens } from '../../planner/handles.ts';
import type { PlannerKeys } from '../../planner/keys.ts';
import { Planner } from '../../planner/planner.ts';
import type { Action } from '../../platform/input/actions.ts';
import { ink } from '../../render/daylight.ts';
import { strokeWith, trace, withAlpha } from '../../render/paint.ts';
import type { Grab, Press } from '../editor/pan-zoom.ts';
import { PLAIN } from '../inspector/draw/picture.ts';
import { AT_REST, kinematicsAt, relative } from '../inspector/reference-frame.ts';
import type { ChangeList } from './changes.ts';
import { type Forecast, forecast } from './forecast.ts';
import { type Hands, isPlanned } from './hands.ts';
import type { MirroredRun } from './mirrored-run.ts';

/** Letters, since the arrows pan the camera and Enter presses buttons. */
export const BURN_ACTIONS: readonly Action[] = [
  { id: 'sooner', label: t('Burn sooner'), keys: ['KeyA'] },
  { id: 'later', label: t('Burn later'), keys: ['KeyD'] },
  { id: 'slower', label: tIn('burn', 'Slower'), keys: ['KeyQ'] },
  { id: 'faster', label: tIn('burn', 'Faster'), keys: ['KeyE'] },
  { id: 'in', label: tIn('burn', 'In'), keys: ['KeyS'] },
  { id: 'out', label: tIn('burn', 'Out'), keys: ['KeyW'] },
  { id: 'next-burn', label: t('Next burn'), keys: ['KeyC'] },
  { id: 'next-target', label: t('Measure to another body'), keys: ['KeyM'] },
  { id: 'remove-burn', label: t('Remove the burn'), keys: ['KeyX', 'Delete'] },
];

const KEYS: PlannerKeys = {
  tick: ['sooner', 'later'],
  along: ['slower', 'faster'],
  across: ['in', 'out'],
  nextBurn: 'next-burn',
  nextTarget: 'next-target',
};

/** A scene with more bodies than this is too slow to run ahead while a burn is dragged about. */
const MOST_BODIES = 300;
const SECONDS_AHEAD = 40;
/** One step of a burn is about this share of the craft's speed: 10 m/s round the Sun, 2 m/s round the Earth. */
export const STEP_SHARE = 1 / 2000;
const LEAST_STEPS_IN_TANK = 400;
/** A path is drawn round a body this many times as heavy. A lighter one swings about too much itself. */
const CENTRE_WEIGHT = 10;
/** A burn that is over is gone back to with this much play before it, so that it can be made sooner. */
const RUN_UP_SECONDS = 8;

/** The burn planner on a scene. Its plan is the selected body's burns among the scene's impulses. */
export class Burns {
  readonly planner: Planner<Forecast>;
  readonly isOpen = signal(false);
  /** For the panel: the plan's latest forecast, and the one without the selected burn. */
  readonly shown = signal<Forecast | undefined>();
  readonly shownRail = signal<Forecast | undefined>();
  /** The speed of one step of a burn. */
  stepSpeed = 1;
  private readonly hands: Hands;
  private readonly run: MirroredRun;
  private craft?: number;
  /** The plan and the list as they were when they last agreed, and the tick of the last forecast. */
  private agreed: { plan?: FlightPlan; list?: ChangeList; tick?: number } = {};
  /** A burn that has not been touched stays the very impulse that it was, which may lie between ticks. */
  private readonly impulses = new WeakMap<Burn, SceneChange>();
  /** What to select once the run has got to where it was sent. */
  private wanted?: SceneChange | 'first';

  constructor(hands: Hands, run: MirroredRun) {
    const { inspection } = hands;
    this.hands = hands;
    this.run = run;
    this.planner = new Planner<Forecast>(
      {
        ticksPerSecond: inspection.ticksPerSecond,
        grainTicks: 1,
        now: () => run.tick,
        readyTick: () => 0,
        ticksOf: () => 0,
        project: (plan) => this.project(plan),
        fine: {
          lastTick: hands.freedom.lastTick - 1,
          textOf: (steps) => formatMeasure(inspection.units, 'speed', steps * this.stepSpeed),
        },
      },
      inspection.playfield.surface.controls,
      KEYS,
    );
  }

  /** The body that a burn would be for: the selected one if it can burn, else the lightest that can. */
  get candidate(): number | undefined {
    const { hands } = this;
    const { bodies, selected } = hands.inspection;
    if (bodies.count > MOST_BODIES) return undefined;
    // A launch that is over at the start has no path to plan on.
    const canBurn = (id: number | undefined): boolean =>
      hands.mayEver(id, 'burn') &&
      hands.freedom.allows(hands.inspection.nameOf(id), 'burn', hands.level.step);
    if (canBurn(selected.value)) return selected.value;
    const able = Array.from({ length: bodies.count }, (_, i) => i).filter((i) => canBurn(bodies.id[i]));
    const [lightest] = able.reverse().sort((a, b) => bodies.mass[a] - bodies.mass[b]);
    return lightest === undefined ? undefined : bodies.id[lightest];
  }

  /** Stops the clock, at the next burn if there is one. */
  private open(): void {
    const { hands, candidate } = this;
    if (candidate === undefined) return;
    hands.playback.pause();
    hands.inspection.selected.value = candidate;
    this.planner.open();
    this.isOpen.value = true;
    this.agreed = {};
    this.readPlan();
  }

  /** Opens on the next burn. Once the time is up, there is nothing to plan but another try. */
  plan(): void {
    if (this.hands.isOver) this.planAfresh();
    else this.open();
  }

  /** Goes back to the start, with every burn still to come. */
  planAfresh(): void {
    this.hands.playback.goTo(0);
    this.wanted = 'first';
  }

  /** Sets one figure of the selected burn, in steps or ticks. Returns why not, if it cannot be done. */
  type(field: keyof Burn, value: number): string | undefined {
    const { draft } = this.planner;
    draft.change({ [field]: value });
    const refusal = this.writePlan();
    if (field !== 'tick' || draft.selected?.tick === Math.round(value)) return refusal;
    return Math.round(value) < (draft.selected?.tick ?? 0)
      ? t('cannot be in the past, or before the burn ahead of it')
      : t('is too far ahead');
  }

  /** The tick that would put the selected burn at this end of its orbit, if the orbit has one. */
  endOfOrbit(kind: 'nearest' | 'farthest'): number | undefined {
    const { draft } = this.planner;
    const rail = this.shownRail.value;
    const from = Math.max(this.run.tick, (draft.plan[draft.index - 1]?.tick ?? -2) + 2);
    return draft.selected && this.hands.freedom.showsPath
      ? rail?.endOfOrbit(kind, draft.selected.tick, from)
      : undefined;
  }

  burnNow(): void {
    const { draft } = this.planner;
    this.open();
    if (!this.isOpen.peek()) return;
    const present = draft.upcoming.find(({ tick }) => tick === this.run.tick);
    if (present) draft.select(present);
    else draft.add(this.run.tick);
  }

  /** Opens the planner on a burn, going back to before it if it is over. */
  edit(burn: SceneChange): void {
    const { inspection, playback, kit, level, changes } = this.hands;
    const tick = kit.tickOf(level, burn.time);
    inspection.selected.value = kit.idOfName(level, burn.body);
    this.wanted = burn;
    if (tick >= this.run.tick) return;
    const earlier = changes.list.peek().filter((each) => each.time < burn.time && !isPlanned(each));
    const runUp = Math.floor(tick - RUN_UP_SECONDS * inspection.ticksPerSecond);
    playback.goTo(Math.max(0, runUp, ...earlier.map(({ time }) => kit.tickOf(level, time))));
  }

  close(): void {
    if (!this.planner.isOpen) return;
    this.planner.close();
    this.isOpen.value = false;
    this.planner.forget();
  }

  /** Takes a press on a handle, a burn or the path. */
  grab(press: Press): Grab | undefined {
    return this.isDrawn && this.planner.press(press, this.lens) ? { move() {} } : undefined;
  }

  frame(seconds: number): void {
    const { planner, hands } = this;
    if (this.wanted && !hands.playback.isTravelling) this.selectWanted();
    if (planner.isOpen && (hands.playback.playing.peek() || hands.isOver)) this.close();
    if (planner.isOpen && this.candidate === undefined) this.close();
    // A tap that misses the path must not leave the planner without its craft.
    if (planner.isOpen && this.candidate !== hands.inspection.selected.peek())
      hands.inspection.selected.value = this.craft ?? this.candidate;
    this.readPlan();
    // Every press goes through `grab`.
    hands.inspection.playfield.surface.controls.pointer.pressed = false;
    if (this.hasPath) planner.frame(seconds, this.lens);
    else planner.forget();
    hands.inspection.playfield.surface.controls.endTick();
    this.writePlan();
    this.shown.value = planner.projection;
    this.shownRail.value = planner.rail ?? (planner.projection && this.shownRail.peek());
  }

  drawPath(): void {
    const { lens, planner } = this;
    const { surface, view } = this.hands.inspection.playfield;
    const { viewport } = surface;
    if (!this.isDrawn) return;
    for (const [id, path] of planner.projection?.otherPaths ?? []) {
      const pen = viewport.inScreen();
      trace(
        pen,
        path.map(lens.toScreen).flatMap(({ x, y }) => [x, y]),
      );
      strokeWith(pen, withAlpha(ink(view.colourOf?.(id) ?? PLAIN), 0.55), 1.3 * lens.uiScale);
    }
    drawPlannedPath(viewport, lens, planner);
  }

  drawMarks(): void {
    if (this.isDrawn)
      drawPlanMarks(this.hands.inspection.playfield.surface.viewport, this.lens, this.planner);
  }

  private get isDrawn(): boolean {
    const { projection, draft } = this.planner;
    // Without the path ahead, only a burn that is made here and now has a place to be drawn at.
    const hasPlace =
      this.hands.freedom.showsPath || draft.upcoming.every(({ tick }) => tick === this.run.tick);
    return hasPlace && projection?.craft === this.craft;
  }

  /** The path ahead is shown to someone who is steering, and not over a scene that is only being watched. */
  private get hasPath(): boolean {
    const { hands, planner, craft } = this;
    if (craft === undefined || hands.inspection.bodies.count > MOST_BODIES) return false;
    if ((hands.playback.isTravelling || hands.isOver) && !planner.isOpen) return false;
    const isSteering = hands.changes.canUndo.peek() || hands.freedom.lastTick < Infinity;
    const isPaused = !hands.playback.playing.peek();
    return planner.isOpen || (isSteering && (isPaused || planner.draft.upcoming.length > 0));
  }

  private get lens(): Lens {
    const { motion, surface } = this.hands.inspection.playfield;
    const { camera, uiScale } = surface.viewport;
    const centre = motion.at(this.planner.projection?.centre ?? -1) ?? AT_REST;
    return {
      toScreen: ({ x, y }) => camera.toScreen({ x: centre.x + x, y: centre.y + y }),
      scale: camera.scale,
      uiScale,
    };
  }

  private selectWanted(): void {
    const { draft } = this.planner;
    this.open();
    draft.select(draft.plan.find((burn) => this.impulses.get(burn) === this.wanted));
    this.wanted = undefined;
  }

  private isCrafts(change: SceneChange): boolean {
    const { kit, level } = this.hands;
    return isPlanned(change) && kit.idOfName(level, change.body) === this.craft;
  }

  /** Follows the selection, the clock, and any change that the planner did not make itself. */
  private readPlan(): void {
    const { hands, planner, agreed, run } = this;
    const { inspection, kit, level } = hands;
    const list = hands.changes.list.peek();
    const selected = inspection.selected.peek();
    const craft = hands.mayEver(selected) ? selected : this.candidate;
    const hasJumped = run.tick !== agreed.tick && !hands.playback.playing.peek();
    if (list === agreed.list && craft === this.craft && !hasJumped) return;
    const { index } = planner.draft;
    if (planner.isOpen || craft !== this.craft || hasJumped) planner.forget();
    this.craft = craft;
    this.stepSpeed = this.suitedStep();
    const plan = list
      .filter((change) => this.isCrafts(change))
      .sort((a, b) => a.time - b.time)
      .map((change) => {
        const [along, across] = [change.forward / this.stepSpeed, change.outward / this.stepSpeed];
        const burn = { tick: kit.tickOf(level, change.time), along, across };
        this.impulses.set(burn, change);
        return burn;
      });
    Object.assign(planner.draft, { plan, index: planner.isOpen && agreed.list ? index : -1 });
    this.agreed = { plan, list, tick: run.tick };
  }

  /** The id of the body that the user measures from, else of the one that the craft goes round; −1 for none. */
  private centreAmong(bodies: BodiesView): number {
    const index = indexOfBody(bodies, this.craft ?? -1);
    const [chosen, second] = this.hands.inspection.chosenCentre.peek();
    if (second === undefined && chosen !== this.craft && indexOfBody(bodies, chosen ?? -1) >= 0)
      return chosen;
    const primary = index < 0 ? -1 : primaryOf(bodies, index);
    if (primary < 0 || this.hands.inspection.laws.gravity === 0) return -1;
    const holdsStill = bodies.held[primary] || bodies.mass[primary] > CENTRE_WEIGHT * bodies.mass[index];
    return holdsStill ? bodies.id[primary] : -1;
  }

  /** A round speed that suits the craft's own, and its tank. */
  private suitedStep(): number {
    const { bodies, units } = this.hands.inspection;
    const [own, centre] = [this.craft ?? -1, this.centreAmong(bodies)].map((id) => {
      const index = indexOfBody(bodies, id);
      return index < 0 ? AT_REST : kinematicsAt(bodies, index);
    });
    const { vx, vy } = relative(own, centre);
    const ownSpeed = Math.max(length(vx, vy), this.hands.usualSpeed / 100);
    const speed = Math.min(ownSpeed * STEP_SHARE, this.hands.freedom.deltaV / LEAST_STEPS_IN_TANK);
    const { size } = unitFor(units, 'speed', speed);
    return roundDown(speed / size) * size;
  }

  private impulseOf(burn: Burn): SceneChange {
    const { kit, level, inspection } = this.hands;
    const around = this.planner.pathOfSelected()?.aroundAt(burn.tick) ?? this.centreAmong(inspection.bodies);
    const impulse = this.impulses.get(burn) ?? {
      ...kit.blank(burn.tick * level.step, inspection.nameOf(this.craft)),
      forward: burn.along * this.stepSpeed,
      outward: burn.across * this.stepSpeed,
      around: inspection.nameOf(around),
    };
    this.impulses.set(burn, impulse);
    return impulse;
  }

  private listWith(plan: FlightPlan): ChangeList {
    const list = this.hands.changes.list.peek();
    if (plan === this.agreed.plan) return list;
    const burns = plan.filter(hasThrust).map((burn) => this.impulseOf(burn));
    const others = list.filter((change) => !this.isCrafts(change) || burns.includes(change));
    return [...others, ...burns.filter((burn) => !others.includes(burn))];
  }

  private writePlan(): string | undefined {
    const { planner, hands } = this;
    if (planner.plan === this.agreed.plan) return undefined;
    const gesture = planner.drag ?? `burn ${planner.draft.index} of ${planner.plan.length}`;
    const refusal = hands.write(this.listWith(planner.plan), gesture);
    this.agreed = { ...this.agreed, plan: planner.plan, list: refusal ? [] : hands.changes.list.peek() };
    return refusal;
  }

  private project(plan: FlightPlan): ReturnType<typeof forecast> {
    const { inspection, kit, level, freedom } = this.hands;
    const { game, tick, stateBeforeChanges } = this.run;
    const flight = {
      game,
      kit,
      level: { ...level, impulses: [...freedom.fixed, ...this.listWith(plan)] },
      laws: inspection.laws,
      state: stateBeforeChanges,
      tick,
      craft: this.craft ?? -1,
      centreAmong: (bodies: BodiesView) => this.centreAmong(bodies),
      targets: freedom.showsPath ? freedom.targets : [],
      watchesAll: freedom.showsPath && this.planner.isOpen,
      ticksAfter: Math.ceil(SECONDS_AHEAD * inspection.ticksPerSecond),
      lastTick: freedom.showsPath ? freedom.lastTick : tick + 1,
      nameOf: (id: number) => inspection.nameOf(id),
    };
    return forecast(flight, plan);
  }
}
