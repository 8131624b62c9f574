import type { Point } from '../../../core/geometry.ts';
import { ink, inkCaption } from '../../../render/daylight.ts';
import { arrow } from '../../../render/paint.ts';
import { formatQuantity, roundDown } from '../../../ui/numbers.ts';
import { accelerationOf } from '../readings.ts';
import { alongAxes, kinematicsAt, seenFrom } from '../reference-frame.ts';
import type { Units } from '../units.ts';
import type { Picture } from './picture.ts';

export type ArrowName = 'velocity' | 'acceleration' | 'force';

interface ArrowKind {
  letter: string;
  colour: string;
  unit: keyof Units;
  /** Along the frame's axes. */
  of(picture: Picture, index: number): Point;
}

function pullOn({ inspection, laws, pose }: Picture, index: number, times = 1): Point {
  const { x, y } = accelerationOf(inspection.bodies, laws, index);
  return alongAxes(pose, x * times, y * times);
}

const KINDS: Record<ArrowName, ArrowKind> = {
  velocity: {
    letter: 'v',
    colour: '#6ef0a4',
    unit: 'speed',
    of({ pose, bodies }, index) {
      const { vx, vy } = seenFrom(pose, kinematicsAt(bodies, index));
      return { x: vx, y: vy };
    },
  },
  acceleration: { letter: 'a', colour: '#ffb454', unit: 'acceleration', of: pullOn },
  force: {
    letter: 'F',
    colour: '#ff8fd0',
    unit: 'force',
    of: (picture, index) => pullOn(picture, index, picture.bodies.mass[index]),
  },
};

export const ARROW_NAMES = Object.keys(KINDS) as ArrowName[];

/** The longest arrow starts at the first share of the field's shorter side, and never passes the second. */
const SHARES = { usual: 0.12, most: 0.34 };
/** Each pull is a sum over all the bodies. */
const MOST_PAIRS = 60_000;
const MOST_ARROWS = 40;
const LETTERED_ARROWS = 8;

function longestOf(vectors: readonly Point[]): number {
  return Math.max(0, ...vectors.map(({ x, y }) => Math.hypot(x, y)));
}

/** Arrows of one kind. They share a scale, which holds still unless an arrow outgrows the field. */
export class Arrows {
  private readonly kind: ArrowKind;
  /** The magnitude that is drawn at the usual length: as first found, and as it is now. */
  private usual = 0;
  private present = 0;

  constructor(name: ArrowName) {
    this.kind = KINDS[name];
  }

  draw(picture: Picture): void {
    const { inspection, pen, free, size } = picture;
    const { letter, colour, unit, of } = this.kind;
    const indices = picture.notable(Math.min(MOST_ARROWS, Math.floor(MOST_PAIRS / picture.bodies.count)));
    const vectors = indices.map((index) => of(picture, index));
    const side = Math.min(free.width, free.height);
    const longest = longestOf(vectors);
    // Bodies released from rest are scaled for the speed that they gain in falling across the view.
    const fallSpeed = (): number =>
      Math.sqrt((longestOf(indices.map((index) => pullOn(picture, index))) * side) / picture.camera.scale);
    this.usual ||= longest || (this.kind === KINDS.velocity ? fallSpeed() : 0);
    if (this.usual === 0) return;
    const relaxed = longest < this.present / 8 ? this.present * 0.97 : this.present;
    this.present = Math.max(this.usual, relaxed, (longest * SHARES.usual) / SHARES.most);
    const pxPerUnit = (side * SHARES.usual) / this.present;
    vectors.forEach((vector, k) => {
      const at = picture.place(indices[k]);
      const { x, y } = picture.turn(vector.x * pxPerUnit, vector.y * pxPerUnit);
      const px = Math.hypot(x, y);
      if (px < 3 || !picture.isOnScreen(at)) return;
      arrow(pen, at.x, at.y, x, y, ink(colour), 2.2 * size);
      const past = 1 + (8 * size) / px;
      const isLettered = px > 18 && (indices.length <= LETTERED_ARROWS || indices[k] === picture.selected);
      if (isLettered) inkCaption(pen, letter, at.x + x * past, at.y + y * past, colour, 13 * size);
    });
    const sample = roundDown((60 * size) / pxPerUnit);
    const text = `${letter} = ${formatQuantity(sample, inspection.units[unit])}`;
    picture.key.push({ text, colour, px: sample * pxPerUnit, look: 'arrow' });
  }
}
