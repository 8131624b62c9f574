import { readFileSync } from 'node:fs';
import { readDocument } from '../../src/documents/files.ts';
import { model } from '../../src/games/space-junk/index.ts';
import { BURN_VECTORS } from '../../src/games/space-junk/model/input.ts';
import { plugIn } from './gamepad.ts';
import { expectPhase, runToTick } from './harness.ts';

/** With `takeOverFrames`, from tick 0: wins a Space Junk level by leaning a gamepad's stick as its recorded win burns. */
export async function flyRecordedWin(page, slug) {
  const file = new URL(`../../src/games/space-junk/levels/replays/${slug}.json`, import.meta.url);
  const { recording } = readDocument(readFileSync(file), [model]);
  await plugIn(page, 'standard');
  for (const { tick, input } of recording.inputs) {
    await runToTick(page, tick);
    await page.evaluate(
      ({ x, y }) => Object.assign(window.pad, { axes: [x, y] }),
      BURN_VECTORS[input.burn ?? 0],
    );
  }
  await runToTick(page, recording.result.ticks);
  await expectPhase(page, 'won');
}
