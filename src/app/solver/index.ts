import { proxy } from 'comlink';
import { dequal } from 'dequal';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import { t } from '../../core/words.ts';
import { openJson, recordingOf } from '../../documents/document.ts';
import type { Run } from '../../timeline/run.ts';
import { clockTime } from '../field/transport.tsx';
import { playInWorker } from './in-worker.ts';
import { loadRun } from './load-run.ts';

const SHIPPED = import.meta.glob('../../games/*/levels/replays/*.json', { import: 'default' });

/**
 * A bot's run of a level, at its last tick; it may not be a win. Undefined if the user cancels.
 * `slug` lets the replay that ships with that level stand in for the bot.
 */
export async function findSolution(
  model: GameModel,
  level: LevelBase,
  seed: number = level.seed,
  slug?: string,
): Promise<Run | undefined> {
  const { game } = model;
  const json = await SHIPPED[`../../games/${game.id}/levels/replays/${slug}.json`]?.();
  const shipped = json ? recordingOf(openJson(json, [model])) : undefined;
  if (shipped?.seed === seed && dequal(shipped.level, level)) return loadRun(game, shipped);
  return playInWorker(game, t('The bot is playing'), (service, report) =>
    service.solve(
      level,
      seed,
      proxy((tick) =>
        report({
          text: t('It has played for {time}', { time: clockTime(tick * game.secondsPerTick(level)) }),
        }),
      ),
    ),
  );
}
