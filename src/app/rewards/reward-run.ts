import type { Recording } from '../../core/recording.ts';
import { isLoadFailure } from '../../platform/loading.ts';
import { starsOf } from '../records.ts';

/** Call just before a run is booked. If the code cannot be fetched, a best run is caught up with later. */
export function rewardRun(recording: Recording): void {
  const starsBefore = starsOf(recording.level.game);
  void import('./announce.tsx')
    .then(({ announceRewards }) => announceRewards(recording, starsBefore))
    .catch((error) => {
      if (!isLoadFailure(error)) throw error;
    });
}
