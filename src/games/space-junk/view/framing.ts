import { clamp, distance, length, lerp, type Point } from '../../../core/geometry.ts';
import type { Controls } from '../../../platform/input/controls.ts';
import type { Shot } from '../../../render/camera.ts';
import { isGoal, Kind } from '../model/kinds.ts';
import { SHIP } from '../model/state.ts';
import { playRadius, shipOrbit } from './orbit.ts';
import { isCrowded, nearest, placeOf, type Scene } from './scene.ts';

/** CSS pixels to a world unit, on a screen whose shorter side is 720. The ship is too small to fly below `least`. */
const SCALE = { least: 0.55, roomy: 0.72, crowded: 1.05, most: 1.5 };
const ZOOM = { least: 0.15, most: 4, step: 1.12, perSecond: 1.2 };
/** How far the view leans from the sun toward the ship when both fit. More would swing it about. */
const LEAN = 0.3;
const THREAT_RANGE = 520;
const EASE_PER_SECOND = { pan: 5, zoom: 1.3 };

/** The player's zoom outlives a retry. */
const zooms = new WeakMap<Controls, number>();

export function zoomBy(controls: Controls, factor: number): void {
  zooms.set(controls, clamp((zooms.get(controls) ?? 1) * factor, ZOOM.least, ZOOM.most));
}

/** A tap on a zoom key may be over before any frame sees it held. */
export function zoomOnPress(controls: Controls): void {
  zoomBy(controls, ZOOM.step ** (Number(controls.pressed('zoom-in')) - Number(controls.pressed('zoom-out'))));
}

/** Half the width and height of the screen that is free of panels. */
function halfScreen({ stage: { camera, insets } }: Scene): Point {
  return {
    x: Math.max(1, camera.width - insets.left - insets.right) / 2,
    y: Math.max(1, camera.height - insets.top - insets.bottom) / 2,
  };
}

function offset({ motion, centre }: Scene, index: number): Point {
  return { x: motion.x[index] - centre.x, y: motion.y[index] - centre.y };
}

/** The radius around the reference point that holds the ship's orbit and what it is after. */
function reachOfPlay(scene: Scene, goals: Point[]): number {
  const { level, state } = scene;
  const heights = goals.map(({ x, y }) => length(x, y));
  return Math.min(playRadius(level), Math.max(shipOrbit(level, state).highest, level.belt.outer, ...heights));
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

/** Follows the ship. It works wholly from the reference point, so a level looks the same at any common velocity. */
export class Framing {
  /** From the reference point, and before the player's zoom. */
  private shot?: Shot;
  private readonly controls: Controls;

  constructor(controls: Controls) {
    this.controls = controls;
  }

  aim(scene: Scene): void {
    const { controls } = this;
    const { stage, centre, state, mode } = scene;
    const { camera, insets, deltaSeconds } = stage;
    const held = controls.axis('zoom-out', 'zoom-in');
    zoomBy(controls, controls.pointer.takeZoom() * Math.exp(held * ZOOM.perSecond * deltaSeconds));
    const crowded = isCrowded(scene.level);
    const resting = state.phase !== 'playing' || (state.tick === 0 && mode !== 'play');
    const overview = mode === 'edit' || (crowded && resting) || controls.held('overview');
    const zoom = zooms.get(controls) ?? 1;
    const half = halfScreen(scene);
    const wanted = overview
      ? { x: 0, y: 0, scale: Math.min(half.x, half.y) / (1.08 * reachOfAll(scene, crowded) * zoom) }
      : this.follow(scene, half, zoom, crowded);
    const shot = this.shot && !stage.resized && !(stage.reducedMotion && overview) ? this.shot : wanted;
    const share = (rate: number): number => 1 - Math.exp(-rate * deltaSeconds);
    shot.scale *=
      (wanted.scale / shot.scale) ** share(EASE_PER_SECOND.zoom * (crowded || overview ? 2.5 : 1));
    shot.x = lerp(shot.x, wanted.x, share(EASE_PER_SECOND.pan));
    shot.y = lerp(shot.y, wanted.y, share(EASE_PER_SECOND.pan));
    camera.scale = shot.scale * zoom;
    camera.rotation = 0;
    // However fast the ship flies, easing never lets it off the screen.
    const leash = 0.85 / camera.scale;
    if (!overview) include(shot, offset(scene, SHIP), { x: half.x * leash, y: half.y * leash });
    this.shot = shot;
    camera.pin(
      { x: centre.x + shot.x, y: centre.y + shot.y },
      { x: insets.left + half.x, y: insets.top + half.y },
    );
  }

  private follow(scene: Scene, half: Point, zoom: number, crowded: boolean): Shot {
    const { level, state } = scene;
    const ship = offset(scene, SHIP);
    const shorter = Math.min(half.x, half.y);
    // Small screens show less of the world and large ones a sharper picture, but neither in proportion.
    const screen = shorter < 332 ? (shorter / 332) ** 0.3 : shorter / 332;
    if (crowded && zoom > 0.5) return { ...ship, scale: SCALE.crowded * screen };
    const goals = nearest(state, 3, (kind) => isGoal(level, kind)).map((index) => offset(scene, index));
    const threats = nearest(state, 2, (kind) => kind === Kind.missile || kind === Kind.shooter)
      .map((index) => offset(scene, index))
      .filter(({ x, y }) => length(x - ship.x, y - ship.y) < THREAT_RANGE);
    const kept = [...threats, { x: 0, y: 0 }];
    const whole = Math.max(SCALE.roomy * screen, shorter / (reachOfPlay(scene, goals) + 60));
    const fitting = kept.map(
      ({ x, y }) => 1.4 * Math.min(half.x / Math.abs(x - ship.x), half.y / Math.abs(y - ship.y)),
    );
    const scale = crowded
      ? SCALE.crowded * screen
      : clamp(Math.min(whole, ...fitting), SCALE.least * screen, SCALE.most * screen);
    const within = (share: number): Point => {
      const reach = share / ((this.shot?.scale ?? scale) * zoom);
      return { x: half.x * reach, y: half.y * reach };
    };
    const lean = crowded ? 0 : LEAN;
    const middle = { x: ship.x * lean, y: ship.y * lean };
    for (const point of kept) include(middle, point, within(0.85));
    include(middle, ship, within(crowded ? 0.8 : 0.6));
    return { ...middle, scale };
  }
}
