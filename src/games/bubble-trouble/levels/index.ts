import type { World } from '../../../core/model.ts';
import type { Level } from '../model/schema.ts';
import classic from './classic.json' with { type: 'json' };
import marathon from './marathon.json' with { type: 'json' };
import panic from './panic.json' with { type: 'json' };

export const worlds: World<Level>[] = [
  {
    name: 'Classic',
    kind: 'classic',
    idea: 'The original game: bullets, five lives and ten levels.',
    levels: [{ slug: 'classic', source: classic }],
  },
  {
    name: 'Endless',
    kind: 'endless',
    idea: 'No last level. Play for the score.',
    levels: [
      { slug: 'panic', source: panic, shuffled: true },
      { slug: 'marathon', source: marathon, shuffled: true },
    ],
  },
];
