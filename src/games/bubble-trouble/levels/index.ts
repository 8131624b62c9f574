import type { World } from '../../../core/model.ts';
import { t } from '../../../core/words.ts';
import type { Level } from '../model/schema.ts';
import classic from './classic.json' with { type: 'json' };
import { clockwork } from './clockwork/index.ts';
import { forge } from './forge/index.ts';
import { lagoon } from './lagoon/index.ts';
import marathon from './marathon.json' with { type: 'json' };
import { moon } from './moon/index.ts';
import panic from './panic.json' with { type: 'json' };
import { quarry } from './quarry/index.ts';
import { tanglewood } from './tanglewood/index.ts';
import { versus } from './versus/index.ts';

export const worlds: World<Level>[] = [
  lagoon,
  quarry,
  clockwork,
  forge,
  moon,
  tanglewood,
  {
    name: t('Classic'),
    kind: 'classic',
    idea: t('The original game: bullets, five lives and ten levels.'),
    levels: [{ slug: 'classic', source: classic }],
  },
  versus,
  {
    name: t('Endless'),
    kind: 'endless',
    idea: t('No last level. Play for the score.'),
    levels: [
      { slug: 'panic', source: panic, shuffled: true },
      { slug: 'marathon', source: marathon, shuffled: true },
    ],
  },
];
