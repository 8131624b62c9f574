import { t } from '../core/words.ts';
import { botKits } from '../games/bot-kits.ts';
import type { Run } from '../timeline/run.ts';
import { SOLVE_TICKS } from '../timeline/solve.ts';

/** Why a run that stands at its last tick is no win. Empty for a win, or a run that was cut short. */
export function whyNotWon(run: Run): string {
  if (run.status.phase === 'playing')
    return run.tick < SOLVE_TICKS ? '' : t('The level was still not won after 10 minutes of play.');
  const kit = botKits.get(run.game.id);
  if (run.status.phase === 'won' || !kit) return '';
  const events: unknown[] = [];
  run.seek(run.length - 1);
  run.replayTick(events);
  return kit.whyLost(run.state, events);
}
