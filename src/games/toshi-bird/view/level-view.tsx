import type { FunctionComponent } from 'preact';
import { clamp, type Point } from '../../../core/geometry.ts';
import { ring, strokeWith } from '../../../render/paint.ts';
import type { Frame, LevelView, ViewHost } from '../../view-contract.ts';
import { type Course, courseOf, padOf } from '../model/course.ts';
import { aimLine, type PathPoint, RADIANS_PER_ANGLE_STEP, tracePath } from '../model/flight.ts';
import { ANGLE_STEPS_PER_DEGREE, FULL_POWER, type Shot } from '../model/flight-state.ts';
import { winsStage } from '../model/game.ts';
import type { Level } from '../model/level.ts';
import type { Event, Input, State } from '../model/state.ts';
import { Aiming } from './aiming.ts';
import { SKIES } from './art/skies.ts';
import { AMBER, nestSprite } from './art/sprites.ts';
import { DIAL, dialRadius } from './dial.ts';
import { drawCourse, label, placeOn } from './draw-course.ts';
import { drawAimLine, drawMisses, drawWake, strokePath } from './draw-paths.ts';
import { drawToshi, markIfOutOfView, type Pose, pauseDone, poseOf } from './draw-toshi.ts';
import { isMapOffered, Readings, Tools } from './hud.tsx';
import { reactTo } from './reactions.ts';
import { ShotMap } from './shot-map.ts';
import { SOUNDS } from './sounds.ts';

const HURRIED_PACE = 4;
/** Room for the buttons and, below an upright field, the advice; keep in step with hud.css. */
const TOOLS_PX = { right: 58, bottom: 88 };

export class ToshiView implements LevelView<State, Input, Event> {
  private readonly level: Level;
  private readonly host: ViewHost;
  private readonly aiming: Aiming;
  private readonly bouncedAt = new Map<number, number>();
  private readonly paths = new WeakMap<Shot, PathPoint[]>();
  private mapWanted = false;
  private map?: { key: string; map: ShotMap };

  constructor(level: Level, host: ViewHost) {
    this.level = level;
    this.host = host;
    this.aiming = new Aiming(host);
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
    if (state.clock === 0) this.bouncedAt.clear();
    for (const event of events) {
      if (event.type === 'bounce') this.bouncedAt.set(event.part ?? -1, state.clock);
      reactTo(event, this.host, courseOf(this.level, state.stage), state);
    }
  }

  reset(state: State): void {
    this.bouncedAt.clear();
    this.aiming.reset(state);
  }

  pace({ flight, shot, clock, stage }: State): number {
    const { cycleTicks } = courseOf(this.level, stage);
    const longWait =
      this.aiming.awaitingRepeat && !flight && shot && cycleTicks - ((clock - shot.clock) % cycleTicks) > 30;
    return longWait || this.host.controls.held('hurry') ? HURRIED_PACE : 1;
  }

  aimCamera({ mode }: Frame<State>): void {
    const { camera, insets, reserved } = this.host.viewport;
    const side = camera.height >= camera.width ? 'bottom' : 'right';
    const { width, height } = this.level;
    // A pause or a rewind keeps the buttons' room, so that the field stands still; a replay has its own bar.
    const hasTools = mode === 'play' || (mode === 'watch' && reserved.bottom === 0);
    const room = hasTools ? { ...insets, [side]: insets[side] + TOOLS_PX[side] } : insets;
    camera.fit({ x: 0, y: 0, width, height }, room, true);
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
    const progress =
      flight && (flight.outcome === 'flying' || flight.outcome === 'landed') ? flight : state.progress;
    const eaten = flight && winsStage(course, flight) ? pauseDone(course, state) : 0;
    drawCourse({ viewport, course, clock, progress, eaten, bouncedAt });
    if (aims) this.map?.map.draw(viewport, pad, clock);
    drawMisses(
      viewport,
      state.recentMisses.map((miss) => this.pathOf(course, state, miss, miss.ticks)),
    );
    if (flight && shot && progress === flight)
      drawWake(viewport, this.pathOf(course, state, shot), flight.ticks, level.toshiRadius);
    if (aims) this.drawAim(course, state, pad);
    if (!flight) drawToshi(viewport, pose, level.toshiRadius);
    viewport.sprite(nestSprite, pad.x, pad.y, level.toshiRadius * 1.5, -viewport.camera.rotation);
    if (flight) drawToshi(viewport, pose, level.toshiRadius);
    if (flight?.outcome === 'flying') markIfOutOfView(viewport, pose);
  }

  drawGhost(ghost: Frame<State>): void {
    const { viewport } = this.host;
    const { flight, shot } = ghost.state;
    if (!flight || !shot) return;
    const path = this.pathOf(courseOf(this.level, ghost.state.stage), ghost.state, shot);
    strokePath(viewport.pen, path, '#d5ecff', 2.5, flight.ticks - 30, flight.ticks);
    drawToshi(viewport, this.poseIn(ghost, 0), this.level.toshiRadius);
  }

  dispose(): void {
    this.map?.map.dispose();
  }

  private poseIn({ state, motion }: Frame<State>, aimHeading: number): Pose {
    const at = { x: motion.x[0], y: motion.y[0] };
    return poseOf(courseOf(this.level, state.stage), state, at, aimHeading, this.host.viewport.seconds);
  }

  private pathOf(course: Course, { progress }: State, shot: Shot, ticks?: number): PathPoint[] {
    const path = this.paths.get(shot) ?? tracePath(course, progress, shot, ticks);
    this.paths.set(shot, path);
    return path;
  }

  private updateMap(course: Course, state: State): void {
    const power = course.cycleTicks > 1 ? (state.shot?.power ?? FULL_POWER) : FULL_POWER;
    const shown = this.mapWanted && isMapOffered(this.level, state);
    const key = shown ? `${state.stage} ${state.progress.reached} ${power}` : undefined;
    if (key === this.map?.key) return;
    this.map?.map.dispose();
    this.map = key ? { key, map: new ShotMap(course, state.progress, power) } : undefined;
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
    let reading = `${(aim.angle / ANGLE_STEPS_PER_DEGREE).toFixed(1)}°`;
    if (minPower < FULL_POWER) {
      reading += ` · ${power}%`;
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
    label(viewport, cancelling ? 'Let go to cancel' : reading, camera.toWorld(under), '#ffe9b0', 14);
  }
}
