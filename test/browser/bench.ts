import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from './harness.ts';

// Driving the Lab's bench.

const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
export const orbicade = (...args) =>
  execFileSync(process.execPath, [bin.orbicade, ...args], { encoding: 'utf8' });
export const simulate = (...args) => orbicade('simulate', ...args);

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const expectTick = (page, tick) =>
  expect(page.locator('[data-tick]')).toHaveAttribute('data-tick', String(tick));

export async function goTo(page, time, tick) {
  await press(page, 'Go to a time');
  await page.getByRole('textbox', { name: 'Time' }).fill(time);
  await press(page, 'Go');
  await expectTick(page, tick);
}

export async function downloaded(page, name) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  return readFileSync(await (await download).path());
}

/** The names of controls that cover each other or leave the screen. */
export const clashes = (page) =>
  page.evaluate(() => {
    const boxes = [...document.querySelectorAll('button, a, select, input, output, summary, h1')]
      .filter((each) => each.checkVisibility() && !each.closest('.inspector-tab'))
      .map((each) => ({ name: each.ariaLabel ?? each.textContent, box: each.getBoundingClientRect() }));
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return boxes.flatMap(({ name, box }, i) => [
      ...(box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1 ? [name] : []),
      ...boxes.slice(i + 1).flatMap((other) => (meet(box, other.box) ? [`${name} on ${other.name}`] : [])),
    ]);
  });

export const field = (page, label) => page.getByRole('textbox', { name: new RegExp(`^${label}`) });

/** Where the camera's subject is on the screen: the middle of what the panels leave free. */
export const middleOfField = (page) =>
  page.evaluate(() => {
    const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
    const [free, card] = [box('.inspector-free'), box('.task-card')];
    const isAcross = card && card.width > 0.6 * free.width;
    const [left, top] = isAcross ? [0, card.bottom] : [card?.right ?? 0, 56];
    return { x: (left + free.right) / 2, y: (top + box('.camera-buttons').top) / 2 };
  });

export async function openScene(page, fields) {
  const scene = { format: 1, game: 'lab', name: 'Trial', gravity: 1, step: 0.01, ...fields };
  await page.goto('./#/lab');
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Open a file');
  await (await chooser).setFiles({
    name: 'scene.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(scene)),
  });
}

export const nextFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

export async function drag(page, from, by) {
  await nextFrames(page);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + by.x, from.y + by.y, { steps: 2 });
  await nextFrames(page);
  await page.mouse.up();
}
