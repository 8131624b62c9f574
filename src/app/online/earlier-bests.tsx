import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { client, outbox } from '../../platform/online/index.ts';
import { letterKey } from '../../platform/online/outbox.ts';
import type { Player } from '../../platform/online/players.ts';
import { saves } from '../../platform/storage/index.ts';
import { dailyKey } from '../../platform/storage/records.ts';
import { Button } from '../../ui/button.tsx';
import { loadBests } from '../bests.ts';
import { ActionProblem, useAction } from './asking.tsx';
import { remember } from './membership.ts';
import {
  type BoardRun,
  boardRunOf,
  hadHelp,
  isWorthABoard,
  runRequest,
  sendsRuns,
  sendToBoards,
} from './sending.ts';
import { entryOf } from './words.ts';

async function unsentBests(player: Player): Promise<BoardRun[]> {
  const runs: BoardRun[] = [];
  for (const key of saves.records.all.peek().keys()) {
    const [id, ...options] = key.split('@')[0].split('+');
    const entry = entryOf(id);
    if (!entry || (key.includes('@') && key !== dailyKey(id))) continue;
    const { unassisted } = await loadBests(saves.records, { key, entry, options });
    if (unassisted && !hadHelp(unassisted)) runs.push(boardRunOf({ key, entry, options }, unassisted));
  }
  // Such as the run for whose sake they have just joined.
  const isSent = (run: BoardRun): boolean =>
    outbox.deliveries.peek().has(letterKey(player, 'sendRun', runRequest(run)));
  return runs.filter((run) => isWorthABoard(run) && !isSent(run));
}

/** Offers, once, to send the best runs in this browser. It asks, since they may be somebody else's. */
export function EarlierBests(): JSX.Element | null {
  const player = client.player.value;
  const isDue = player !== undefined && sendsRuns(player) && !player.wasOfferedBests;
  const [runs, setRuns] = useState<BoardRun[]>([]);
  const action = useAction();
  const settle = (): Promise<void> => remember(player?.id ?? '', () => ({ wasOfferedBests: true }));
  useEffect(() => {
    if (isDue) void unsentBests(player).then((found) => (found.length > 0 ? setRuns(found) : settle()));
  }, [isDue, player?.id]);
  if (!isDue || runs.length === 0) return null;
  return (
    <div class="card row spread offer-card">
      <p>
        {t(
          '{count, plural, one {This browser has a best run saved. If it is yours, it can count too.} other {This browser has # best runs saved. If they are yours, they can count too.}}',
          { count: runs.length },
        )}
      </p>
      <div class="row">
        <Button icon="trophy" onClick={() => action.run(() => sendToBoards(runs).then(settle))}>
          {t('Send')}
        </Button>
        <Button onClick={settle}>{t('No thanks')}</Button>
      </div>
      <ActionProblem action={action} />
    </div>
  );
}
