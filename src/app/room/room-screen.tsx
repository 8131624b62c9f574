import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { CatalogEntry } from '../../core/catalog.ts';
import { shownText, t } from '../../core/words.ts';
import type { GameView } from '../../games/view-contract.ts';
import type { Lobby } from '../../live/protocol.ts';
import { SharedPlay } from '../../live/shared-play.ts';
import { playSound } from '../../platform/audio/mixer.ts';
import { prepareSamples } from '../../platform/audio/sampler.ts';
import { isTyping } from '../../platform/input/controls.ts';
import { everyFrame } from '../../platform/ticker.ts';
import { reportCrash } from '../crash.tsx';
import { entryOf } from '../online/words.ts';
import { restate, roomAddress } from '../route.ts';
import { Page } from '../screens/page.tsx';
import { RoomConnection, type Wish } from './connection.ts';
import { emoteOfKey } from './emotes.tsx';
import { type LevelProps, viewOf } from './levels.tsx';
import { LobbyView, useSpace } from './lobby.tsx';
import { RaceStage } from './race-stage.tsx';
import { RaceResults, SharedResults } from './results.tsx';
import { SharedStage } from './shared-stage.tsx';
import { SOUNDS } from './sounds.ts';
import { TroublePage } from './troubles.tsx';
import '../play/play.css';
import './room.css';
import './lobby.css';
import './stage.css';

/** The field stays up this long after a round, so that its last moment is seen. */
const LINGER_MS = 1800;
/** A connection that comes straight back needs no word. */
const RECONNECTING_QUIET_MS = 600;

/** A game's view, once it has been fetched. The lobby asks for it, so that it is there before the countdown. */
function useGameView(entry: CatalogEntry | undefined): GameView | undefined {
  const wanted = entry && viewOf(entry);
  const [loaded, setLoaded] = useState<{ of: unknown; view: GameView }>();
  useEffect(() => {
    let isWanted = true;
    void wanted?.load().then(({ view }) => {
      void prepareSamples(view.sounds ?? []);
      if (isWanted) setLoaded({ of: wanted, view });
    }, reportCrash);
    return () => {
      isWanted = false;
    };
  }, [wanted]);
  return loaded?.of === wanted ? loaded?.view : undefined;
}

/** Whether `isOn`, or was until less than `ms` ago. */
function useLingering(isOn: boolean, ms: number): boolean {
  const [wasOn, setWasOn] = useState(isOn);
  useEffect(() => {
    const timer = setTimeout(() => setWasOn(isOn), isOn ? 0 : ms);
    return () => clearTimeout(timer);
  }, [isOn]);
  return isOn || wasOn;
}

/** The last shared round, once this page has run all of it. After a reload that takes a few frames. */
function useFinishedPlay(room: RoomConnection, lobby: Lobby): SharedPlay | undefined {
  const { play } = room.client;
  const last = play instanceof SharedPlay && play.start.round === lobby.last?.round ? play : undefined;
  const isFinished = (): boolean => last?.rollback.confirmed.tick === lobby.last?.run?.ticks;
  useEffect(() => {
    if (!last || isFinished()) return undefined;
    const stop = everyFrame(() => {
      last.catchUp();
      if (last.isOutOfStep) room.giveUp('out-of-step');
      if (!isFinished()) return;
      stop();
      room.refresh();
    });
    return stop;
  }, [last]);
  return isFinished() ? last : undefined;
}

function useRoomSounds(room: RoomConnection, { members }: Lobby): void {
  const counts = [members.length, members.filter(({ ready }) => ready).length, room.emotes.value.size];
  const before = useRef(counts);
  useEffect(() => {
    const risen = counts.findIndex((count, i) => count > before.current[i]);
    if (risen >= 0) playSound([SOUNDS.arrive, SOUNDS.ready, SOUNDS.emote][risen]);
    before.current = counts;
  }, counts);
}

function InRoom({ room, lobby, entry }: LevelProps): JSX.Element {
  const root = useRef<HTMLElement>(null);
  const { play } = room.client;
  const { last } = lobby;
  useGameView(entry);
  const gameView = useGameView(play?.setup.entry);
  const isPlaying = useLingering(play !== undefined && play.start.round === lobby.round, LINGER_MS);
  const isInTouch = useLingering(room.isConnected.value, RECONNECTING_QUIET_MS);
  const finished = useFinishedPlay(room, lobby);
  const result = useMemo(() => finished?.rollback.confirmed.result(), [finished]);
  useRoomSounds(room, lobby);
  useLayoutEffect(() =>
    document.body.style.setProperty(
      '--accent',
      viewOf(isPlaying && play ? play.setup.entry : entry).card.accent,
    ),
  );
  const tick = useRef(0);
  const onTick = (now: number): void => {
    tick.current = now;
    if (root.current) root.current.dataset.tick = String(now);
  };
  const stage = { room, lobby, onTick, key: play?.start.round };
  const field =
    isPlaying &&
    play &&
    gameView &&
    (play instanceof SharedPlay ? (
      <SharedStage {...stage} play={play} gameView={gameView} />
    ) : (
      <RaceStage {...stage} play={play} gameView={gameView} />
    ));
  const results =
    last &&
    (last.run ? (
      finished && gameView && <SharedResults {...{ room, lobby, last, gameView }} play={finished} />
    ) : (
      <RaceResults lobby={lobby} you={room.client.you} last={last} />
    ));
  const own = last?.placings.find(({ member }) => member === room.client.you);
  const outcome = last?.run ? result?.outcome : own && (own.ms === undefined ? 'lost' : 'won');
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it only takes the focus off what a pointer pressed, so that Space stays the game's
    <main
      ref={root}
      class={field ? 'room field-screen' : 'room'}
      data-phase={field ? 'playing' : outcome === 'won' || outcome === 'lost' ? outcome : 'briefing'}
      data-tick={field ? tick.current : (result?.ticks ?? 0)}
      data-hash={field ? undefined : result?.hash}
      onClick={({ target, detail }) =>
        detail > 0 && (target as Element).closest<HTMLElement>('button, [type=checkbox]')?.blur()
      }
    >
      {field && <h1 class="visually-hidden">{shownText(play.setup.level.name)}</h1>}
      {field || <LobbyView room={room} lobby={lobby} entry={entry} results={results} />}
      {!isInTouch && (
        <p class="reconnecting" role="alert">
          {t('The connection to the server is lost. Trying to get back in…')}
        </p>
      )}
    </main>
  );
}

function Opening({ room }: { room: RoomConnection }): JSX.Element {
  useSpace(() => room.send({ type: 'ready', ready: true }));
  return (
    <Page title={t('Play with friends')} narrow>
      <p class="card" role="status">
        {t('Opening the room…')}
      </p>
    </Page>
  );
}

export function RoomScreen({ wish }: { wish: Wish }): JSX.Element {
  const room = useMemo(() => new RoomConnection(wish), []);
  useLayoutEffect(() => room.open(), []);
  const code = room.code.value;
  useLayoutEffect(() => void (code && restate(roomAddress(code))), [code]);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const emote = emoteOfKey(event);
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (emote && !isTyping(event) && !isShortcut && !event.defaultPrevented && !event.repeat)
        room.send({ type: 'emote', emote });
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  const { lobby } = room.client;
  const entry = lobby && entryOf(lobby.level);
  const trouble = room.trouble.value ?? (lobby && !entry ? 'version' : undefined);
  if (trouble) return <TroublePage trouble={trouble} />;
  if (lobby && entry) return <InRoom room={room} lobby={lobby} entry={entry} />;
  return <Opening room={room} />;
}
