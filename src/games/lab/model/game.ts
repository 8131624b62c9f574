import * as v from 'valibot';
import type { Game } from '../../../core/game.ts';
import { startWatched, stepWatched } from '../mission/progress.ts';
import { type Scene, sceneSchema } from './scene.ts';
import type { LabEvent, LabState } from './state.ts';
import { shownStop } from './stops.ts';

/** Nobody steers a scene. */
export type LabInput = Record<string, never>;

export const game: Game<Scene, LabState, LabInput, LabEvent> = {
  id: 'lab',
  rulesVersion: 1,
  levelSchema: sceneSchema,
  inputSchema: v.strictObject({}),
  secondsPerTick: (scene) => scene.step,
  start: startWatched,
  step: stepWatched,
  status: ({ stopped }) => ({
    phase: stopped ? 'lost' : 'playing',
    stage: 0,
    score: 0,
    stars: 0,
    reason: stopped ? shownStop(stopped) : undefined,
  }),
  bodies: (state) => state.bodies,
};
