import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { shownText, t } from '../../core/words.ts';
import type { Lobby, RoundStart } from '../../live/protocol.ts';
import type { Setup } from '../../live/setup.ts';
import { playSound } from '../../platform/audio/mixer.ts';
import type { Controls } from '../../platform/input/controls.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { PromptText } from '../../ui/prompt.tsx';
import { Name } from '../online/name.tsx';
import { Avatar, colourOf } from './avatar.tsx';
import type { RoomConnection } from './connection.ts';
import { Bubble, EmoteBar } from './emotes.tsx';
import { useSecondsUntil } from './seconds.ts';
import { SOUNDS } from './sounds.ts';

/** Three seconds are too few to read the hint, so it stays this long into the round. */
const HINT_SECONDS = 3;

export interface StageProps {
  room: RoomConnection;
  lobby: Lobby;
}

interface CountdownProps {
  room: RoomConnection;
  play: { start: RoundStart; setup: Setup };
  children?: ComponentChildren;
}

export function Countdown({ room, play: { start, setup }, children }: CountdownProps): JSX.Element | null {
  const seconds = useSecondsUntil(room.client, start.startsAt) ?? -Infinity;
  useEffect(() => void (seconds >= 0 && playSound(seconds > 0 ? SOUNDS.count : SOUNDS.go)), [seconds]);
  if (seconds <= -HINT_SECONDS) return null;
  return (
    <div class="countdown" data-started={seconds <= 0}>
      <div class="countdown-card">
        {seconds > 0 && <h2>{shownText(setup.level.name)}</h2>}
        {setup.level.hint && (
          <p>
            <PromptText text={shownText(setup.level.hint)} />
          </p>
        )}
        {children}
      </div>
      {seconds >= 0 && (
        <p key={seconds} class="countdown-number" role="timer">
          {seconds > 0 ? seconds : t('Go!')}
        </p>
      )}
    </div>
  );
}

/** Who has just said something, or has lost their connection. */
export function News({ room, lobby, playing }: StageProps & { playing: RoundStart }): JSX.Element {
  const emotes = room.emotes.value;
  const isPlayer = (id: number): boolean => playing.players.some(({ member }) => member === id);
  const isMissed = (id: number, connected: boolean): boolean =>
    lobby.kind === 'friends' && !connected && isPlayer(id);
  const shown = lobby.members
    .filter(({ id, connected }) => emotes.has(id) || isMissed(id, connected))
    .slice(0, 4);
  return (
    <ul class="room-news" aria-live="polite">
      {shown.map(({ id, name, connected }) => (
        <li key={id} style={{ '--player': colourOf(lobby, id) }}>
          <Avatar member={id} face={emotes.get(id)?.emote ?? 'asleep'} />
          {connected ? <Name of={name} /> : t('{name} is away', { name })}
          <Bubble room={room} member={id} />
        </li>
      ))}
    </ul>
  );
}

interface CornerProps extends StageProps {
  controls: Controls;
  onRetry?(): void;
}

/** The game goes on under this menu, since it is everybody's. */
export function Corner({ room, lobby, controls, onRetry }: CornerProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const open = (): void => {
    controls.letGo();
    // After the key that opens it, which would also close it.
    setTimeout(() => setOpen(true));
  };
  const close = (): void => setOpen(false);
  useLayoutEffect(() => {
    controls.onPress = (action) => (action === 'pause' ? open() : action === 'retry' && onRetry?.());
  }, [controls, onRetry]);
  const stop = (): void => {
    room.send({ type: 'stop' });
    close();
  };
  return (
    <>
      <div class="corner-buttons">
        <MuteButton />
        {onRetry && <Button icon="retry" label={t('Retry')} onClick={onRetry} />}
        <button type="button" class="button round" aria-label={t('Menu')} title={t('Menu')} onClick={open}>
          <Icon path="M5 7h14M5 12h14M5 17h14" />
        </button>
      </div>
      {isOpen && (
        <Dialog title={t('The game goes on')} onClose={close}>
          <div style={{ '--player': colourOf(lobby, room.client.you) }}>
            <EmoteBar room={room} onSent={close} />
          </div>
          <div class="stack">
            <Button primary onClick={close}>
              {t('Back to the game')}
            </Button>
            {lobby.host === room.client.you && (
              <Button icon="flag" onClick={stop}>
                {t('End this round')}
              </Button>
            )}
            <Button icon="home" href="#/">
              {t('Leave the room')}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
