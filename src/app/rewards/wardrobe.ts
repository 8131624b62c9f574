import type { HeroLook } from '../../games/rewards-contract.ts';
import type { Saves } from '../../platform/storage/saves.ts';

const settingFor = (gameId: string): string => `look/${gameId}`;

/** The id of the look that the player has chosen for a game's hero, unless it is the usual one. */
export function lookWorn({ settings }: Saves, gameId: string): string | undefined {
  const id = settings.all.value[settingFor(gameId)];
  return typeof id === 'string' && /^[a-z-]{1,40}$/.test(id) ? id : undefined;
}

export function wearLook({ settings }: Saves, gameId: string, id: string | undefined): Promise<void> {
  return settings.set(settingFor(gameId), id ?? '');
}

export function heroOf(saves: Saves, gameId: string, looks: readonly HeroLook[]): HeroLook {
  return looks.find(({ id }) => id === lookWorn(saves, gameId)) ?? looks[0];
}
