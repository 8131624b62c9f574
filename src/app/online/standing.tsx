import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Board, Entry, KeptOff, Place } from '../../api/index.ts';
import { formatCount, formatList } from '../../core/locale.ts';
import { t, tIn } from '../../core/words.ts';
import { client, outbox } from '../../platform/online/index.ts';
import { type Delivery, letterKey } from '../../platform/online/outbox.ts';
import type { Player } from '../../platform/online/players.ts';
import { Button } from '../../ui/button.tsx';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { boardAddress, EVERYONE, FRIENDS_ADDRESS, raceAddress } from './addresses.ts';
import { useAnswer } from './asking.tsx';
import { boardQuery } from './board-table.tsx';
import { JoinBoards } from './join-boards.tsx';
import { wordsOf } from './problems.ts';
import { Rank } from './ranking.tsx';
import { type BoardRun, hadHelp, isWorthABoard, runRequest, sendsRuns } from './sending.ts';
import './standing.css';

const KEPT_OFF: Record<KeptOff, string> = {
  assisted: t('Runs with help stay off the boards.'),
  hidden: t('This run has been taken off the boards.'),
  slowed: t('Slowed runs stay off the boards.'),
  'other-seed': t('This was not the usual layout, so it stays off the board.'),
  'not-today': t('That day is over, so this run stays off its board.'),
};

/** A line of the result card about the server. */
export function Strip({ icon, children }: { icon: IconName; children: ComponentChildren }): JSX.Element {
  return (
    <div class="standing" role="status">
      <Icon name={icon} />
      <p>{children}</p>
    </div>
  );
}

/** What has become of a letter, whichever tab wrote it. Undefined if it is long gone, or was never written. */
export function deliveryOf<Name extends 'sendRun' | 'handIn'>(
  player: Player,
  key: string,
): Delivery<Name> | undefined {
  const known = outbox.deliveries.value.get(key) as Delivery<Name> | undefined;
  if (known && known.state !== 'waiting') return known;
  return outbox.waitingFor(player).includes(key) ? { state: 'waiting' } : undefined;
}

function nextWords(me: Entry, next: Entry): string {
  const gap = next.score - me.score;
  const { name } = next.player;
  if (next.won && !me.won) return t('Next: {name}, who won it.', { name });
  if (gap > 0) return t('Next: {name}, {points} ahead.', { name, points: formatCount(gap) });
  return next.ticks < me.ticks
    ? t('Next: {name}, as good but quicker.', { name })
    : t('Next: {name}, with the same score.', { name });
}

function Places({ board, places, isNews }: { board: Board; places: Place[]; isNews: boolean }): JSX.Element {
  const ranked = places.filter(({ me }) => me);
  const place = ranked.find(({ total }) => total > 1) ?? ranked.at(0);
  const href = boardAddress(board, place?.group?.id ?? EVERYONE);
  if (!place?.me)
    return (
      <Strip icon="trophy">
        <a href={href}>{t('See the board')}</a>
      </Strip>
    );
  const { me, next, passed, total, group } = place;
  const standing = { rank: formatCount(me.rank), total: formatCount(total) };
  return (
    <div class="standing placed" role="status">
      <Rank rank={me.rank} />
      <p>
        {isNews && passed.length > 0 && (
          <strong>
            {t('You passed {names}!', { names: formatList(passed.map(({ player }) => player.name)) })}
          </strong>
        )}
        <a href={href}>
          {group
            ? t('Number {rank} of {total} in {group}', { ...standing, group: group.name })
            : t('Number {rank} of {total} on the board', standing)}
        </a>
        <small class="muted">{next ? nextWords(me, next) : t('Nobody is ahead of you.')}</small>
      </p>
      {next && (
        <Button icon="flag" href={raceAddress(next.run)}>
          {tIn('verb', 'Race')}
        </Button>
      )}
    </div>
  );
}

/** For a run whose reply this page never saw, as after a reload. */
function PlacesNow({ board }: { board: Board }): JSX.Element {
  const ask = async (): Promise<Place[]> =>
    (await client.call('places', { level: board.level, query: boardQuery(board) })).places;
  return <Places board={board} places={useAnswer(ask, [board]).value ?? []} isNews={false} />;
}

interface StandingProps {
  run: BoardRun;
  /** Given for a run that has been seen to already. Without it, showing this sends the run. */
  board?: Board;
}

/** A finished run's place: whom it passed and who is next, or else the offer to join the boards. */
export function Standing({ run, board }: StandingProps): JSX.Element | null {
  const player = client.player.value;
  const { recording } = run;
  const isSender = player !== undefined && sendsRuns(player);
  const counts = isWorthABoard(run) && !hadHelp(recording);
  const key = useMemo(() => player && letterKey(player, 'sendRun', runRequest(run)), [player?.id, recording]);
  const send = (): void => {
    const sender = client.player.peek();
    if (sender && sendsRuns(sender)) void outbox.post(sender, 'sendRun', runRequest(run));
  };
  useEffect(() => void (counts && !board && send()), [recording]);
  if (!isWorthABoard(run)) return null;
  if (client.players.current.value?.forgotten)
    return (
      <Strip icon="info">
        <a href={FRIENDS_ADDRESS}>{t('The server does not know you any more, so this was not sent.')}</a>
      </Strip>
    );
  if (!counts)
    return isSender ? (
      <Strip icon="info">{KEPT_OFF[recording.assisted ? 'assisted' : 'slowed']}</Strip>
    ) : null;
  if (!isSender || !key)
    return (
      <div class="standing-offer">
        <JoinBoards label={t('Put this on the board')} onJoin={send} />
      </div>
    );
  const delivery = deliveryOf<'sendRun'>(player, key) ?? (board ? undefined : { state: 'sending' as const });
  if (!delivery) return board ? <PlacesNow board={board} /> : null;
  if (delivery.state === 'refused') return <Strip icon="info">{wordsOf(delivery.error)}</Strip>;
  if (delivery.state !== 'delivered')
    return (
      <Strip icon="clock">
        {delivery.state === 'sending'
          ? t('Checking your score…')
          : t('Saved. It goes on the board when the server answers.')}
      </Strip>
    );
  const { reply } = delivery;
  if (reply.keptOff) return <Strip icon="info">{KEPT_OFF[reply.keptOff]}</Strip>;
  return <Places board={reply.board} places={reply.places} isNews={reply.isBest} />;
}
