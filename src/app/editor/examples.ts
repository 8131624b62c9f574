import type { CatalogEntry } from '../../core/catalog.ts';
import { findEntry } from '../../games/models.ts';

/** Shipped levels that are small enough to take apart, each with a first change to try. */
const IDEAS = {
  'toshi-bird/tug-of-war': 'Make one planet heavier. Which way does Toshi bend?',
  'toshi-bird/pinball': 'Move the bouncy things and invent a trick shot.',
  'space-junk/moons': 'Give the giant planet one more moon.',
  'bubble-trouble/pachinko': 'Add a giant bubble, then try to survive it.',
};

export const examples = Object.entries(IDEAS).map(([id, idea]) => ({
  entry: findEntry(id) as CatalogEntry,
  idea,
}));
