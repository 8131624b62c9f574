import type { GameView } from '../../view-contract.ts';
import type { Input } from '../model/input.ts';
import type { Level } from '../model/level.ts';
import type { JunkEvent, State } from '../model/state.ts';
import { actions } from './actions.ts';
import { briefing } from './briefing.tsx';
import { COCKPIT_SOUNDS } from './cockpit.ts';
import { ending } from './ending.tsx';
import { lessons } from './lessons.ts';
import { openLevel } from './level-view.tsx';
import { music } from './music.ts';
import { SOUNDS } from './sounds.ts';

export const view: GameView<Level, State, Input, JunkEvent> = {
  actions,
  lessons,
  music,
  sounds: [...SOUNDS, ...Object.values(COCKPIT_SOUNDS)],
  open: openLevel,
  briefing,
  ending,
  loadEditor: async () => (await import('./editor/kit.ts')).kit,
};
