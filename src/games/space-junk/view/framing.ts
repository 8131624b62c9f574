import { clamp, distance, length, lerp, type Point } from '../../../core/geometry.ts';
import type { Controls } from '../../../platform/input/controls.ts';
import type { Shot } from '../../../render/camera.ts';
import { isGoal, Kind, TRAITS } from '../model/kinds.ts';
import { nearest } from '../model/nearest.ts';
import { SHIP, shipMotion } from '../model/state.ts';
import type { Chart } from './chart.ts';
import { orbitOf, playRadius } from './orbit.ts';
import { isCrowded, placeOf, type Scene } from './scene.ts';

/** CSS pixels to a world unit, on a screen whose shorter side is 720. The ship is too small to fly below `least`. */
const SCALE = { least: 0.65, roomy: 0.88, crowded: 1.3, most: 1.6, close: 2 };
const ZOOM = { least: 0.15, most: 4, step: 1.12, perSecond: 1.2 };
/** How far the view leans from the sun toward the ship when both fit. More would swing it about. */
const LEAN = 0.3;
/** Goals and threats within this range of the ship draw the view toward them. */
const NOTICE_RANGE = 520;
const LOOK_AHEAD_SECONDS = 1;
/** The view is fully in while the action is within `near` of the ship, and fully out beyond `far`. */
const ACTION_RANGE = { near: 130, far: 330 };
/** However near the action, the screen shows this much of the ship's flight. */
const SECONDS_IN_VIEW = 0.9;
/** Zoomed out past this, a crowded level is shown around its sun instead of its ship. */
const CLOSE_ZOOM = 0.5;
/** Half the free height of a 720 px screen. */
const USUAL_HALF_PX = 332;
const EASE_PER_SECOND = { pan: 4.5, zoom: 2, reveal: 4.5, moveIn: 2, moveOut: 0.7 };

/** The player's zoom outlives a retry. */
const zooms = new WeakMap<Controls, number>();

function zoomBy(controls: Controls, factor: number): void {
  zooms.set(controls, clamp((zooms.get(controls) ?? 1) * factor, ZOOM.least, ZOOM.most));
}

/** A tap on a zoom key may be over before any frame sees it held. */
export function zoomOnPress(controls: Controls): void {
  zoomBy(controls, ZOOM.step ** (Number(controls.pressed('zoom-in')) - Number(controls.pressed('zoom-out'))));
}

/** Half the width and height of the screen that is free of panels. */
function halfScreen({ viewport: { camera, insets } }: Scene): Point {
  return {
    x: Math.max(1, camera.width - insets.left - insets.right) / 2,
    y: Math.max(1, camera.height - insets.top - insets.bottom) / 2,
  };
}

function offset({ motion, centre }: Scene, index: number): Point {
  return { x: motion.x[index] - centre.x, y: motion.y[index] - centre.y };
}

/** Large screens show a sharper picture. Small ones shrink it a little, and mostly show less. */
function sizeOfScreen(half: Point): number {
  const share = Math.min(half.x, half.y) / USUAL_HALF_PX;
  return share < 1 ? share ** 0.3 : share;
}

/** The largest scale at which each point fits on the screen together with the ship. */
function fitting(half: Point, ship: Point, points: Point[]): number {
  return (
    1.4 *
    Math.min(...points.flatMap(({ x, y }) => [half.x / Math.abs(x - ship.x), half.y / Math.abs(y - ship.y)]))
  );
}

/** Shows the ship's whole orbit and its goals if there is room, and backs off further to keep `kept` in view. */
function scaleFor(scene: Scene, half: Point, goals: Point[], kept: Point[]): number {
  const { level, state } = scene;
  const ship = offset(scene, SHIP);
  const size = sizeOfScreen(half);
  const heights = [orbitOf(level, state).highest, level.belt.outer, ...goals.map(({ x, y }) => length(x, y))];
  const reach = Math.min(playRadius(level), Math.max(...heights)) + 60;
  const whole = Math.max(SCALE.roomy * size, Math.min(half.x, half.y) / reach);
  return clamp(Math.min(whole, fitting(half, ship, kept)), SCALE.least * size, SCALE.most * size);
}

/** From 0 to 1: how near the nearest goal or threat is, or is about to be. */
function nearnessOfAction({ level, state }: Scene): number {
  const { x, y, vx, vy, radius } = state.bodies;
  const matters = (kind: number): boolean => isGoal(level, kind) || kind === Kind.missile;
  const gaps = [0, LOOK_AHEAD_SECONDS].flatMap((seconds) =>
    nearest(state, 1, matters, seconds).map(
      (i) =>
        length(x[i] - x[SHIP] + (vx[i] - vx[SHIP]) * seconds, y[i] - y[SHIP] + (vy[i] - vy[SHIP]) * seconds) -
        radius[i],
    ),
  );
  return clamp((ACTION_RANGE.far - Math.min(...gaps)) / (ACTION_RANGE.far - ACTION_RANGE.near), 0, 1);
}

/** The radius around the reference point that holds everything but exhaust. A crowd's strays are left out. */
function reachOfAll(scene: Scene, crowded: boolean): number {
  const { level, state, centre } = scene;
  const { count, kind, radius } = state.bodies;
  let reach = crowded ? playRadius(level) : level.belt.outer;
  for (let i = SHIP; i < (crowded ? SHIP + 1 : count); i++)
    if (kind[i] !== Kind.propellant) reach = Math.max(reach, distance(centre, placeOf(scene, i)) + radius[i]);
  return reach;
}

/** Moves `middle` as little as possible so that `point` lies within `half` of it. */
function include(middle: Point, point: Point, half: Point): void {
  middle.x = clamp(middle.x, point.x - half.x, point.x + half.x);
  middle.y = clamp(middle.y, point.y - half.y, point.y + half.y);
}

function ease(shot: Shot, goal: Shot, seconds: number, zoomRate: number): void {
  const panned = 1 - Math.exp(-EASE_PER_SECOND.pan * seconds);
  shot.x = lerp(shot.x, goal.x, panned);
  shot.y = lerp(shot.y, goal.y, panned);
  shot.scale *= (goal.scale / shot.scale) ** (1 - Math.exp(-zoomRate * seconds));
}

/** Follows the ship. It works wholly from the reference point, so a level looks the same at any common velocity. */
export class Framing {
  /** From the reference point, and before the player's zoom. */
  private shot?: Shot;
  /** Eases toward the wanted shot and is followed in turn, so that the view never starts off with a jolt. */
  private lead?: Shot;
  /** From 0 to 1: how far the view has moved in. It backs out slowly, so that a string of goals does not pump it. */
  private closeness?: number;
  private readonly controls: Controls;
  private readonly chart?: Chart;

  constructor(controls: Controls, chart?: Chart) {
    this.controls = controls;
    this.chart = chart;
  }

  aim(scene: Scene): void {
    const { controls } = this;
    const { viewport, centre, state, mode } = scene;
    const { camera, insets, deltaSeconds } = viewport;
    const held = controls.axis('zoom-out', 'zoom-in');
    const factor = controls.pointer.takeZoom() * Math.exp(held * ZOOM.perSecond * deltaSeconds);
    const charted = mode === 'play' && this.chart?.isShown ? this.chart.shot(scene, factor) : undefined;
    if (!charted) zoomBy(controls, factor);
    const crowded = isCrowded(scene.level);
    const resting = state.phase !== 'playing' || (state.tick === 0 && mode !== 'play');
    const overview =
      charted !== undefined || mode === 'edit' || (crowded && resting) || controls.held('overview');
    const zoom = zooms.get(controls) ?? 1;
    const half = halfScreen(scene);
    const wanted = charted
      ? { ...charted, scale: charted.scale / zoom }
      : overview
        ? { x: 0, y: 0, scale: Math.min(half.x, half.y) / (1.08 * reachOfAll(scene, crowded) * zoom) }
        : this.follow(scene, half, zoom, crowded);
    if (!this.shot || !this.lead || viewport.resized || (viewport.reducedMotion && overview)) {
      this.shot = wanted;
      this.lead = { ...wanted };
    }
    const { shot, lead } = this;
    const zoomRate = EASE_PER_SECOND[crowded || overview ? 'reveal' : 'zoom'];
    ease(lead, wanted, deltaSeconds, zoomRate);
    ease(shot, lead, deltaSeconds, zoomRate);
    camera.scale = shot.scale * zoom;
    camera.rotation = 0;
    // However fast the ship flies, easing never lets it off the screen.
    const leash = 0.85 / camera.scale;
    if (!overview) include(shot, offset(scene, SHIP), { x: half.x * leash, y: half.y * leash });
    camera.pin(
      { x: centre.x + shot.x, y: centre.y + shot.y },
      { x: insets.left + half.x, y: insets.top + half.y },
    );
  }

  private moveIn(scene: Scene): number {
    const { reducedMotion, deltaSeconds } = scene.viewport;
    const wanted = reducedMotion ? 0 : nearnessOfAction(scene);
    const before = this.closeness ?? wanted;
    const rate = EASE_PER_SECOND[wanted > before ? 'moveIn' : 'moveOut'];
    this.closeness = lerp(before, wanted, 1 - Math.exp(-rate * deltaSeconds));
    return this.closeness;
  }

  private follow(scene: Scene, half: Point, zoom: number, crowded: boolean): Shot {
    const { level, state } = scene;
    const ship = offset(scene, SHIP);
    const sun = { x: 0, y: 0 };
    const near = (most: number, wanted: (kind: number) => boolean): Point[] =>
      nearest(state, most, wanted).map((index) => offset(scene, index));
    const inRange = (point: Point): boolean => distance(ship, point) < NOTICE_RANGE;
    const goals = near(3, (kind) => isGoal(level, kind));
    const threats = near(2, (kind) => kind === Kind.missile || kind === Kind.shooter).filter(inRange);
    const { vx, vy } = shipMotion(state);
    // Exhaust strikes from afar, so what it is aimed at has to stay in view.
    const targets = near(3, (kind) => isGoal(level, kind) && TRAITS[kind].section !== 'pickup').filter(
      inRange,
    );
    const size = sizeOfScreen(half);
    const wide = crowded ? SCALE.crowded * size : scaleFor(scene, half, goals, [...threats, sun]);
    const closeness = crowded ? 0 : this.moveIn(scene);
    const close = Math.min(
      SCALE.close * size,
      Math.min(half.x, half.y) / (length(vx, vy) * SECONDS_IN_VIEW),
      fitting(half, ship, [...threats, ...goals.slice(0, 1), ...targets]),
    );
    const scale = wide * Math.max(1, close / wide) ** closeness;
    const within = (share: number): Point => {
      const reach = share / ((this.shot?.scale ?? scale) * zoom);
      return { x: half.x * reach, y: half.y * reach };
    };
    const ahead = { x: ship.x + vx * LOOK_AHEAD_SECONDS, y: ship.y + vy * LOOK_AHEAD_SECONDS };
    if (crowded && zoom > CLOSE_ZOOM) {
      include(ahead, ship, within(0.5));
      return { ...ahead, scale };
    }
    const lean = crowded ? 0 : lerp(LEAN, 1, closeness);
    // Easing trails behind a moving goal, so the ship is framed where it will be by then.
    const soon = { x: ship.x + (vx * 2) / EASE_PER_SECOND.pan, y: ship.y + (vy * 2) / EASE_PER_SECOND.pan };
    const middle = { x: soon.x * lean, y: soon.y * lean };
    // Where they cannot all be seen, the later win.
    const action = [...goals.slice(0, 1).filter(inRange), ...threats];
    for (const point of [...action, ahead, sun]) include(middle, point, within(0.85));
    // Close in, the action matters more than the sun.
    const onAction = { ...middle };
    for (const point of action) include(onAction, point, within(0.7));
    middle.x = lerp(middle.x, onAction.x, closeness);
    middle.y = lerp(middle.y, onAction.y, closeness);
    include(middle, soon, within(crowded ? 0.8 : 0.6));
    return { ...middle, scale };
  }
}
