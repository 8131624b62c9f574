import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatQuantity } from '../../core/numbers.ts';
import { t } from '../../core/words.ts';
import { LONGEST_NAME, type Lobby, type MemberView } from '../../live/protocol.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Avatar, colourOf } from './avatar.tsx';
import type { RoomConnection } from './connection.ts';
import { Bubble } from './emotes.tsx';

const PING_MS = { fair: 100, poor: 250 };

interface Props {
  room: RoomConnection;
  lobby: Lobby;
}

function Ping({ ms }: { ms: number }): JSX.Element {
  const bars = ms < PING_MS.fair ? 3 : ms < PING_MS.poor ? 2 : 1;
  return (
    <span class="ping" data-bars={bars} title={t('How long a message takes to the server and back')}>
      <Icon path={['M6 19v-3', 'M12 19v-8', 'M18 19V6'].slice(0, bars).join('')} />
      {formatQuantity(ms, 'ms')}
    </span>
  );
}

/** Sent as it is typed, so that nothing is lost when a round starts. */
function OwnName({ room, name }: { room: RoomConnection; name: string }): JSX.Element {
  const [draft, setDraft] = useState<string>();
  return (
    <label class="own-name">
      <input
        aria-label={t('Your name, seen only in this room')}
        value={draft ?? name}
        maxLength={LONGEST_NAME}
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: { value } }) => {
          setDraft(value);
          room.send({ type: 'name', name: value });
        }}
        onBlur={() => setDraft(undefined)}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      <Icon name="edit" />
    </label>
  );
}

function Person({ room, lobby, member }: Props & { member: MemberView }): JSX.Element {
  const { you, pings } = room.client;
  const { id, name, ready, connected, people, points } = member;
  const face = room.emotes.value.get(id)?.emote ?? (connected ? (ready ? 'again' : 'calm') : 'asleep');
  const ping = pings.get(id);
  return (
    <li class="seat" data-ready={ready} data-away={!connected} style={{ '--player': colourOf(lobby, id) }}>
      <Avatar member={id} face={face} />
      <Bubble room={room} member={id} />
      <div class="seat-facts">
        {id === you ? <OwnName room={room} name={name} /> : <b translate={false}>{name}</b>}
        <small>
          {id === you && <span>{t('You')}</span>}
          {id === lobby.host && <span>{t('Host')}</span>}
          {people > 1 && <span>{t('Two players')}</span>}
          {connected ? ping !== undefined && <Ping ms={ping} /> : <span>{t('Away')}</span>}
        </small>
      </div>
      {you === lobby.host && id !== you && (
        <Button
          icon="close"
          label={t('Remove {name}', { name })}
          onClick={() =>
            confirm(t('Remove {name} from this room?', { name })) && room.send({ type: 'remove', member: id })
          }
        />
      )}
      {lobby.last && (
        <span class="tally" title={t('Points so far')}>
          <Icon name="star" filled />
          {points}
        </span>
      )}
      {lobby.kind === 'friends' && (
        <span class="ready-mark" role="img" aria-label={ready ? t('Ready') : t('Not ready')}>
          {ready && <Icon name="check" />}
        </span>
      )}
    </li>
  );
}

export function People({ room, lobby }: Props): JSX.Element {
  const isClass = lobby.kind === 'class';
  const { you } = room.client;
  const racers = lobby.members.filter(({ id }) => !isClass || id !== lobby.host);
  // In a long list, one's own name is the one to find.
  const listed = isClass
    ? racers.toSorted((a, b) => Number(b.id === you) - Number(a.id === you) || b.points - a.points)
    : racers;
  return (
    <section class="card room-people" aria-label={t('Players')}>
      {isClass && <h2>{t('Racers: {count}', { count: racers.length })}</h2>}
      <ul class="seats">
        {listed.map((member) => (
          <Person key={member.id} room={room} lobby={lobby} member={member} />
        ))}
        {racers.length < (isClass ? 1 : 2) && (
          <li class="seat empty">
            <Avatar member={0} face="asleep" />
            {isClass ? t('Waiting for the first racer…') : t('Waiting for a friend…')}
          </li>
        )}
      </ul>
    </section>
  );
}
