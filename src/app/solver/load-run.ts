import { proxy } from 'comlink';
import type { Game } from '../../core/game.ts';
import { formatPercent } from '../../core/locale.ts';
import type { Recording } from '../../core/recording.ts';
import { t } from '../../core/words.ts';
import { withWorkLimit } from '../../core/work.ts';
import { Run } from '../../timeline/run.ts';
import { playInWorker } from './in-worker.ts';

/** About what starting a worker costs. */
const QUICK_LOAD_MS = 150;
/** The same in units of work, which can also end a single long tick. */
const QUICK_LOAD_WORK = 3e7;

/** Re-runs a recording to its last tick, so that seeking in it is quick. Undefined if the user cancels. */
export async function loadRun(game: Game, recording: Recording): Promise<Run | undefined> {
  const run = Run.from(game, recording);
  const deadline = performance.now() + QUICK_LOAD_MS;
  const seekQuickly = (): boolean => {
    for (const _tick of run.seekInSteps(run.length)) if (performance.now() > deadline) return false;
    return true;
  };
  if (withWorkLimit(QUICK_LOAD_WORK, seekQuickly, () => false)) return run;
  return playInWorker(game, t('Checking the run'), (service, report) =>
    service.replay(
      recording,
      proxy((tick) =>
        report({
          text: t('{percent} done', { percent: formatPercent(tick / run.length) }),
          fraction: tick / run.length,
        }),
      ),
    ),
  );
}
