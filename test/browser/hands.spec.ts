import { writeFileSync } from 'node:fs';
import {
  downloaded,
  drag,
  expectTick,
  field,
  goTo,
  middleOfField,
  nextFrames,
  openScene,
  press,
  simulate,
} from './bench.ts';
import { expect, expectAccessible, PHONE, test, touchScreen } from './harness.ts';

test.use({ reducedMotion: 'reduce' });

/** The camera is on the planet, which is at rest until it is touched. */
const PAIR = {
  units: 'scaled',
  bodies: [
    { name: 'Sun', mass: 1, x: -1, y: 0 },
    { name: 'Planet', mass: 0.01, x: 0, y: 0 },
  ],
  view: { span: 6, selected: 'Planet', speed: 1 },
};
/** The knob of a body at rest stands 34 px up and to the right. */
const knobBeside = ({ x, y }) => ({ x: x + 24, y: y - 24 });
const changes = (page) => page.locator('.change-list li');

test('a hand moves, throws, reweighs and burns; undo and a reload keep up; the command gives the same motion', async ({
  page,
}, testInfo) => {
  await openScene(page, PAIR);
  await press(page, 'Set numbers');
  const middle = await middleOfField(page);
  await drag(page, middle, { x: 80, y: 0 });
  await drag(page, knobBeside({ x: middle.x + 80, y: middle.y }), { x: -24, y: -30 });
  await expect(field(page, 'Direction')).toHaveValue(/^(89|90)/);
  await expect(changes(page)).toHaveText([/Planet is moved\. Planet is pushed/]);
  await page.keyboard.press('Control+z');
  await expect(changes(page)).toHaveText([/Planet is moved\.$/]);
  await press(page, 'Redo (Ctrl+Y)');
  await field(page, 'Speed').fill('0.7');

  await goTo(page, '1', 100);
  await page.getByRole('slider', { name: 'Mass of Planet' }).first().press('PageUp');
  await goTo(page, '2', 200);
  await press(page, 'Burn now');
  await page.keyboard.press('e');
  await expect(field(page, 'Faster')).not.toHaveValue('0');
  await field(page, 'Outward').fill('0.2');
  await expect(page.getByRole('heading', { name: 'The new orbit around Sun' })).toBeVisible();
  await expect(page.locator('.time-track i')).toHaveCount(3);
  await expectAccessible(page);

  await expect
    .poll(() => page.evaluate(() => history.state.changedByHand?.list[2]?.outward))
    .toBeCloseTo(0.2);
  await page.reload();
  await goTo(page, '3', 300);
  await press(page, 'Set numbers');
  await expect(changes(page)).toHaveCount(3);
  const shownX = Number(await field(page, 'x').inputValue());
  await press(page, 'Share');
  const file = testInfo.outputPath('scene.json');
  writeFileSync(file, await downloaded(page, 'Save file'));
  const [header, ...rows] = simulate(file, '--until', '3', '--every', '3')
    .trim()
    .split('\n')
    .map((row) => row.split(','));
  expect(Number(rows.at(-1)[header.indexOf('x')])).toBeCloseTo(shownX, 3);

  // Undo goes back to the moment that it undoes.
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Remove: Planet gets a mass/ }).click();
  await expectTick(page, 100);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger holds a running scene still, moves a body, and lets the motion go on', async ({ page }) => {
    await openScene(page, { ...PAIR, gravity: 0 });
    await press(page, 'Set numbers');
    await press(page, 'Play');
    await expect(page.locator('[data-tick]')).not.toHaveAttribute('data-tick', '0');
    const finger = await touchScreen(page);
    const middle = await middleOfField(page);
    await finger.start({ id: 1, ...middle });
    await expect(page.locator('[data-running]')).toHaveAttribute('data-running', 'false');
    await finger.move({ id: 1, x: middle.x + 60, y: middle.y - 30 });
    await nextFrames(page);
    await finger.end();
    await expect(page.locator('[data-running]')).toHaveAttribute('data-running', 'true');
    await expect(changes(page)).toHaveText([/Planet is moved\.$/]);
    const [x, y] = await Promise.all(['x', 'y'].map((axis) => field(page, axis).inputValue()));
    expect(x / y).toBeCloseTo(2, 1);
  });
});

test('changes to one of My levels outlast a reload, and Edit then keeps them', { tag: '@thorough' }, async ({
  page,
}) => {
  await page.goto('./#/lab/new/satellite');
  await press(page, 'Level');
  await field(page, 'Name').fill('Mine');
  await page.waitForURL(/lab\/my\//);
  await page.getByRole('button', { name: 'Play' }).click();
  await press(page, 'Burn now');
  await field(page, 'Faster').fill('1 km/s');
  await expect.poll(() => page.evaluate(() => history.state.changedByHand?.list[0]?.forward)).toBe(1000);
  // Edit is pressed before the scene is laid out, since its worker never gets its code.
  await page.route(/service\.worker/, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.reload();
  await expect(page.getByText('Laying out 2 bodies')).toBeVisible();
  await page.unroute(/service\.worker/);
  await press(page, 'Edit');
  await page.getByRole('button', { name: 'Play' }).click();
  await press(page, 'Set numbers');
  await expect(changes(page)).toHaveText([/Satellite speeds up by 1\skm\/s/]);
});

test('a number that is typed straight after another keeps the first', async ({ page }) => {
  await page.goto('./#/lab/projectiles');
  await press(page, 'Set numbers');
  await page.getByRole('combobox', { name: 'Selected body' }).selectOption({ index: 1 });
  const fields = page.locator('.typed input');
  await expect(fields).toHaveCount(5);
  const typed = ['12', '80', '3', '4'];
  // Within one task, so that no reading is drawn in between.
  await fields.evaluateAll((inputs, texts) => {
    for (const [i, text] of texts.entries()) {
      inputs[i].focus();
      inputs[i].value = text;
      inputs[i].dispatchEvent(new Event('input', { bubbles: true }));
    }
  }, typed);
  await press(page, 'Body');
  await press(page, 'Set numbers');
  for (const [i, text] of typed.entries()) await expect(fields.nth(i)).toHaveValue(text);
});
