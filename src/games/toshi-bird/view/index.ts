import type { GameView } from '../../view-contract.ts';
import type { Level } from '../model/level.ts';
import type { Event, Input, State } from '../model/state.ts';
import { ACTIONS } from './actions.ts';
import { briefing, ending } from './briefing.tsx';
import { lessons } from './lessons.ts';
import { ToshiView } from './level-view.tsx';
import { music } from './music.ts';
import { opening } from './opening.tsx';
import { SOUNDS } from './sounds.ts';

export const view: GameView<Level, State, Input, Event> = {
  actions: ACTIONS,
  lessons,
  opening,
  music,
  sounds: Object.values(SOUNDS),
  open: (level, host, look?: string) => new ToshiView(level, host, look),
  briefing,
  ending,
  loadEditor: async () => (await import('./editor-kit.ts')).editorKit,
};
