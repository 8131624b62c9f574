import type { World } from '../../../../core/model.ts';
import { t } from '../../../../core/words.ts';
import type { Level } from '../../model/schema.ts';
import beetleDrive from './beetle-drive.json' with { type: 'json' };
import highFruit from './high-fruit.json' with { type: 'json' };
import longWalk from './long-walk.json' with { type: 'json' };
import monsoon from './monsoon.json' with { type: 'json' };
import oldHoot from './old-hoot.json' with { type: 'json' };
import slowLane from './slow-lane.json' with { type: 'json' };
import steppingStones from './stepping-stones.json' with { type: 'json' };
import threeStoreys from './three-storeys.json' with { type: 'json' };
import toucanPlay from './toucan-play.json' with { type: 'json' };
import treehouse from './treehouse.json' with { type: 'json' };

export const tanglewood: World<Level> = {
  name: t('Tanglewood'),
  kind: 'campaign',
  idea: t('Climb ladders, cross bridges and mind the wildlife.'),
  levels: [
    { slug: 'treehouse', source: treehouse },
    { slug: 'high-fruit', source: highFruit },
    { slug: 'stepping-stones', source: steppingStones },
    { slug: 'slow-lane', source: slowLane },
    { slug: 'toucan-play', source: toucanPlay },
    { slug: 'beetle-drive', source: beetleDrive },
    { slug: 'three-storeys', source: threeStoreys },
    { slug: 'monsoon', source: monsoon },
    { slug: 'long-walk', source: longWalk },
    { slug: 'old-hoot', source: oldHoot },
  ],
};
