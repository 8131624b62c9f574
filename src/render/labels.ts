import { type Box, clamp, type Point } from '../core/geometry.ts';

/** The width of an average letter, as a share of the text's size. Measuring each label would cost more. */
const LETTER_WIDTH = 0.56;
const LINE_HEIGHT = 1.15;
const EDGE_PX = 4;

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Shares out the screen among one frame's labels, so that none lies on another. The first to ask is served first. */
export class Labels {
  private taken: Box[] = [];
  private keptAhead: Box[] = [];
  private area: Box = { x: 0, y: 0, width: 1, height: 1 };

  /** Starts a frame whose labels must stay inside `area`. */
  clear(area: Box): void {
    this.taken = this.keptAhead;
    this.keptAhead = [];
    this.area = area;
  }

  /** Keeps labels off a part of the screen for this frame. */
  reserve(box: Box): void {
    this.taken.push(box);
  }

  /** The same for the next frame, for what is drawn after the labels. */
  reserveAhead(box: Box): void {
    this.keptAhead.push(box);
  }

  /** The middle of the first free place among `at` moved by each number of `lines` down, if there is one. */
  place(text: string, sizePx: number, at: Point, lines: readonly number[]): Point | undefined {
    const { area } = this;
    const width = (text.length * LETTER_WIDTH + 0.4) * sizePx;
    const height = LINE_HEIGHT * sizePx;
    const x = clamp(at.x - width / 2, area.x + EDGE_PX, area.x + area.width - width - EDGE_PX);
    for (const line of lines) {
      const y = clamp(at.y + (line - 0.5) * height, area.y, area.y + area.height - height);
      const box = { x, y, width, height };
      if (this.taken.some((other) => overlap(box, other))) continue;
      this.taken.push(box);
      return { x: x + width / 2, y: y + height / 2 };
    }
    return undefined;
  }

  /** A free place `downPx` below a point, or failing that as far above it. */
  beside(text: string, sizePx: number, at: Point, downPx: number): Point | undefined {
    const lines = downPx / (LINE_HEIGHT * sizePx);
    return this.place(text, sizePx, at, [lines, -lines]);
  }
}
