import type { World } from '../../../../core/model.ts';
import { t } from '../../../../core/words.ts';
import type { Level } from '../../model/schema.ts';
import againstTheClock from './against-the-clock.json' with { type: 'json' };
import assemblyLine from './assembly-line.json' with { type: 'json' };
import catFlap from './cat-flap.json' with { type: 'json' };
import escapement from './escapement.json' with { type: 'json' };
import movingWalkway from './moving-walkway.json' with { type: 'json' };
import nextDoor from './next-door.json' with { type: 'json' };
import theWarden from './the-warden.json' with { type: 'json' };
import twoFronts from './two-fronts.json' with { type: 'json' };

export const clockwork: World<Level> = {
  name: t('Clockwork Vault'),
  kind: 'campaign',
  idea: t('Doors open when a room is clear, and the floor will not keep still.'),
  levels: [
    { slug: 'next-door', source: nextDoor },
    { slug: 'cat-flap', source: catFlap },
    { slug: 'moving-walkway', source: movingWalkway },
    { slug: 'escapement', source: escapement },
    { slug: 'against-the-clock', source: againstTheClock },
    { slug: 'assembly-line', source: assemblyLine },
    { slug: 'two-fronts', source: twoFronts },
    { slug: 'the-warden', source: theWarden },
  ],
};
