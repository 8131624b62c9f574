import { readFileSync } from 'node:fs';
import { expectPhase, runFrames, runToTick, tickOf } from './harness.ts';

/** The run on screen, as the file that the player would save. It leaves the game paused. */
export async function savedReplay(page) {
  if (await page.locator('[data-phase=playing]').count()) await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Share' }).click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save file' }).click();
  const path = await (await download).path();
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  return { ...JSON.parse(readFileSync(path, 'utf8')), path, link };
}

export async function holdKey(page, key, ticks) {
  await page.keyboard.down(key);
  await runToTick(page, (await tickOf(page)) + ticks);
  await page.keyboard.up(key);
}

/** With `takeOverFrames`: does nothing until the run is lost. */
export async function idleUntilLost(page) {
  while (await page.locator('[data-phase=playing]').count()) await runFrames(page, 40, 100);
  await expectPhase(page, 'lost');
}
