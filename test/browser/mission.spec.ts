import { clashes, downloaded, drag, field, middleOfField, openScene, orbicade, press } from './bench.ts';
import { expect, expectAccessible, PHONE, test } from './harness.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 1366, height: 650 } });

const task = (page) => page.getByRole('region', { name: 'Your task' });
const expectOutcome = (page, outcome) => expect(task(page)).toHaveAttribute('data-outcome', outcome);

async function sitDown(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.locator('[data-tick]').waitFor();
}

async function predict(page) {
  await page.getByRole('radio').first().check();
  await press(page, 'Lock in my prediction');
}

/** Tabs on to a control, as someone with no mouse must. */
async function tabTo(page, locator) {
  await locator.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${locator}`);
}

test('with keys alone, a student predicts, misses Mars, is told by how much, passes and hands in', {
  tag: '@thorough',
}, async ({ page }) => {
  const enter = async (name) => {
    await tabTo(page, page.getByRole('button', { name, exact: true }));
    await page.keyboard.press('Enter');
  };
  const type = async (label, text) => {
    await tabTo(page, field(page, label));
    await page.keyboard.type(text);
  };
  await page.goto('./#/lab/mars');
  await sitDown(page, 'Ana');
  await expect(page.getByRole('button', { name: 'Play' })).toHaveCount(0);
  await tabTo(page, page.getByRole('radio').first());
  await page.keyboard.press('ArrowDown');
  await enter('Lock in my prediction');

  await enter('Plan burns');
  await type('Faster', '2,95');
  await type('At time', '95');
  await enter('Skip to the result');
  await expect(task(page)).toContainText(/Not yet At its nearest, Probe was \d+\smillion\skm behind Mars/);
  await enter('Try again');
  await type('At time', '112');
  await expect(page.locator('.burn-outlook')).toContainText('Passes Mars too fast');
  await enter('Add a burn');
  await type('Faster', '2.4');
  await type('Outward', '-1600 m/s');
  await expect(page.locator('.burn-outlook')).toContainText('This plan meets Mars');
  await enter('Skip to the result');
  await expectOutcome(page, 'passed');
  await enter('Finish up');
  await expect(page.locator('textarea')).toBeFocused();
  await page.keyboard.type('44 degrees');
  await enter('Hand in');

  const link = await field(page, 'Link').inputValue();
  expect(orbicade('mark', 'lab/mars', link)).toMatch(
    /\nAna,passed,,5\.83\d*,2,[\d.]+,2,,Ahead of you,44 degrees\n/,
  );
  expect(JSON.parse(await downloaded(page, 'Save file'))).toMatchObject({ student: 'Ana', passed: true });
});

test('work outlasts a reload and Back, follows a second tab, and is apart from the next student’s', {
  tag: '@thorough',
}, async ({ page, context }) => {
  await page.goto('./#/lab/cannon');
  await page.getByLabel('Your name').waitFor();
  await expectAccessible(page);
  await sitDown(page, 'Ana');
  await expectAccessible(page);
  await predict(page);
  await page.locator('textarea').fill('First thoughts');
  await press(page, 'Set numbers');
  await field(page, 'Direction').fill('45');
  await field(page, 'Speed').fill('12');
  await page.reload();
  await expect(page.locator('textarea')).toHaveValue('First thoughts');
  await expect(task(page)).toContainText('12 of 30');

  const second = await context.newPage();
  await second.goto('./#/lab/cannon');
  await press(second, 'Carry on');
  await second.locator('textarea').fill('Second thoughts');
  await press(second, 'Set numbers');
  await expect(field(second, 'Direction')).toHaveValue('45');
  await field(second, 'Speed').fill('14');
  await expect(task(page)).toContainText('14 of 30');
  await expect(page.locator('textarea')).toHaveValue('Second thoughts');
  await second.close();

  await press(page, 'Skip to the result');
  await expectOutcome(page, 'failed');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'All missions' }).click();
  await page.goBack();
  await expect(task(page)).toContainText(/14 of 30.*Tries1/);
  await press(page, 'Not you?');
  await sitDown(page, 'Ben');
  await expect(task(page)).toContainText(/0 of 30.*Tries0/);
});

test('a mission from a file has no way round its locks, and shows no reading that is its answer', async ({
  page,
}) => {
  await openScene(page, {
    units: 'scaled',
    bodies: [
      { name: 'Star', mass: 7.77, x: 0, y: 0 },
      { name: 'Planet', mass: 0, x: 2, y: 0, vy: 2 },
    ],
    view: { span: 6, selected: 'Star', overlays: ['force', 'potential'] },
    mission: {
      goals: [{ kind: 'measure', quantity: 'mass', body: 'Star' }],
      limits: { time: 20 },
      unlocked: [{ body: 'Planet' }],
      showsReadings: false,
    },
  });
  await sitDown(page, 'Cy');
  await drag(page, await middleOfField(page), { x: 60, y: 0 });
  await page.keyboard.press('t');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
  await expect(page.getByRole('button', { name: /Edit|Share/ })).toHaveCount(0);
  await expect(page.getByRole('slider', { name: /Mass/ })).toHaveCount(0);
  for (const tab of ['Body', 'View', 'Plots', 'Set numbers', 'Plan burns']) {
    await press(page, tab);
    await expect(page.locator('main')).not.toContainText(
      /7\.77|Force|Energy|Period|Potential|CSV|Acceleration/i,
    );
  }
  await press(page, 'Mission');
  await field(page, 'Mass of Star').fill('9');
  await press(page, 'Check my answer');
  await expectOutcome(page, 'failed');
  await field(page, 'Mass of Star').fill('7,8');
  await page.keyboard.press('Enter');
  await expect(task(page)).toContainText(/Tries2.*Mission passed!/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the task and every control fit, before and after a verdict', { tag: '@thorough' }, async ({
    page,
  }) => {
    await page.goto('./#/lab/geostationary');
    await sitDown(page, 'Di');
    await predict(page);
    await page.getByRole('button', { name: 'Burn now' }).tap();
    await field(page, 'Faster').fill('-1');
    await page.getByRole('button', { name: 'Plan burns' }).tap();
    for (const hasVerdict of [false, true]) {
      if (hasVerdict) await page.getByRole('slider', { name: 'Time' }).press('End');
      await expect(task(page).getByRole('button', { name: 'Try again' })).toHaveCount(Number(hasVerdict));
      for (const [width, height] of [
        [844, 390],
        [360, 640],
        [390, 844],
      ]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => clashes(page), `${width}x${height}`).toEqual([]);
        await expect(task(page)).toBeInViewport({ ratio: 1 });
      }
    }
  });
});
