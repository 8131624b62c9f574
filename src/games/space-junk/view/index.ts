import type { GameView } from '../../view-contract.ts';
import type { Input } from '../model/input.ts';
import type { Level } from '../model/level.ts';
import type { JunkEvent, State } from '../model/state.ts';
import { actions } from './actions.ts';
import { briefing } from './briefing.tsx';
import { ending } from './ending.tsx';
import { openLevel } from './level-view.tsx';
import { SOUNDS } from './sounds.ts';

export const view: GameView<Level, State, Input, JunkEvent> = {
  actions,
  sounds: SOUNDS,
  open: openLevel,
  briefing,
  ending,
  loadEditor: async () => (await import('./editor/kit.ts')).kit,
};
