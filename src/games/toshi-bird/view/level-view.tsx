import type { FunctionComponent } from 'preact';
import { clamp, type Point } from '../../../core/geometry.ts';
import { formatFixed, formatPercent } from '../../../core/locale.ts';
import type { Pose as Motion } from '../../../core/model.ts';
import { t } from '../../../core/words.ts';
import { lookIn } from '../../../render/looks.ts';
import { caption, captionWithin, ring, strokeWith } from '../../../render/paint.ts';
import type { Frame, GhostLabel, LevelView, ViewHost } from '../../view-contract.ts';
import { type Course, courseOf, padOf } from '../model/course.ts';
import {
  aimLine,
  canFlap,
  extendPath,
  flapLine,
  launch,
  type PathPoint,
  RADIANS_PER_ANGLE_STEP,
} from '../model/flight.ts';
import {
  ANGLE_STEPS_PER_DEGREE,
  type Flight,
  FULL_POWER,
  type Progress,
  type Shot,
} from '../model/flight-state.ts';
import { winsStage } from '../model/game.ts';
import type { Level } from '../model/level.ts';
import type { Heap } from '../model/loose/heap.ts';
import type { Event, Input, State } from '../model/state.ts';
import { planMap } from '../solver/shot-map.ts';
import { Aiming } from './aiming.ts';
import { SKIES } from './art/skies.ts';
import { AMBER, nestSprite } from './art/sprites.ts';
import { TOSHI_LOOKS, type ToshiLook } from './art/toshi.ts';
import { Chase } from './chase.ts';
import { Debris } from './debris.ts';
import { DIAL, dialRadius } from './dial.ts';
import { drawCourse, placeOn } from './draw-course.ts';
import { drawLoose } from './draw-loose.ts';
import { drawAimLine, drawMisses, drawWake, strokePath } from './draw-paths.ts';
import { drawToshi, markIfOutOfView, type Pose, pauseDone, poseOf } from './draw-toshi.ts';
import { isMapOffered, Readings, Tools } from './hud.tsx';
import { reactTo } from './reactions.ts';
import { ShotMap } from './shot-map.ts';
import { SOUNDS } from './sounds.ts';

const HURRIED_PACE = 4;
/** The last of a collapse is played faster, so that the next shot never waits long. */
const LATE_SETTLING = { ticks: 80, pace: 2 };
/** Older trails bounce off things that are no longer there. */
const TRAILS_AMONG_LOOSE = 1;
const MOST_KNOCKS_AT_ONCE = 3;
/** Room for the buttons and, below an upright field, the advice; keep in step with hud.css. */
const TOOLS_PX = { right: 58, bottom: 88 };

export class ToshiView implements LevelView<State, Input, Event> {
  private readonly level: Level;
  private readonly host: ViewHost;
  private readonly look: ToshiLook;
  private readonly aiming: Aiming;
  private readonly bouncedAt = new Map<number, number>();
  private readonly chase: Chase;
  private readonly debris = new Debris();
  private readonly paths = new WeakMap<Shot, { flight: Flight; path: PathPoint[] }>();
  private mapWanted = false;
  private map?: { key: string; heap: Heap; map: ShotMap };

  constructor(level: Level, host: ViewHost, look?: string) {
    this.look = lookIn(TOSHI_LOOKS, look);
    this.level = level;
    this.host = host;
    this.aiming = new Aiming(host);
    this.chase = new Chase(level);
  }

  readonly Hud: FunctionComponent<{ state: State; mode: Frame<State>['mode'] }> = ({ state, mode }) => (
    <>
      <Readings level={this.level} state={state} />
      {mode === 'play' && (
        <Tools
          level={this.level}
          state={state}
          map={this.map?.map.plan.axis}
          awaitingRepeat={this.aiming.awaitingRepeat}
          onMouseEnter={() => this.aiming.undoMouseTravel()}
        />
      )}
    </>
  );

  input(state: State): Partial<Input> {
    const { controls, playSound } = this.host;
    if (controls.pressed('map') && isMapOffered(this.level, state)) this.mapWanted = !this.mapWanted;
    const degrees = (): number => Math.round(this.aiming.aim.angle / ANGLE_STEPS_PER_DEGREE);
    const before = degrees();
    const input = this.aiming.input(courseOf(this.level, state.stage), state);
    if (!state.flight && degrees() !== before) playSound(SOUNDS.tick);
    return input;
  }

  react(state: State, events: readonly Event[]): void {
    const course = courseOf(this.level, state.stage);
    if (state.clock === 0) this.forgetEffects();
    this.debris.advance(course, state.clock);
    let knocks = 0;
    for (const event of events) {
      if (event.type === 'bounce') this.bouncedAt.set(event.part ?? -1, state.clock);
      if (event.type === 'break' && state.flight)
        this.debris.shatter(course.pieces[event.piece].thing, state.flight.heap.solids[event.piece]);
      if (event.type !== 'knock' || ++knocks <= MOST_KNOCKS_AT_ONCE) reactTo(event, this.host, course, state);
    }
  }

  reset(state: State): void {
    this.forgetEffects();
    this.aiming.reset(state);
  }

  pace({ flight, shot, clock, stage }: State): number {
    const { cycleTicks } = courseOf(this.level, stage);
    const longWait =
      this.aiming.awaitingRepeat && !flight && shot && cycleTicks - ((clock - shot.clock) % cycleTicks) > 30;
    if (longWait || this.host.controls.held('hurry')) return HURRIED_PACE;
    return flight?.heap.moving && flight.settlingTicks > LATE_SETTLING.ticks ? LATE_SETTLING.pace : 1;
  }

  aimCamera({ mode, state }: Frame<State>): void {
    const { camera, insets, reserved, reducedMotion, deltaSeconds } = this.host.viewport;
    const side = camera.height >= camera.width ? 'bottom' : 'right';
    // A pause or a rewind keeps the buttons' room, so that the field stands still; a replay has its own bar.
    const hasTools = mode === 'play' || (mode === 'watch' && reserved.bottom === 0);
    const room = hasTools ? { ...insets, [side]: insets[side] + TOOLS_PX[side] } : insets;
    const isStill = reducedMotion || mode === 'edit';
    camera.fit(isStill ? this.chase.whole : this.chase.follow(state, deltaSeconds), room, true);
  }

  draw(frame: Frame<State>): void {
    const { state, motion, mode } = frame;
    const { level, bouncedAt } = this;
    const { viewport } = this.host;
    const { flight, shot } = state;
    const course = courseOf(level, state.stage);
    const clock = Math.max(0, state.clock - 1 + motion.fraction);
    const pad = placeOn(padOf(course, state.progress.reached), clock);
    const pose = this.poseIn(frame, -this.aiming.aim.angle * RADIANS_PER_ANGLE_STEP);
    const aims = mode === 'play' && !flight;

    viewport.sky(SKIES[level.backdrop], viewport.seconds * 40, 0);
    this.updateMap(course, state);
    const counts = flight?.outcome === 'flying' || flight?.outcome === 'landed';
    const progress = counts ? flight : { ...state.progress, heap: (flight ?? state.progress).heap };
    const eaten = flight && winsStage(course, flight) ? pauseDone(course, state) : 0;
    const scene = { viewport, course, clock, progress, eaten, bouncedAt };
    drawCourse(scene);
    if (aims) this.map?.map.draw(viewport, pad, clock);
    drawMisses(
      viewport,
      state.recentMisses
        .slice(course.pieces.length > 0 ? -TRAILS_AMONG_LOOSE : 0)
        .map((miss) => this.pathOf(course, miss.from, miss, miss.ticks)),
    );
    drawLoose(scene, progress.heap, state.clock, flight?.outcome === 'flying' ? flight : undefined);
    this.debris.draw(viewport);
    if (flight && shot && progress === flight)
      drawWake(
        viewport,
        this.pathOf(course, state.progress, shot, flight.ticks),
        flight.ticks,
        level.toshiRadius,
        this.look.colours.trail,
      );
    if (mode === 'play' && flight && canFlap(course, flight)) drawAimLine(viewport, flapLine(course, flight));
    if (aims) this.drawAim(course, state, pad);
    if (!flight) drawToshi(viewport, pose, level.toshiRadius, this.look);
    viewport.sprite(nestSprite, pad.x, pad.y, level.toshiRadius * 1.5, -viewport.camera.rotation);
    if (flight) drawToshi(viewport, pose, level.toshiRadius, this.look);
    if (flight?.outcome === 'flying') markIfOutOfView(viewport, pose, this.look);
  }

  drawGhost(ghost: Frame<State>): void {
    const { viewport } = this.host;
    const { flight, shot } = ghost.state;
    if (!flight || !shot) return;
    const path = this.pathOf(
      courseOf(this.level, ghost.state.stage),
      ghost.state.progress,
      shot,
      flight.ticks,
    );
    strokePath(viewport.pen, path, '#d5ecff', 2.5, flight.ticks - 30, flight.ticks);
    drawToshi(viewport, this.poseIn(ghost, 0), this.level.toshiRadius, TOSHI_LOOKS.toshi);
  }

  drawGhostAt({ x, y, vx, vy }: Motion, _frame: Frame<State>, who?: GhostLabel): void {
    const { viewport } = this.host;
    const { toshiRadius } = this.level;
    const lean = Number(vx !== 0 || vy !== 0);
    const pose: Pose = { x, y, mood: lean ? 'flying' : 'ready', heading: Math.atan2(vy, vx), lean, size: 1 };
    drawToshi(viewport, pose, toshiRadius, TOSHI_LOOKS.toshi);
    if (!who) return;
    ring(viewport.pen, x, y, 1.5 * toshiRadius, who.colour, 2);
    const at = viewport.camera.toScreen(pose);
    caption(
      viewport.inScreen(),
      who.name,
      at.x,
      at.y - 1.5 * toshiRadius * viewport.camera.scale - 10,
      who.colour,
      14,
    );
  }

  dispose(): void {
    this.map?.map.dispose();
  }

  private poseIn({ state, motion }: Frame<State>, aimHeading: number): Pose {
    const at = { x: motion.x[0], y: motion.y[0] };
    return poseOf(courseOf(this.level, state.stage), state, at, aimHeading, this.host.viewport.seconds);
  }

  private forgetEffects(): void {
    this.bouncedAt.clear();
    this.debris.clear();
  }

  /** A path grows with its flight, so no frame has to play out a whole collapse. */
  private pathOf(course: Course, from: Progress, shot: Shot, ticks: number): PathPoint[] {
    const traced = this.paths.get(shot) ?? { flight: launch(course, from, shot), path: [] };
    this.paths.set(shot, traced);
    return extendPath(course, traced.flight, traced.path, ticks);
  }

  private updateMap(course: Course, state: State): void {
    const { stage, progress, shot } = state;
    const isWanted = this.mapWanted && isMapOffered(this.level, state);
    if (isWanted && this.map && state.flight) return;
    const last = { power: shot?.power ?? FULL_POWER, flapTick: shot?.flapTick };
    const key = isWanted
      ? JSON.stringify([stage, progress.reached, planMap(course, last).rows[0]])
      : undefined;
    if (key === this.map?.key && progress.heap === this.map?.heap) return;
    this.map?.map.dispose();
    this.map = key ? { key, heap: progress.heap, map: new ShotMap(course, progress, last) } : undefined;
  }

  private drawAim(course: Course, { progress, clock }: State, pad: Point): void {
    const { viewport } = this.host;
    const { pen, camera } = viewport;
    const { aim, cancelling } = this.aiming;
    const { minPower } = course.stage;
    const power = clamp(aim.power, minPower, FULL_POWER);
    const heading = -aim.angle * RADIANS_PER_ANGLE_STEP;
    const toward = (radius: number): Point => ({
      x: pad.x + radius * Math.cos(heading),
      y: pad.y + radius * Math.sin(heading),
    });
    let reading = `${formatFixed(aim.angle / ANGLE_STEPS_PER_DEGREE, 1)}°`;
    if (minPower < FULL_POWER) {
      reading += ` · ${formatPercent(power / FULL_POWER)}`;
      const radius = dialRadius(power, minPower);
      ring(pen, pad.x, pad.y, DIAL.outer, '#ffe9b01c', 2);
      pen.beginPath();
      pen.arc(pad.x, pad.y, radius, heading - 22 / radius, heading + 22 / radius);
      strokeWith(pen, AMBER, 4);
    }
    // Gravity bends the aim line, so the map is read along a straight ray.
    if (this.map)
      strokePath(
        pen,
        [DIAL.inner, DIAL.outer].map((radius) => ({ ...toward(radius), jump: false })),
        '#ffffff',
        1.5 / camera.scale,
      );
    if (!cancelling) drawAimLine(viewport, aimLine(course, progress, { ...aim, clock }));
    const under = camera.toScreen(pad);
    const above = Math.sin(heading + camera.rotation) > 0.5;
    under.y +=
      (above ? -1 : 1) * (this.level.toshiRadius * 1.5 * camera.scale + 13 * this.host.viewport.uiScale);
    const text = cancelling ? t('Let go to cancel') : reading;
    const [sizePx, screen] = [Math.round(14 * viewport.uiScale), { left: 0, right: camera.width }];
    captionWithin(viewport.inScreen(), text, under.x, under.y, '#ffe9b0', sizePx, screen);
    viewport.inWorld();
  }
}
