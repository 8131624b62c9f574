import type { JSX } from 'preact';
import { t } from '../../../core/words.ts';
import type { GameView } from '../../view-contract.ts';
import type { Level } from '../model/level.ts';
import type { State } from '../model/state.ts';
import { Story } from './art/scenes.tsx';
import './opening.css';

/** The pictures tell it. Their captions are for screen readers, and the level's note names the coxinha. */
function Strip(): JSX.Element {
  return (
    <div class="toshi-opening">
      <Story />
      <p>{t('Toshi’s lunch floated away!')}</p>
    </div>
  );
}

export const opening: GameView<Level, State>['opening'] = {
  Story: Strip,
  isOver: ({ shot }) => shot !== null,
};
