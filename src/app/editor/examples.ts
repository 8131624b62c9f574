import type { CatalogEntry } from '../../core/catalog.ts';
import { storedText, t } from '../../core/words.ts';
import { findEntry } from '../../games/models.ts';

/** Shipped levels that are small enough to take apart, each with its copy's name and a first change to try. */
const IDEAS = {
  'toshi-bird/tug-of-war': {
    name: storedText('My Tug of War'),
    idea: t('Make one planet heavier. Which way does Toshi bend?'),
  },
  'toshi-bird/pinball': {
    name: storedText('My Pinball'),
    idea: t('Move the bouncy things and invent a trick shot.'),
  },
  'space-junk/moons': { name: storedText('My Many Moons'), idea: t('Give the giant planet one more moon.') },
  'bubble-trouble/pachinko': {
    name: storedText('My Pachinko'),
    idea: t('Add a giant bubble, then try to survive it.'),
  },
};

export const examples = Object.entries(IDEAS).map(([id, example]) => ({
  entry: findEntry(id) as CatalogEntry,
  ...example,
}));
