import type { World } from '../../../../core/model.ts';
import { t } from '../../../../core/words.ts';
import type { Level } from '../../model/schema.ts';
import airlock from './airlock.json' with { type: 'json' };
import meteorShower from './meteor-shower.json' with { type: 'json' };
import oneSmallStep from './one-small-step.json' with { type: 'json' };
import queenSelene from './queen-selene.json' with { type: 'json' };
import redGiant from './red-giant.json' with { type: 'json' };
import sidefall from './sidefall.json' with { type: 'json' };
import thePlough from './the-plough.json' with { type: 'json' };
import wallBall from './wall-ball.json' with { type: 'json' };

export const moon: World<Level> = {
  name: t('Moon Base'),
  kind: 'campaign',
  idea: t('Gravity is weak here, and it does not always point down.'),
  levels: [
    { slug: 'one-small-step', source: oneSmallStep },
    { slug: 'sidefall', source: sidefall },
    { slug: 'wall-ball', source: wallBall },
    { slug: 'airlock', source: airlock },
    { slug: 'meteor-shower', source: meteorShower },
    { slug: 'the-plough', source: thePlough },
    { slug: 'red-giant', source: redGiant },
    { slug: 'queen-selene', source: queenSelene },
  ],
};
