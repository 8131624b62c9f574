import type { CatalogEntry } from '../../core/catalog.ts';
import type { GameModel } from '../../core/model.ts';
import { t } from '../../core/words.ts';
import { findView } from '../../games/views.ts';

export function campaignOf({ worlds }: GameModel): GameModel['worlds'] {
  return worlds.filter(({ kind }) => kind === 'campaign');
}

/** Where winning this level leads, if it ends a world. `options` carry on to the level after. */
export function finaleAfter(
  { id, model, world, shipped }: CatalogEntry,
  options: readonly string[] = [],
): { label: string; address: string } | undefined {
  const endsWorld = world.kind === 'campaign' && world.levels.at(-1) === shipped;
  if (!endsWorld || !findView(model.game.id)?.loadRewards) return undefined;
  return {
    label: world === campaignOf(model).at(-1) ? t('See the ending') : t('Finish this world'),
    address: `#/finale/${id}${options.length > 0 ? `?options=${options.join()}` : ''}`,
  };
}
