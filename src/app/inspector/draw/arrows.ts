import type { Point } from '../../../core/geometry.ts';
import { formatMeasure, roundMeasure } from '../../../core/measures.ts';
import type { Measure } from '../../../core/units.ts';
import { ink, inkCaption } from '../../../render/daylight.ts';
import { arrow } from '../../../render/paint.ts';
import { accelerationParts, QUANTITIES, sizeOf } from '../readings.ts';
import { alongAxes, kinematicsAt, seenFrom } from '../reference-frame.ts';
import type { Picture } from './picture.ts';

export type ArrowName = 'velocity' | 'acceleration' | 'force';

/** Along the frame's axes. One that is only a part of the whole has a letter of its own. */
interface Vector extends Point {
  letter?: string;
}

interface ArrowKind {
  letter: string;
  colour: string;
  unit: Measure;
  of(picture: Picture, index: number): Vector[];
}

function accelerationOn({ inspection, pose }: Picture, index: number): Point {
  const { x, y } = accelerationParts(inspection, index).net;
  return alongAxes(pose, x, y);
}

/** The net force and, on a body that rests against something, the two that it is the sum of. */
function forcesOn({ inspection, pose, bodies }: Picture, index: number): Vector[] {
  const { pull, push, net } = accelerationParts(inspection, index);
  const force = ({ x, y }: Point): Point => alongAxes(pose, x * bodies.mass[index], y * bodies.mass[index]);
  if (sizeOf(push) === 0) return [force(net)];
  return [
    force(net),
    { ...force(pull), letter: QUANTITIES.pull.symbol },
    { ...force(push), letter: QUANTITIES.push.symbol },
  ];
}

export const VELOCITY_COLOUR = '#6ef0a4';

const KINDS: Record<ArrowName, ArrowKind> = {
  velocity: {
    letter: 'v',
    colour: VELOCITY_COLOUR,
    unit: 'speed',
    of({ pose, bodies }, index) {
      const { vx, vy } = seenFrom(pose, kinematicsAt(bodies, index));
      return [{ x: vx, y: vy }];
    },
  },
  acceleration: {
    letter: 'a',
    colour: '#ffb454',
    unit: 'acceleration',
    of: (picture, index) => [accelerationOn(picture, index)],
  },
  force: { letter: 'F', colour: '#ff8fd0', unit: 'force', of: forcesOn },
};

export const ARROW_NAMES = Object.keys(KINDS) as ArrowName[];

/** The longest arrow starts at the first share of the field's shorter side, and never passes the second. */
const SHARES = { usual: 0.12, most: 0.34 };
/** Each pull is a sum over all the bodies. */
const MOST_PAIRS = 60_000;
const MOST_ARROWS = 40;
const LETTERED_ARROWS = 8;

function longestOf(vectors: readonly Point[]): number {
  return Math.max(0, ...vectors.map(sizeOf));
}

/** Arrows of one kind. They share a scale, which holds still unless an arrow outgrows the field. */
export class Arrows {
  /** As last drawn. */
  pxPerUnit?: number;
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
    const vectors = indices.flatMap((index) => of(picture, index).map((vector) => ({ ...vector, index })));
    const side = Math.min(free.width, free.height);
    const longest = longestOf(vectors);
    // Bodies released from rest are scaled for the speed that they gain in falling across the view.
    const fallSpeed = (): number =>
      Math.sqrt(
        (longestOf(indices.map((index) => accelerationOn(picture, index))) * side) / picture.camera.scale,
      );
    this.usual ||= longest || (this.kind === KINDS.velocity ? fallSpeed() : 0);
    if (this.usual === 0) return;
    const relaxed = longest < this.present / 8 ? this.present * 0.97 : this.present;
    this.present = Math.max(this.usual, relaxed, (longest * SHARES.usual) / SHARES.most);
    const pxPerUnit = (side * SHARES.usual) / this.present;
    this.pxPerUnit = pxPerUnit;
    vectors.forEach((vector) => {
      const at = picture.place(vector.index);
      const { x, y } = picture.turn(vector.x * pxPerUnit, vector.y * pxPerUnit);
      const px = Math.hypot(x, y);
      if (px < 3 || !picture.isOnScreen(at)) return;
      arrow(pen, at.x, at.y, x, y, ink(colour), 2.2 * size);
      const past = 1 + (8 * size) / px;
      const isLettered = px > 18 && (indices.length <= LETTERED_ARROWS || vector.index === picture.selected);
      if (isLettered)
        inkCaption(pen, vector.letter ?? letter, at.x + x * past, at.y + y * past, colour, 13 * size);
    });
    const sample = roundMeasure(inspection.units, unit, (60 * size) / pxPerUnit);
    const text = `${letter} = ${formatMeasure(inspection.units, unit, sample)}`;
    picture.key.push({ text, colour, px: sample * pxPerUnit, look: 'arrow' });
  }
}
