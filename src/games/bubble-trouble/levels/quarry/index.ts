import type { World } from '../../../../core/model.ts';
import { t } from '../../../../core/words.ts';
import type { Level } from '../../model/schema.ts';
import crawlspace from './crawlspace.json' with { type: 'json' };
import geode from './geode.json' with { type: 'json' };
import hardCases from './hard-cases.json' with { type: 'json' };
import oldRumble from './old-rumble.json' with { type: 'json' };
import pachinko from './pachinko.json' with { type: 'json' };
import staircase from './staircase.json' with { type: 'json' };
import trapdoor from './trapdoor.json' with { type: 'json' };
import umbrella from './umbrella.json' with { type: 'json' };

export const quarry: World<Level> = {
  name: t('Crystal Quarry'),
  kind: 'campaign',
  idea: t('Steel stops your shots and shelters you. Bricks break.'),
  levels: [
    { slug: 'trapdoor', source: trapdoor },
    { slug: 'umbrella', source: umbrella },
    { slug: 'hard-cases', source: hardCases },
    { slug: 'geode', source: geode },
    { slug: 'staircase', source: staircase },
    { slug: 'crawlspace', source: crawlspace },
    { slug: 'pachinko', source: pachinko },
    { slug: 'old-rumble', source: oldRumble },
  ],
};
