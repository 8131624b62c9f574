import { readFileSync } from 'node:fs';
import { expect } from './harness.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

/** A form's field by its title, with or without a unit. */
export const entry = (page, title) =>
  page.getByRole('textbox', { name: new RegExp(`^${title}( \\(.*\\))?$`) });
export const numberIn = async (page, title) => Number(await entry(page, title).inputValue());
export const expectSelected = (page, label) => expect(page.locator('.editor-panel h2')).toHaveText(label);

export async function newLevel(page, game) {
  await page.goto('./#/edit');
  await button(page, `New ${game} level`).click();
  await expect(page.locator('.editor-field canvas')).toBeVisible();
}

/** A point of the field, by its shares of the width and height. */
export async function fieldPoint(page, across, down) {
  const { x, y, width, height } = await page.locator('.editor-field').boundingBox();
  return { x: x + across * width, y: y + down * height };
}

export async function placePiece(page, piece, across, down) {
  await button(page, piece).click();
  const point = await fieldPoint(page, across, down);
  await page.mouse.click(point.x, point.y);
  return point;
}

export async function dragMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

export async function fillIn(page, values) {
  for (const [title, text] of Object.entries(values)) await entry(page, title).fill(text);
}

/** The level on screen as its shared file and link. */
export async function shared(page) {
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const download = page.waitForEvent('download');
  await button(page, 'Save file').click();
  const path = await (await download).path();
  await button(page, 'Close').click();
  return { link, path, json: JSON.parse(readFileSync(path, 'utf8')) };
}
