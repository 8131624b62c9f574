import { type Box, clamp, type Point } from '../../core/geometry.ts';
import type { Framing } from '../../games/scene-contract.ts';
import { freeArea, type Viewport } from '../../render/viewport.ts';
import { AT_REST, fromFrame, type Pose, toFrame } from './reference-frame.ts';

/** In pixels to a unit of length. Within these, every view is one that a scene can store. */
const SCALES = { least: 1e-20, most: 1e27 };
const EDGE_ROOM = 1.3;

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** A camera that is fixed in a frame of reference. */
export class Lens {
  /** Undefined leaves the camera to the game. */
  framing?: Framing;
  /** The pose at the last picture. */
  pose: Pose = AT_REST;
  private readonly viewport: Viewport;
  /** How the game had turned its field, as it does on an upright phone. */
  private turn = 0;

  constructor(viewport: Viewport) {
    this.viewport = viewport;
  }

  /** Returns whether it has taken the camera. */
  aim(pose: Pose): boolean {
    const { viewport, framing } = this;
    this.pose = pose;
    if (!framing) return false;
    const free = freeArea(viewport);
    const scale = Math.min(
      Math.min(free.width, free.height) / framing.span,
      free.width / framing.width,
      free.height / framing.height,
    );
    viewport.camera.scale = clamp(scale, SCALES.least, SCALES.most);
    viewport.camera.rotation = this.turn - Math.atan2(pose.sin, pose.cos);
    // Starting from the last picture's place would carry its rounding over, and the view would shiver.
    const subject = fromFrame(pose, framing);
    Object.assign(viewport.camera, subject).pin(subject, middleOf(free));
    return true;
  }

  /** The point of the world in the middle of the free area. */
  middle(): Point {
    return this.viewport.camera.toWorld(middleOf(freeArea(this.viewport)));
  }

  /** A framing about this point of the world that loses none of the `places` that are in view. */
  centredOn(centre: Point, places: readonly Point[]): Framing {
    const { camera } = this.viewport;
    const free = freeArea(this.viewport);
    const [middle, origin] = [middleOf(free), camera.toScreen(centre)];
    const reach = (at: Point, from: Point): number =>
      2 * Math.max(Math.abs(at.x - from.x) / free.width, Math.abs(at.y - from.y) / free.height);
    const needed = places
      .map((place) => camera.toScreen(place))
      .filter((at) => reach(at, middle) <= 1)
      .map((at) => EDGE_ROOM * reach(at, origin));
    return { x: 0, y: 0, span: this.read().span * Math.max(1, ...needed), width: 0, height: 0 };
  }

  /** What the camera shows now. A screen of another shape shows all of it, and more. */
  read(): Framing {
    const { camera } = this.viewport;
    const free = freeArea(this.viewport);
    const [width, height] = [free.width / camera.scale, free.height / camera.scale];
    return { ...toFrame(this.pose, this.middle()), span: Math.min(width, height), width, height };
  }

  /** Keeps the camera where the user or the game has put it, but for these changes. */
  hold(changes?: Partial<Framing>): void {
    if (!this.framing) this.turn = this.viewport.camera.rotation;
    this.framing = { ...this.read(), ...changes };
  }
}
