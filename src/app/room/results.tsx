import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatCount } from '../../core/locale.ts';
import { ranked } from '../../core/ranked.ts';
import { shownText, t } from '../../core/words.ts';
import type { GameView } from '../../games/view-contract.ts';
import type { Lobby, Placing, RoundResult } from '../../live/protocol.ts';
import type { SharedPlay } from '../../live/shared-play.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazyComponent } from '../../ui/lazy-component.tsx';
import { clockTime } from '../field/transport.tsx';
import { Standing } from '../online/standing.tsx';
import { entryOf } from '../online/words.ts';
import { CountUp, ResultStars } from '../play/score.tsx';
import { Avatar, colourOf } from './avatar.tsx';
import type { RoomConnection } from './connection.ts';
import '../play/result.css';
import { partyOf } from './shared-session.ts';

const ShareDialog = lazyComponent(async () => (await import('../share/index.tsx')).ShareDialog);

const PODIUM_PLACES = 3;
/** More would not fit on a projector. */
const LISTED_PLACES = 11;

type Row = Pick<Placing, 'member' | 'name' | 'place'> & { text: string; points?: number };

/** The first three stand on steps, and any others are listed below. */
function Podium({
  lobby,
  you,
  rows,
  isTeam,
}: {
  lobby: Lobby;
  you: number;
  rows: Row[];
  isTeam?: boolean;
}): JSX.Element {
  const onSteps = isTeam ? rows.length : PODIUM_PLACES;
  const others = rows.filter(
    ({ member }, index) => index >= onSteps && (index < LISTED_PLACES || member === you),
  );
  const show = ({ member, name, place, text, points }: Row): JSX.Element => (
    <li key={member} data-place={isTeam ? undefined : place} style={{ '--player': colourOf(lobby, member) }}>
      <Avatar member={member} face={isTeam ? (points ? 'laugh' : 'oops') : place === 1 ? 'laugh' : 'calm'} />
      <b translate={false}>{name}</b>
      <span class="podium-step">
        {!isTeam && <strong>{place}</strong>}
        <span>{text}</span>
        {!isTeam && points !== undefined && <span class="tally">+{points}</span>}
      </span>
    </li>
  );
  return (
    <>
      <ol class={isTeam ? 'room-podium team' : 'room-podium'}>{rows.slice(0, onSteps).map(show)}</ol>
      {others.length > 0 && <ol class="runners-up">{others.map(show)}</ol>}
    </>
  );
}

function rowOf({ ms, score, ...placing }: Placing): Row {
  return {
    ...placing,
    text: ms === undefined ? t('Score {score}', { score: formatCount(score) }) : clockTime(ms / 1000),
  };
}

function winnerOf(rows: Row[]): string | undefined {
  return rows[1]?.place === 1 ? undefined : rows[0]?.name;
}

export function RaceResults({
  lobby,
  you,
  last,
}: {
  lobby: Lobby;
  you: number;
  last: RoundResult;
}): JSX.Element {
  const raced = last.placings.map(rowOf);
  const isMatchOver = last.matchPoints !== undefined;
  const rows = last.matchPoints
    ? ranked(last.matchPoints, (a, b) => b.points - a.points).map(({ points, ...row }) => ({
        ...row,
        text: t('Points: {points}', { points }),
      }))
    : raced;
  const winner = winnerOf(rows);
  return (
    <section class="card results" aria-label={t('Result')}>
      <header>
        <p class="eyebrow">
          {isMatchOver ? t('Final standings') : shownText(entryOf(last.level)?.shipped.source.name ?? '')}
        </p>
        <h2>
          {!winner
            ? t('It is a tie!')
            : isMatchOver
              ? t('{name} wins the match!', { name: winner })
              : t('{name} wins the race!', { name: winner })}
        </h2>
      </header>
      <Podium lobby={lobby} you={you} rows={rows} />
      <p class="checked">
        <Icon name="check" /> {t('Results checked')}
      </p>
    </section>
  );
}

interface SharedProps {
  room: RoomConnection;
  lobby: Lobby;
  last: RoundResult;
  /** Caught up with the end of that round. */
  play: SharedPlay;
  gameView: GameView;
}

export function SharedResults({ room, lobby, last, play, gameView }: SharedProps): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const { confirmed } = play.rollback;
  const { level, entry, model } = play.setup;
  const stars = model.starFeats?.(level, confirmed.state);
  const document = useMemo(() => ({ kind: 'replay' as const, recording: play.rollback.recording() }), [play]);
  const { title, text } = confirmed.isOver
    ? gameView.ending(level, confirmed.state, partyOf(play))
    : { title: t('The round was stopped'), text: undefined };
  const ticket = room.client.ticket?.round === last.round ? room.client.ticket.ticket : undefined;
  const isTeam = entry.world.kind !== 'versus';
  return (
    <section class="card results" aria-label={t('Result')}>
      <header>
        <p class="eyebrow">{shownText(level.name)}</p>
        <h2>{title}</h2>
        {text && <p class="muted">{text}</p>}
      </header>
      {isTeam && stars && confirmed.status.phase === 'won' && <ResultStars stars={stars} chime />}
      {isTeam && <CountUp to={confirmed.status.score} />}
      <Podium
        lobby={lobby}
        you={room.client.you}
        rows={last.placings.map(rowOf)}
        isTeam={isTeam || !confirmed.isOver}
      />
      {ticket && <Standing run={{ level: entry.id, recording: document.recording, daily: false, ticket }} />}
      <div class="row">
        <Button icon="link" onClick={() => setSharing(true)}>
          {t('Share the replay')}
        </Button>
      </div>
      {isSharing && (
        <ShareDialog document={document} snapshots={[]} mine={false} onClose={() => setSharing(false)} />
      )}
    </section>
  );
}
