import type { Point } from '../core/geometry.ts';
import { t } from '../core/words.ts';

/** One thing that a bot has drawn, in the field's own pixels. */
export type Mark = Point & { colour?: string } & (
    | { shape: 'line'; toX: number; toY: number }
    | { shape: 'circle'; radius: number }
    | { shape: 'label'; text: string }
  );

/** Takes each mark, and nothing for `clear`. Only the workshop has one. */
let easel: ((mark?: Mark) => void) | undefined;

export function drawOn(target: typeof easel): void {
  easel = target;
}

/** A mistake is told in the same way whether or not anything is drawn. */
function placeOf(point: Point): Point {
  if (typeof point?.x === 'number' && typeof point.y === 'number') return { x: point.x, y: point.y };
  throw new TypeError(
    t('draw needs a place with an x and a y, such as {code}.', { code: '{ x: 100, y: 200 }' }),
  );
}

/**
 * Draws on the workshop's field, and does nothing elsewhere. A picture stays until the next tick that draws.
 * @example draw.line(state.shooters[0], state.bubbles[0], 'lime');
 */
export const draw = {
  line(from: Point, to: Point, colour?: string): void {
    const [start, end] = [placeOf(from), placeOf(to)];
    easel?.({ shape: 'line', ...start, toX: end.x, toY: end.y, colour });
  },
  circle(centre: Point, radius = 10, colour?: string): void {
    const place = placeOf(centre);
    easel?.({ shape: 'circle', ...place, radius, colour });
  },
  label(at: Point, text: unknown, colour?: string): void {
    const place = placeOf(at);
    easel?.({ shape: 'label', ...place, text: String(text), colour });
  },
  clear(): void {
    easel?.();
  },
};
