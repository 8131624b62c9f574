/** In order, each with its place from 1, which equals share. `compare` is below 0 where the first did better. */
export function ranked<Item>(
  items: readonly Item[],
  compare: (a: Item, b: Item) => number,
): (Item & { place: number })[] {
  let place = 1;
  return items.toSorted(compare).map((item, index, sorted) => {
    if (index > 0 && compare(sorted[index - 1], item) !== 0) place = index + 1;
    return { ...item, place };
  });
}
