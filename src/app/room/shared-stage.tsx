import { untracked } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { t } from '../../core/words.ts';
import type { GameView } from '../../games/view-contract.ts';
import type { SharedPlay } from '../../live/shared-play.ts';
import { everyFrame } from '../../platform/ticker.ts';
import { FieldView } from '../field/field-view.tsx';
import { playSoundtrack } from '../play/soundtrack.ts';
import { SharedSession } from './shared-session.ts';
import { Corner, Countdown, News, type StageProps } from './stage.tsx';

interface SharedStageProps extends StageProps {
  play: SharedPlay;
  gameView: GameView;
  onTick(tick: number): void;
}

export function SharedStage({ room, lobby, play, gameView, onTick }: SharedStageProps): JSX.Element {
  const session = useMemo(() => untracked(() => new SharedSession(room.client, play, gameView)), []);
  useLayoutEffect(() => {
    const stopMusic = playSoundtrack(session);
    const stopFrames = everyFrame((seconds) => {
      session.frame(seconds);
      onTick(session.run.tick);
      if (play.isOutOfStep) room.giveUp('out-of-step');
    });
    return () => {
      stopFrames();
      stopMusic?.();
      session.dispose();
    };
  }, []);
  const { run, party } = session;
  const isSeated = play.ownSeats.length > 0;
  const keys = useMemo(() => gameView.briefing(run.level, run.state, party).body, []);
  return (
    <FieldView playfield={session.field.value} mode={isSeated ? 'play' : 'watch'}>
      <Countdown room={room} play={play}>
        {isSeated && keys}
      </Countdown>
      {session.isResting.value && (
        <p class="banner">{gameView.briefing(run.level, run.state, party).title}</p>
      )}
      {session.phase.value !== 'playing' && (
        <p class="banner">{gameView.ending(run.level, run.state, party).title}</p>
      )}
      {!isSeated && <p class="watching">{t('You are watching. You can play in the next round.')}</p>}
      <News room={room} lobby={lobby} playing={play.start} />
      <Corner room={room} lobby={lobby} controls={session.surface.controls} />
    </FieldView>
  );
}
