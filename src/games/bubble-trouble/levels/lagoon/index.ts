import type { World } from '../../../../core/model.ts';
import { t } from '../../../../core/words.ts';
import type { Level } from '../../model/schema.ts';
import beachBall from './beach-ball.json' with { type: 'json' };
import doubleUp from './double-up.json' with { type: 'json' };
import familyTree from './family-tree.json' with { type: 'json' };
import fencePost from './fence-post.json' with { type: 'json' };
import firstPop from './first-pop.json' with { type: 'json' };
import kingFizz from './king-fizz.json' with { type: 'json' };
import ropeTrick from './rope-trick.json' with { type: 'json' };
import stringOfPearls from './string-of-pearls.json' with { type: 'json' };

export const lagoon: World<Level> = {
  name: t('Fizz Lagoon'),
  kind: 'campaign',
  idea: t('Split, dodge, and find the weapon for the job.'),
  levels: [
    { slug: 'first-pop', source: firstPop },
    { slug: 'family-tree', source: familyTree },
    { slug: 'rope-trick', source: ropeTrick },
    { slug: 'string-of-pearls', source: stringOfPearls },
    { slug: 'double-up', source: doubleUp },
    { slug: 'beach-ball', source: beachBall },
    { slug: 'fence-post', source: fencePost },
    { slug: 'king-fizz', source: kingFizz },
  ],
};
