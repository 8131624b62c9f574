/** In a list in order of tick, the last entry at or before `tick`, or -1. */
export function lastIndexUpTo(list: readonly { tick: number }[], tick: number): number {
  let low = 0;
  let high = list.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (list[middle].tick <= tick) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
