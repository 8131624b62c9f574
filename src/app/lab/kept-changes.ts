import { fingerprint } from '../../core/fingerprint.ts';
import type { SceneLevel } from '../../games/scene-contract.ts';
import { restate } from '../route.ts';
import type { ChangeList } from './changes.ts';
import type { Lab } from './experiment.ts';

// What a hand has done to a scene stays with its step in the browser's history, through a reload and Back.

export function keptChanges({ model }: Lab, level: SceneLevel): ChangeList | undefined {
  const kept = history.state?.changedByHand;
  return kept && kept.scene === fingerprint(model.game, level) ? kept.list : undefined;
}

export function hasKeptChanges(): boolean {
  return Boolean(history.state?.changedByHand);
}

export function keepChanges({ model }: Lab, level: SceneLevel, list: ChangeList | undefined): void {
  const changedByHand = list && { scene: fingerprint(model.game, level), list };
  restate(location.href, { ...history.state, changedByHand });
}
