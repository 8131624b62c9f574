import type { World } from '../../../core/model.ts';
import type { Level } from '../model/level.ts';
import classicMode from './classic-mode.json' with { type: 'json' };
import kessler from './kessler.json' with { type: 'json' };
import spawners from './spawners.json' with { type: 'json' };
import theyDontLikeYou from './they-dont-like-you.json' with { type: 'json' };
import warOfTheWorlds from './war-of-the-worlds.json' with { type: 'json' };

export const worlds: readonly World<Level>[] = [
  {
    name: 'Classic',
    kind: 'classic',
    idea: 'The four levels of the original game, laid out afresh by each seed.',
    levels: [
      { slug: 'classic-mode', source: classicMode },
      { slug: 'they-dont-like-you', source: theyDontLikeYou },
      { slug: 'spawners', source: spawners },
      { slug: 'war-of-the-worlds', source: warOfTheWorlds },
    ],
  },
  {
    name: 'Endless',
    kind: 'endless',
    idea: 'One stray bolt, and the whole belt goes.',
    levels: [{ slug: 'kessler', source: kessler, shuffled: true }],
  },
];
