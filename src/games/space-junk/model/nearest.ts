import { length } from '../../../core/geometry.ts';
import { TRAITS } from './kinds.ts';
import { SHIP, type State } from './state.ts';

/** The indices of the `most` wanted bodies nearest the ship, nearest first, after `seconds` of straight flight. */
export function nearest(
  { bodies }: State,
  most: number,
  wanted: (kind: number) => boolean,
  seconds = 0,
): number[] {
  const { count, kind, x, y, vx, vy } = bodies;
  const found: number[] = [];
  const gaps: number[] = [];
  const kinds = TRAITS.reduce((bits, _, each) => bits | (Number(wanted(each)) << each), 0);
  for (let index = SHIP + 1; index < count; index++) {
    if ((kinds & (1 << kind[index])) === 0) continue;
    const gap = length(
      x[index] - x[SHIP] + (vx[index] - vx[SHIP]) * seconds,
      y[index] - y[SHIP] + (vy[index] - vy[SHIP]) * seconds,
    );
    if (found.length === most && gap >= gaps[most - 1]) continue;
    let place = Math.min(found.length, most - 1);
    for (; place > 0 && gaps[place - 1] > gap; place--) {
      found[place] = found[place - 1];
      gaps[place] = gaps[place - 1];
    }
    found[place] = index;
    gaps[place] = gap;
  }
  return found;
}
