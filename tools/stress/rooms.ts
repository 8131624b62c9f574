import assert from 'node:assert/strict';
import { verify } from '../../src/timeline/verify.ts';
import { troubledGame } from '../live-network.ts';

/** A shared round on a bad network. Throws unless it ends alike for all, as one replay. Returns its ticks. */
export function stressRoom(seed: number): number {
  const { round, pages } = troubledGame(seed);
  const recording = pages[0].play.rollback.recording();
  for (const { play } of pages)
    assert.equal(play.rollback.confirmed.checksum(), round.world.checksum(), 'A page is out of step.');
  assert.deepEqual(verify(round.world.setup.model.game, recording), { result: round.result?.run });
  return recording.result.ticks;
}
