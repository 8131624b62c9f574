import { t, tIn } from '../../../core/words.ts';
import { captionWithin, disc, ring } from '../../../render/paint.ts';
import type { Viewport } from '../../../render/viewport.ts';
import type { Party } from '../../view-contract.ts';
import { laneOf } from '../model/lanes.ts';
import type { Level } from '../model/schema.ts';
import type { State } from '../model/state.ts';
import { rectangle } from './art/masonry.ts';
import { INK } from './art/palette.ts';
import { colourOfPlayer, nameOfPlayer } from './players.ts';

const BEAD_PX = 15;
const MOST_BEADS = 10;

/** Marks each lane as its player's, with a row of beads that fills up to the next bubble sent. */
export function drawLanes(
  viewport: Viewport,
  level: Level,
  { hitsToSend }: NonNullable<Level['versus']>,
  state: State,
  party?: Party,
): void {
  const { pen } = viewport;
  const beads = Math.min(hitsToSend, MOST_BEADS);
  for (const { id, down, charge } of state.shooters) {
    const lane = laneOf(level, id);
    const { left, right } = lane;
    const [middle, colour] = [(left + right) / 2, colourOfPlayer(id)];
    if (down) rectangle(pen, left, 0, right - left, level.height, `${INK}90`);
    rectangle(pen, left, level.height, right - left, 4, colour);
    captionWithin(pen, nameOfPlayer(level, id, party), middle, 22, colour, 20, lane);
    if (down) captionWithin(pen, tIn('player', 'Out'), middle, level.height / 2, '#ffffff', 40, lane);
    else if (state.restTicks > 0 && id === state.roundWinner)
      captionWithin(pen, t('Winner!'), middle, level.height / 2, colour, 44, lane);
    for (let bead = 0; bead < beads; bead++) {
      const x = middle + (bead - (beads - 1) / 2) * BEAD_PX;
      disc(pen, x, 46, 5, bead < (charge * beads) / hitsToSend ? colour : `${INK}a0`);
      ring(pen, x, 46, 5, colour, 1.2);
    }
  }
}
