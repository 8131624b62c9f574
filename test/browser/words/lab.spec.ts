import { expect, test } from '../harness.ts';
import { expectWholeWords, PSEUDO_PHONE, pseudoOf, usePseudoLanguage } from '../pseudo-language.ts';

test.use(PSEUDO_PHONE);
test.beforeEach(({ context }) => usePseudoLanguage(context));

const named = (english) => ({ name: pseudoOf(english), exact: true });
const press = (page, english) => page.getByRole('button', named(english)).click();
const field = (page, english) => page.getByRole('textbox', { name: new RegExp(`^${pseudoOf(english)}`) });

test('the shelves, and bodies from a table', async ({ page }) => {
  await page.goto('./#/lab');
  await expect(page.locator('.preset').first()).toBeVisible();
  await expectWholeWords(page, 'shelves');
  await page.locator('a[href="#/lab/table"]').click();
  const rows = page.locator('textarea');
  await expect(rows).toBeVisible();
  await expectWholeWords(page, 'empty table');
  for (const text of ['m,x,y,zz\n1,2,3,4', 'm,x,y\n1,?,3', 'm,x,y\n-1,2,3', 'm (kg),x (kg),y (km)\n1,2,3']) {
    await rows.fill(text);
    await expect(page.getByRole('alert')).toBeVisible();
    await expectWholeWords(page, text);
  }
  await rows.fill('t,body,m,x,y\n0,A,1,2,3');
  await page.locator('select').selectOption({ index: 2 });
  await field(page, 'Time step').fill('0');
  await expect(page.getByRole('alert')).toBeVisible();
  await expectWholeWords(page, 'settings of a table');
});

test('the tabs of the bench', async ({ page }) => {
  await page.goto('./#/lab/kepler-periods');
  await expect(page.locator('.lesson-question')).toBeVisible();
  await expectWholeWords(page, 'lesson');
  await press(page, 'Go to a time');
  await field(page, 'Time').fill('1.234');
  await expect(page.getByRole('alert')).toBeVisible();
  await expectWholeWords(page, 'go to a time');
  await field(page, 'Time').fill('2 años');
  await press(page, 'Go');
  await expect(page.locator('.bench-banner.busy')).toBeHidden();
  await press(page, 'Table');
  await expectWholeWords(page, 'empty table of measurements');
  await page.locator('.recorder button').last().click();
  await expect(page.locator('.trials')).toBeVisible();
  await page.locator('.column-choice select').nth(1).selectOption({ index: 6 });
  await expectWholeWords(page, 'measurements');
  await press(page, 'Clear the table');
  await expect(page.getByRole('button', named('Undo'))).toBeVisible();
  await press(page, 'Race');
  await expectWholeWords(page, 'race off');
  await page.getByText(pseudoOf('Race the integrators')).click();
  await expect(page.getByLabel(pseudoOf('Their time step'))).toBeVisible();
  await expectWholeWords(page, 'race');
  await press(page, 'Share');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectWholeWords(page, 'share');
});

test('changing a scene by hand', async ({ page }) => {
  await page.goto('./#/lab/hohmann-transfer');
  await press(page, 'Set numbers');
  await field(page, 'Speed').fill('30');
  await page.getByRole('textbox', { name: /^x/ }).fill('100');
  await field(page, 'Mass').fill('-1');
  await expect(page.getByRole('alert')).toBeVisible();
  await expectWholeWords(page, 'set numbers');
  await press(page, 'Plan burns');
  await expect(page.locator('.burn-outlook p').first()).toBeVisible();
  await expectWholeWords(page, 'plan');
  await press(page, 'Burn now');
  await field(page, 'At time').fill('-1');
  await expect(page.getByRole('alert')).toBeVisible();
  await expectWholeWords(page, 'burn now');
});

test('editing a scene', async ({ page }) => {
  await page.goto('./#/lab/new/satellite');
  await expect(page.getByRole('button', named('Light body'))).toBeVisible();
  await expectWholeWords(page, 'palette');
  await press(page, 'Details');
  for (const _ of ['Earth', 'Satellite']) await press(page, 'Next object (N)');
  for (const index of [0, 1, 2]) {
    await page.getByLabel(pseudoOf('Enter its start as')).selectOption({ index });
    await expectWholeWords(page, `a body's start, way ${index}`);
  }
  // Between them these have every part of the schema.
  for (const slug of ['hohmann-transfer', 'newtons-cradle', 'asteroid-belt']) {
    await page.goto(`./#/lab/${slug}`);
    await press(page, 'Edit');
    await press(page, 'Details');
    await page.locator('.editor-tabs button').nth(1).click();
    const shut = page.locator('.editor-tab details:not([open]) > summary');
    await expect(shut.first()).toBeVisible();
    while ((await shut.count()) > 0) await shut.evaluateAll((all) => all.map((each) => each.click()));
    await expectWholeWords(page, `the fields of ${slug}`);
  }
});

test('a scene that stops, and one that is missing', async ({ page }) => {
  const bodies = [{ name: 'Moon', mass: 1, x: 0, y: 0, vx: 1e15 }];
  const scene = { format: 1, game: 'lab', name: 'My scene', gravity: 0, step: 1e18, bodies };
  await page.goto('./#/lab');
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Open a file');
  const buffer = Buffer.from(JSON.stringify(scene));
  await (await chooser).setFiles({ name: 'scene.json', mimeType: 'application/json', buffer });
  await press(page, 'Lesson');
  await page.locator('.transport .primary').click();
  await expect(page.locator('.bench-banner.stopped')).toBeVisible();
  await expectWholeWords(page, 'stopped');
  await page.goto('./#/lab/x');
  await expect(page.getByText('“x”')).toBeVisible();
  await expectWholeWords(page, 'missing');
});
