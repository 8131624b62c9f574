import { indexOfBody } from '../../../core/body-index.ts';
import type { BodiesView } from '../../../core/game.ts';
import type { Box, Point } from '../../../core/geometry.ts';
import type { Laws } from '../../../core/model.ts';
import type { Frame } from '../../../games/view-contract.ts';
import { centreOfMass } from '../../../physics/totals.ts';
import type { Camera } from '../../../render/camera.ts';
import type { Pen } from '../../../render/sprite.ts';
import { freeArea } from '../../../render/viewport.ts';
import type { Inspection } from '../inspection.ts';
import { fromFrame, type Pose } from '../reference-frame.ts';
import type { Sample } from '../sample.ts';

export const PLAIN = '#dfe7ff';
export const FAINT = '#93a3d6';
const TRAIL_COLOURS = ['#5ee6ff', '#ffd166', '#ff9d8f', '#7ee8a2', '#c9a0ff', '#ffab5e'];

/** One line of the key in the field's corner. */
export interface KeyEntry {
  text: string;
  colour: string;
  /** The length of the sample beside the text. */
  px: number;
  look: 'arrow' | 'bar' | 'dots';
}

/** The bodies as they are drawn, between two ticks. */
export function drawnInstant(
  inspection: Inspection,
  { motion, gameSeconds }: Frame<unknown>,
): Sample & BodiesView {
  const bodies = { ...inspection.bodies, x: motion.x, y: motion.y };
  return { ...bodies, time: gameSeconds, centre: centreOfMass(bodies) };
}

/** All that the overlays of one frame share. They draw in CSS pixels, since a canvas cannot hold SI lengths. */
export class Picture {
  readonly inspection: Inspection;
  readonly pen: Pen;
  readonly camera: Camera;
  readonly free: Box;
  readonly bodies: Sample & BodiesView;
  readonly laws: Laws;
  readonly pose: Pose;
  /** An index, or -1. */
  readonly selected: number;
  /** Text and lines grow with the screen, for the back of a classroom. */
  readonly size: number;
  /** It will be shown too small for figures. */
  readonly miniature: boolean;
  readonly key: KeyEntry[] = [];
  private readonly origin: Point;
  private readonly cos: number;
  private readonly sin: number;

  constructor(inspection: Inspection, bodies: Sample & BodiesView, miniature: boolean) {
    const { viewport } = inspection.playfield.surface;
    const { camera } = viewport;
    this.inspection = inspection;
    this.pen = viewport.inScreen();
    this.camera = camera;
    this.free = freeArea(viewport);
    this.bodies = bodies;
    this.laws = inspection.laws;
    this.pose = inspection.lens.pose;
    this.selected = indexOfBody(bodies, inspection.selected.peek() ?? -1);
    this.miniature = miniature;
    this.size = miniature ? 2 : viewport.uiScale;
    this.origin = camera.toScreen(fromFrame(this.pose, { x: 0, y: 0 }));
    const angle = camera.rotation + Math.atan2(this.pose.sin, this.pose.cos);
    this.cos = Math.cos(angle);
    this.sin = Math.sin(angle);
  }

  /** A direction in the frame as a direction on the screen, of the same length. */
  turn(x: number, y: number): Point {
    return { x: x * this.cos - y * this.sin, y: x * this.sin + y * this.cos };
  }

  /** A point of the frame on the screen. */
  project({ x, y }: Point): Point {
    const { origin, cos, sin } = this;
    const { scale } = this.camera;
    return { x: origin.x + (x * cos - y * sin) * scale, y: origin.y + (x * sin + y * cos) * scale };
  }

  /** Where a body is on the screen. */
  place(index: number): Point {
    return this.camera.toScreen({ x: this.bodies.x[index], y: this.bodies.y[index] });
  }

  /** Views draw a body that is too small to see as a marker of about this least size. */
  radiusPx(index: number): number {
    return Math.max(8 * this.size, this.bodies.radius[index] * this.camera.scale);
  }

  isOnScreen({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x <= this.camera.width && y <= this.camera.height;
  }

  colourOf(id: number): string {
    return this.inspection.playfield.view.colourOf?.(id) ?? TRAIL_COLOURS[id % TRAIL_COLOURS.length];
  }

  /** The indices of the selected body and of the first few others. */
  notable(most: number = Infinity): number[] {
    const count = Math.min(most, this.inspection.notable, this.bodies.count);
    const others = Array.from({ length: count }, (_, i) => i).filter((i) => i !== this.selected);
    return this.selected < 0 ? others : [this.selected, ...others];
  }
}
