import { untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { t } from '../../core/words.ts';
import type { GameView } from '../../games/view-contract.ts';
import type { RacePlay } from '../../live/race-play.ts';
import { everyFrame } from '../../platform/ticker.ts';
import { NO_INSETS } from '../../render/camera.ts';
import { Run } from '../../timeline/run.ts';
import { FieldView } from '../field/field-view.tsx';
import { Playfield } from '../field/playfield.ts';
import { Surface } from '../field/surface.ts';
import { useLesson } from '../play/lesson.tsx';
import { playSoundtrack } from '../play/soundtrack.ts';
import { RaceSession } from './race-session.ts';
import { rivalsOverlay } from './rivals.ts';
import { Corner, Countdown, News, type StageProps } from './stage.tsx';
import { Standings } from './standings.tsx';

/** A winner sees their own finish for this long before they watch the rest. */
const AFTER_WIN_MS = 2200;

interface RaceProps extends StageProps {
  play: RacePlay;
  gameView: GameView;
  onTick(tick: number): void;
}

function Racing({ room, lobby, play, gameView, onTick }: RaceProps): JSX.Element {
  const race = useMemo(() => untracked(() => new RaceSession(room.client, play, gameView)), []);
  const { session } = race;
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    addEventListener('pagehide', () => race.keep(), lifetime);
    document.addEventListener('visibilitychange', () => document.hidden && race.keep(), lifetime);
    const stopMusic = playSoundtrack(session);
    const stopFrames = everyFrame((seconds) => {
      race.frame(seconds);
      onTick(session.run.tick);
    });
    return () => {
      lifetime.abort();
      stopFrames();
      stopMusic?.();
      race.dispose();
    };
  }, []);
  const phase = session.phase.value;
  const { level, state } = session.run;
  const banner = {
    won: t('Finished!'),
    lost: phase === 'lost' && gameView.ending(level, state).title,
    paused: !race.isOn && t('Time!'),
  };
  const title = phase === 'briefing' || phase === 'playing' ? undefined : banner[phase];
  return (
    <FieldView
      playfield={session.field.value}
      mode={phase === 'playing' ? 'play' : 'watch'}
      bare={phase === 'briefing'}
      prompt={useLesson(session)}
    >
      {phase !== 'briefing' && <Standings room={room} lobby={lobby} play={play} />}
      {phase === 'briefing' || race.isOn ? <Countdown room={room} play={play} /> : null}
      {title && <p class="banner">{title}</p>}
      <News room={room} lobby={lobby} playing={play.start} />
      <Corner room={room} lobby={lobby} controls={session.surface.controls} onRetry={() => race.retry()} />
    </FieldView>
  );
}

/** For a teacher's projector, a latecomer, and a racer who has finished: everybody on a still of the level. */
function Watching({ room, lobby, play, gameView }: RaceProps): JSX.Element {
  const playfield = useMemo(() => {
    const { model, level, seed } = play.setup;
    const surface = new Surface(model.game.id, gameView.actions);
    surface.viewport.reserved = NO_INSETS;
    const field = untracked(() => new Playfield(surface, model, gameView, new Run(model.game, level, seed)));
    field.overlays.add(rivalsOverlay(field, room.client, play, 'watching'));
    return field;
  }, []);
  useLayoutEffect(() => {
    const stopFrames = everyFrame((seconds) => {
      playfield.surface.controls.pollGamepads();
      playfield.paint('edit', seconds);
    });
    return () => {
      stopFrames();
      playfield.dispose();
      playfield.surface.dispose();
    };
  }, []);
  const isLate = !play.isRacer && !(lobby.kind === 'class' && lobby.host === room.client.you);
  return (
    <div class="race-watch">
      <div class="race-watch-field">
        <FieldView playfield={playfield} mode="edit" bare>
          <Countdown room={room} play={play} />
          {isLate && <p class="watching">{t('You are watching. You can play in the next round.')}</p>}
          <News room={room} lobby={lobby} playing={play.start} />
          <Corner room={room} lobby={lobby} controls={playfield.surface.controls} />
        </FieldView>
      </div>
      <Standings room={room} lobby={lobby} play={play} isLarge />
    </div>
  );
}

export function RaceStage(props: RaceProps): JSX.Element {
  const { play, room } = props;
  const hasWon = play.standings.placings.some(
    ({ member, ms }) => member === room.client.you && ms !== undefined,
  );
  const [isWatching, setWatching] = useState(!play.isRacer || hasWon);
  useEffect(() => {
    const timer = hasWon ? setTimeout(() => setWatching(true), AFTER_WIN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [hasWon]);
  return isWatching ? <Watching {...props} /> : <Racing {...props} />;
}
