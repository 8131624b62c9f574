import { type Random, randomIndex } from '../../src/core/random.ts';

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomIndex(random, items.length)];
}

/** Deals the items in a random order, and all of them before any comes again. */
export function dealer<Item>(random: Random, items: readonly Item[]): () => Item {
  const left: Item[] = [];
  return () => {
    if (left.length === 0) left.push(...items);
    return left.splice(randomIndex(random, left.length), 1)[0];
  };
}
