import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatCount } from '../../core/locale.ts';
import { shownText, t } from '../../core/words.ts';
import type { RacePlay } from '../../live/race-play.ts';
import { Icon } from '../../ui/icon.tsx';
import { clockTime } from '../field/transport.tsx';
import { Avatar, colourOf } from './avatar.tsx';
import { type Standing, standingsOf } from './rivals.ts';
import { useSecondsUntil } from './seconds.ts';
import type { StageProps } from './stage.tsx';

const REFRESH_MS = 400;
const HURRY_SECONDS = 15;
/** Beside a racer's own field there is room for the leaders and for them. */
const LEADERS = 3;
const ROWS_IN_A_COLUMN = 15;

function TimeLeft({ room, play }: Pick<StageProps, 'room'> & { play: RacePlay }): JSX.Element {
  const { startsAt } = play.start;
  const { endsAt } = play.standings;
  const whole = Math.ceil((endsAt - startsAt) / 1000);
  const seconds = Math.max(0, Math.min(whole, useSecondsUntil(room.client, endsAt) ?? 0));
  return (
    <p class="time-left" role="timer" aria-label={t('Time left')} data-hurry={seconds <= HURRY_SECONDS}>
      <Icon name="clock" />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </p>
  );
}

function Progress({ ms, score, tries }: Standing): JSX.Element {
  if (ms !== undefined)
    return (
      <span class="finished">
        <Icon name="flag" filled />
        {clockTime(ms / 1000)}
      </span>
    );
  return (
    <span>{score > 0 ? formatCount(score) : tries > 1 ? t('Try {number}', { number: tries }) : ''}</span>
  );
}

/** `isLarge` lists everybody, to be read from the back of a classroom. */
export function Standings({
  room,
  lobby,
  play,
  isLarge,
}: StageProps & { play: RacePlay; isLarge?: boolean }): JSX.Element {
  const { client } = room;
  const [, refresh] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => refresh(performance.now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const all = standingsOf(client, play);
  const rows = all.filter(
    ({ member }, index) => isLarge || index < LEADERS || all.length <= LEADERS + 1 || member === client.you,
  );
  const columns = Math.ceil(rows.length / ROWS_IN_A_COLUMN) || 1;
  const finished = all.filter(({ ms }) => ms !== undefined).length;
  return (
    <section
      class={isLarge ? 'race-standings large' : 'race-standings'}
      aria-label={t('Standings')}
      style={{ '--columns': columns, '--rows': Math.ceil(rows.length / columns) }}
    >
      <header>
        {isLarge && (
          <div>
            <h2>{shownText(play.setup.level.name)}</h2>
            <p class="muted">
              {t('Finished: {finished} of {racers} · Code: {code}', {
                finished,
                racers: all.length,
                code: room.code.value ?? '',
              })}
            </p>
          </div>
        )}
        <TimeLeft room={room} play={play} />
      </header>
      <ol class="race-rows">
        {rows.map((row) => (
          <li
            key={row.member}
            data-own={row.member === client.you}
            data-done={row.ms !== undefined}
            style={{ '--player': colourOf(lobby, row.member) }}
          >
            <strong>{row.ms !== undefined || row.score > 0 ? row.place : '–'}</strong>
            <Avatar
              member={row.member}
              face={room.emotes.value.get(row.member)?.emote ?? (row.ms === undefined ? 'calm' : 'laugh')}
            />
            <b translate={false}>{row.name}</b>
            <Progress {...row} />
          </li>
        ))}
      </ol>
    </section>
  );
}
