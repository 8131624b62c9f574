import type { Box } from '../../../../core/geometry.ts';
import { createRandom, nextRandom } from '../../../../core/random.ts';
import { disc, linear, mix, polygon } from '../../../../render/paint.ts';
import type { Pen } from '../../../../render/sprite.ts';
import { INK } from './palette.ts';

/** The parts that the worlds' walls are built from. All sizes are in px. */

/** A wall repeats after this far, both across and down. */
export const WALL_TILE_PX = 240;

export function rectangle(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string | CanvasGradient,
  corner = 0,
): void {
  pen.beginPath();
  pen.roundRect(x, y, width, height, corner);
  pen.fillStyle = fill;
  pen.fill();
}

/** A block lit from above. */
export function block(pen: Pen, { x, y, width, height }: Box, colour: string, corner = 2): void {
  rectangle(pen, x, y, width, height, mix(colour, INK, 0.45), corner);
  rectangle(pen, x, y, width - 1, height - 3, mix(colour, '#ffffff', 0.22), corner);
  const face = linear(pen, 0, y, 0, y + height, [
    [0, colour],
    [1, mix(colour, INK, 0.18)],
  ]);
  rectangle(pen, x + 1, y + 2, width - 2, height - 5, face, corner);
}

/** The shading of something round that stands between `x` and `x + width`. */
export function roundness(pen: Pen, x: number, width: number, colour: string): CanvasGradient {
  return linear(pen, x, 0, x + width, 0, [
    [0, mix(colour, INK, 0.55)],
    [0.4, colour],
    [0.68, mix(colour, '#ffffff', 0.4)],
    [1, mix(colour, INK, 0.3)],
  ]);
}

export function rivet(pen: Pen, x: number, y: number, colour: string, radius = 2.2): void {
  disc(pen, x, y + 0.8, radius, `${INK}a0`);
  disc(pen, x, y, radius, colour);
  disc(pen, x - 0.3 * radius, y - 0.3 * radius, 0.4 * radius, '#ffffffa0');
}

/** Numbers from 0 to 1 that are the same each time for one seed. */
export function diceOf(seed: number): () => number {
  const random = createRandom(seed);
  return () => nextRandom(random);
}

interface Courses {
  width: number;
  height: number;
  gap: number;
  /** How far every second row is moved along, as a share of a block. */
  stagger: number;
}

/** Lays a tile of wall row by row. A block that crosses the tile's edge gets the same dice on both sides. */
export function layCourses(
  pen: Pen,
  { width, height, gap, stagger }: Courses,
  mortar: string,
  lay: (box: Box, dice: () => number) => void,
): void {
  rectangle(pen, 0, 0, WALL_TILE_PX, WALL_TILE_PX, mortar);
  const columns = WALL_TILE_PX / width;
  for (let row = 0; row < WALL_TILE_PX / height; row++) {
    for (let column = 0; column <= columns; column++) {
      const x = (column - (row % 2) * stagger) * width;
      const box = { x: x + gap / 2, y: row * height + gap / 2, width: width - gap, height: height - gap };
      lay(box, diceOf(row * columns + (column % columns)));
    }
  }
}

/** A tile of rough rock: a lattice whose corners are shaken, with a lit and a shaded facet to each stone. */
export function layRock(pen: Pen, dark: string, light: string): void {
  const cells = 5;
  const side = WALL_TILE_PX / cells;
  const diceAt = (column: number, row: number): (() => number) =>
    diceOf(((row + cells) % cells) * cells + ((column + cells) % cells));
  const corner = (column: number, row: number): number[] => {
    const dice = diceAt(column, row);
    return [(column + 0.7 * (dice() - 0.5)) * side, (row + 0.7 * (dice() - 0.5)) * side];
  };
  rectangle(pen, 0, 0, WALL_TILE_PX, WALL_TILE_PX, mix(dark, INK, 0.7));
  for (let row = -1; row <= cells; row++) {
    for (let column = -1; column <= cells; column++) {
      const corners = [
        corner(column, row),
        corner(column + 1, row),
        corner(column + 1, row + 1),
        corner(column, row + 1),
      ];
      const middle = [0, 1].map((axis) => corners.reduce((sum, each) => sum + each[axis], 0) / 4);
      const shrunk = (share: number): number[][] =>
        corners.map((each) => each.map((value, axis) => middle[axis] + share * (value - middle[axis])));
      const [outer, inner] = [shrunk(0.94), shrunk(0.66)];
      const colour = mix(dark, light, diceAt(row, column)());
      polygon(pen, outer.flat(), mix(colour, INK, 0.35));
      polygon(
        pen,
        [outer[3], outer[0], outer[1], inner[1], inner[0], inner[3]].flat(),
        mix(colour, '#ffffff', 0.12),
      );
      polygon(pen, inner.flat(), colour);
    }
  }
}
