import type { GameView } from '../../view-contract.ts';
import type { LabInput } from '../model/game.ts';
import type { Scene } from '../model/scene.ts';
import type { LabEvent, LabState } from '../model/state.ts';
import { openScene } from './scene-view.ts';

export const view: GameView<Scene, LabState, LabInput, LabEvent> = {
  actions: [],
  open: openScene,
  briefing: (scene) => ({ title: scene.name, body: scene.question }),
  ending: (_, state) => ({ title: 'The scene has stopped', text: state.stopped }),
  loadEditor: async () => (await import('./editor-kit.ts')).editorKit,
};
