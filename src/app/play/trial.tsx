import type { JSX } from 'preact';
import type { LevelBase } from '../../core/level.ts';
import type { GameModel } from '../../core/model.ts';
import type { Recording } from '../../core/recording.ts';
import { t } from '../../core/words.ts';
import type { GameView } from '../../games/view-contract.ts';
import type { Run } from '../../timeline/run.ts';
import { route } from '../route.ts';
import { hostAt } from './page-host.ts';
import { PlayScreen } from './play-screen.tsx';
import { Visit } from './visit.ts';

interface TrialScreenProps {
  model: GameModel;
  gameView: GameView;
  level: LevelBase;
  /** A bot's run, at its last tick, to watch in place of playing. */
  solution?: Run;
  onLeave(): void;
  onFinish?(recording: Recording): void;
}

/** Plays a level for the editor, at once and with no briefing. */
export function TrialScreen({
  model,
  gameView,
  level,
  solution,
  onLeave,
  onFinish,
}: TrialScreenProps): JSX.Element {
  const open = (): Visit => {
    const visit = new Visit(hostAt(route.peek()), model, {
      kind: 'fresh',
      activity: { kind: 'trial', level },
    });
    visit.onFinish = onFinish;
    if (solution) visit.watchRun('solution', solution);
    else visit.proceed();
    return visit;
  };
  return <PlayScreen open={open} gameView={gameView} leave={{ label: t('Edit'), run: onLeave }} />;
}
