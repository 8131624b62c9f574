import type { verdictAt } from '../../../games/missions.ts';
import type { Experiment } from '../experiment.ts';

export type MissionState = Parameters<typeof verdictAt>[2];

/** The tick on show as the judge reads it. */
export function stateOf({ playfield }: Experiment): MissionState {
  return playfield.run.stateBeforeChanges as MissionState;
}
