import { shownText, t } from '../../../core/words.ts';
import type { GameView } from '../../view-contract.ts';
import type { LabInput } from '../model/game.ts';
import type { Scene } from '../model/scene.ts';
import type { LabEvent, LabState } from '../model/state.ts';
import { shownStop } from '../model/stops.ts';
import { openScene } from './scene-view.ts';

export const view: GameView<Scene, LabState, LabInput, LabEvent> = {
  actions: [],
  open: openScene,
  briefing: (scene) => ({ title: shownText(scene.name), body: shownText(scene.question) }),
  ending: (_, state) => ({ title: t('The scene has stopped'), text: shownStop(state.stopped) }),
  loadEditor: async () => (await import('./editor-kit.ts')).editorKit,
};
