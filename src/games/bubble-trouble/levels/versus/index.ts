import type { World } from '../../../../core/model.ts';
import { t } from '../../../../core/words.ts';
import type { Level } from '../../model/schema.ts';
import duel from './duel.json' with { type: 'json' };
import freeForAll from './free-for-all.json' with { type: 'json' };
import threeWay from './three-way.json' with { type: 'json' };

export const versus: World<Level> = {
  name: t('Versus'),
  kind: 'versus',
  idea: t('Pop bubbles to send them to a rival. Bots take the empty seats.'),
  levels: [
    { slug: 'duel', source: duel, shuffled: true },
    { slug: 'three-way', source: threeWay, shuffled: true },
    { slug: 'free-for-all', source: freeForAll, shuffled: true },
  ],
};
