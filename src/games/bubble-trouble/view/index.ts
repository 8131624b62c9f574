import type { GameView } from '../../view-contract.ts';
import type { Input } from '../model/input.ts';
import type { Level } from '../model/schema.ts';
import type { GameEvent, State } from '../model/state.ts';
import { briefing, ending } from './briefing.tsx';
import { ACTIONS } from './controls.ts';
import { lessons } from './lessons.ts';
import { openLevel } from './level-view.tsx';
import { music } from './music.ts';
import { SOUNDS } from './sounds.ts';

export const view: GameView<Level, State, Input, GameEvent> = {
  actions: ACTIONS,
  lessons,
  music,
  sounds: Object.values(SOUNDS),
  open: openLevel,
  briefing,
  ending,
  loadEditor: async () => (await import('./editor/index.ts')).kit,
};
