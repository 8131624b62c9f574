import type { World } from '../../../../core/model.ts';
import { t } from '../../../../core/words.ts';
import type { Level } from '../../model/schema.ts';
import blastFurnace from './blast-furnace.json' with { type: 'json' };
import chandelier from './chandelier.json' with { type: 'json' };
import chimney from './chimney.json' with { type: 'json' };
import cinder from './cinder.json' with { type: 'json' };
import headroom from './headroom.json' with { type: 'json' };
import holdTheRoof from './hold-the-roof.json' with { type: 'json' };
import pincushion from './pincushion.json' with { type: 'json' };
import tightSqueeze from './tight-squeeze.json' with { type: 'json' };

export const forge: World<Level> = {
  name: t('Magma Forge'),
  kind: 'campaign',
  idea: t('The ceiling has spikes, and it is coming down.'),
  levels: [
    { slug: 'pincushion', source: pincushion },
    { slug: 'headroom', source: headroom },
    { slug: 'hold-the-roof', source: holdTheRoof },
    { slug: 'chimney', source: chimney },
    { slug: 'chandelier', source: chandelier },
    { slug: 'tight-squeeze', source: tightSqueeze },
    { slug: 'blast-furnace', source: blastFurnace },
    { slug: 'cinder', source: cinder },
  ],
};
