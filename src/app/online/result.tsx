import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../core/words.ts';
import type { RequestTo } from '../../platform/online/client.ts';
import { client } from '../../platform/online/index.ts';
import { letterKey } from '../../platform/online/outbox.ts';
import type { Player } from '../../platform/online/players.ts';
import { slotOf } from '../play/booking.ts';
import type { Visit } from '../play/visit.ts';
import { groupAddress } from './addresses.ts';
import { wordsOf } from './problems.ts';
import { finishedRunOf, handInRequests, sendsRuns } from './sending.ts';
import { deliveryOf, Standing, Strip } from './standing.tsx';

/** How a hand-in is getting on. */
export function HandInStatus({
  player,
  request,
}: {
  player: Player;
  request: RequestTo<'handIn'>;
}): JSX.Element {
  const key = useMemo(() => letterKey(player, 'handIn', request), [player.id, request]);
  const delivery = deliveryOf<'handIn'>(player, key);
  const group = player.groups.find(({ id }) => id === request.group);
  if (delivery?.state === 'refused') return <Strip icon="info">{wordsOf(delivery.error)}</Strip>;
  if (delivery?.state === 'sending') return <Strip icon="clock">{t('Handing in…')}</Strip>;
  if (delivery?.state === 'waiting')
    return <Strip icon="clock">{t('Saved. It is handed in when the server answers.')}</Strip>;
  return (
    <Strip icon={delivery ? 'check' : 'people'}>
      {delivery && group && <strong>{t('Handed in as {name}.', { name: group.myName })}</strong>}
      <a href={groupAddress(request.group)}>
        {group ? t('Back to {group}', { group: group.name }) : t('Back to your class')}
      </a>
    </Strip>
  );
}

/** The server's part of the result card. The visit has sent the run already. */
export function OnlineResult({ visit }: { visit: Visit; onClose?(): void }): JSX.Element | null {
  const player = client.player.value;
  const activity = visit.activity.value;
  const recording = useMemo(() => visit.recording, [visit.run.value]);
  const slot = useMemo(() => slotOf(activity, visit.origin.value), [recording]);
  const handIns = useMemo(
    () => (player ? handInRequests(player, visit.model, recording, slot) : []),
    [player?.id, recording],
  );
  if (activity.kind === 'trial') return null;
  const run = finishedRunOf(visit.model, recording, slot);
  const isForClassOnly = player && handIns.length > 0 && !sendsRuns(player);
  return (
    <>
      {player &&
        handIns.map((request) => <HandInStatus key={request.assignment} player={player} request={request} />)}
      {run && !isForClassOnly && (
        <Standing
          run={run}
          board={{
            level: run.level,
            options: [...(slot?.options ?? [])],
            day: run.daily ? recording.seed : undefined,
            league: recording.maker.kind === 'bot' ? 'bots' : 'people',
          }}
        />
      )}
    </>
  );
}
