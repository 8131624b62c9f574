import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../core/words.ts';
import { type Lobby, MOST_AT_ONE_KEYBOARD } from '../../live/protocol.ts';
import { device } from '../../platform/input/device.ts';
import { Button } from '../../ui/button.tsx';
import { MuteButton } from '../../ui/mute-button.tsx';
import { Switch } from '../../ui/switch.tsx';
import { GoOnPrompt } from '../play/menu.tsx';
import { useMenuMusic } from '../screens/page.tsx';
import { colourOf } from './avatar.tsx';
import { EmoteBar } from './emotes.tsx';
import { Invite } from './invite.tsx';
import { type LevelProps, NextLevel } from './levels.tsx';
import { People } from './people.tsx';
import { useSecondsUntil } from './seconds.ts';

interface LobbyProps extends LevelProps {
  results: ComponentChildren;
}

/** Space goes on, unless the keyboard has moved to another control. Fire that is still held does not count. */
export function useSpace(goOn: () => void): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.code !== 'Space' || (event.target as Element).closest('button, a, input, dialog')) return;
      event.preventDefault();
      if (!event.repeat) goOn();
    };
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [goOn]);
}

function adviceFor({ members, kind, host }: Lobby, you: number, seconds: number | undefined): string {
  const here = members.filter(({ connected }) => connected);
  const waitingFor = here.filter(({ ready }) => !ready);
  if (seconds !== undefined) return t('The next race starts in {seconds} s.', { seconds });
  if (kind === 'class')
    return you === host ? t('Start when everybody is in.') : t('You are in! Your teacher starts the race.');
  if (here.length < 2) return t('Send a friend the link or the code.');
  if (waitingFor.length === 1 && waitingFor[0].id !== you)
    return t('Waiting for {name}.', { name: waitingFor[0].name });
  return t('The game starts when everybody is ready.');
}

function GoOn({ room, lobby }: Pick<LobbyProps, 'room' | 'lobby'>): JSX.Element {
  const { you } = room.client;
  const { members, host, kind } = lobby;
  const isReady = members.some(({ id, ready }) => id === you && ready);
  const others = members.filter(({ id, connected }) => id !== you && connected);
  const start = (): void => room.send({ type: 'start' });
  const isTeacher = kind === 'class' && you === host;
  const mayLeaveSomeOut = you === host && isReady && others.some(({ ready }) => ready) && others.length > 1;
  useSpace(isTeacher ? start : () => room.send({ type: 'ready', ready: true }));
  return (
    // The second press of a double one would take the first back.
    <div class="go-on" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
      <p role="status">{adviceFor(lobby, you, useSecondsUntil(room.client, lobby.nextAt))}</p>
      {mayLeaveSomeOut && <Button onClick={start}>{t('Start now')}</Button>}
      {isTeacher && (
        <Button primary disabled={others.length === 0} onClick={start}>
          {t('Start the race')} <GoOnPrompt />
        </Button>
      )}
      {kind === 'friends' && (
        <Button
          primary={!isReady}
          icon={isReady ? 'close' : undefined}
          onClick={() => room.send({ type: 'ready', ready: !isReady })}
        >
          {isReady ? (
            t('Not ready')
          ) : (
            <>
              {t('I’m ready')} <GoOnPrompt />
            </>
          )}
        </Button>
      )}
    </div>
  );
}

/** Between rounds: who is here, how the last one went and what comes next. */
export function LobbyView({ room, lobby, entry, results }: LobbyProps): JSX.Element {
  useMenuMusic();
  const { you } = room.client;
  const isPair = lobby.members.some(({ id, people }) => id === you && people > 1);
  const isStudent = lobby.kind === 'class' && you !== lobby.host;
  return (
    <div
      class="page lobby"
      data-kind={lobby.kind}
      data-results={Boolean(results)}
      style={{ '--player': colourOf(lobby, you) }}
    >
      <header class="page-header">
        <span data-back>
          <Button icon="left" label={t('Leave the room')} href="#/" />
        </span>
        <h1>{lobby.kind === 'class' ? t('Class race') : t('Play with friends')}</h1>
        <MuteButton />
      </header>
      <div class="lobby-cards">
        <div>
          {results}
          {!results && lobby.kind === 'class' && !isStudent && (
            <Invite code={room.code.value ?? ''} isProjected />
          )}
          {!results && <NextLevel room={room} lobby={lobby} entry={entry} />}
        </div>
        <div>
          {results && <NextLevel room={room} lobby={lobby} entry={entry} />}
          <People room={room} lobby={lobby} />
          {entry.model.seating && (isPair || device.value !== 'touch') && (
            <Switch
              label={t('Two of us play on this keyboard')}
              checked={isPair}
              onChange={(on) => room.send({ type: 'people', people: on ? MOST_AT_ONE_KEYBOARD : 1 })}
            />
          )}
          {(lobby.kind === 'friends' || (results && !isStudent)) && <Invite code={room.code.value ?? ''} />}
        </div>
      </div>
      <footer class="lobby-footer">
        <EmoteBar room={room} />
        <GoOn room={room} lobby={lobby} />
      </footer>
    </div>
  );
}
