import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { readDocument } from '../../src/documents/files.ts';
import { writeFragment } from '../../src/documents/links.ts';
import { model } from '../../src/games/space-junk/index.ts';

test('a tiny level that would take minutes a tick is refused, and the page goes on', async ({ page }) => {
  const { level } = readDocument(readFileSync('test/reference/faults/crowded-junk.json'), [model]);
  await page.goto(`./${writeFragment({ kind: 'level', level })}`);
  const refusal = page.getByRole('alert').filter({ hasText: 'too much going on' });
  await expect(async () => {
    await page.keyboard.press('Space');
    await page.keyboard.press('ArrowUp');
    await expect(refusal).toBeVisible({ timeout: 500 });
  }).toPass({ timeout: 60_000 });
  await page.getByRole('link', { name: 'Home' }).last().click();
  await page.goto('./#/play/space-junk/kessler');
  await expect(page.locator('[data-phase=briefing]')).toBeVisible();
});
