import type { Point } from '../../../core/geometry.ts';
import { formatIn, roundMeasure, signOfY } from '../../../core/measures.ts';
import { unitLabel } from '../../../core/unit-names.ts';
import { unitFor } from '../../../core/units.ts';
import { daylight, ink, inkCaption } from '../../../render/daylight.ts';
import { strokeWith, trace, withAlpha } from '../../../render/paint.ts';
import { toFrame } from '../reference-frame.ts';
import { FAINT, type Picture } from './picture.ts';

const WIDEST_CELL_PX = 130;
/** The buttons above the field grow with the text, by this much for each doubling. */
const HEADER_GROWTH_PX = 50;
/** Far from the origin and zoomed in, whole numbers of cells no longer differ. */
const MOST_LINES = 100;

/** Lines of the frame's coordinates, with their values along the top and the left. */
export function drawGrid(picture: Picture): void {
  const { pen, camera, free, pose, size } = picture;
  const { units } = picture.inspection;
  const cell = roundMeasure(units, 'length', (WIDEST_CELL_PX * size) / camera.scale);
  const unit = unitFor(units, 'length', cell);
  const inFrame = (x: number, y: number): Point => toFrame(pose, camera.toWorld({ x, y }));
  const corners = [inFrame(0, 0), inFrame(camera.width, camera.height)];
  const labelsY = free.y + 12 * size + HEADER_GROWTH_PX * (size - 1);
  const margin = inFrame(free.x + (24 + 3 * unitLabel(unit.name).length) * size, labelsY);
  for (const [axis, across] of [
    ['x', 'y'],
    ['y', 'x'],
  ] as const) {
    const at = (value: number, other: number): Point =>
      picture.project({ x: 0, y: 0, [axis]: value, [across]: other });
    const [low, high] = corners.map((corner) => corner[axis] / cell).sort((a, b) => a - b);
    const count = Math.min(MOST_LINES, Math.floor(high) - Math.floor(low));
    const labelEvery =
      axis === 'x' && formatIn(unit, cell).length * 7 + 24 > (cell * camera.scale) / size ? 2 : 1;
    for (let i = 1; i <= count; i++) {
      const line = Math.floor(low) + i;
      const [from, to] = corners.map((corner) => at(line * cell, corner[across]));
      trace(pen, [from.x, from.y, to.x, to.y]);
      strokeWith(pen, withAlpha(ink(FAINT), (line === 0 ? 0.45 : 0.15) * (daylight.peek() ? 1.5 : 1)), 1);
      const { x, y } = at(line * cell, margin[across]);
      const inward =
        axis === 'x'
          ? Math.min(x - free.x - 70 * size, free.x + free.width - x - 24 * size)
          : Math.min(y - labelsY - 18 * size, free.y + free.height - y - 36 * size);
      if (line % labelEvery === 0 && inward > 0)
        inkCaption(
          pen,
          formatIn(unit, line * cell * (axis === 'y' ? signOfY(units) : 1), 6),
          x,
          y,
          FAINT,
          11 * size,
        );
    }
  }
}
