import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './harness.ts';

const CHROMEBOOK = { viewport: { width: 1366, height: 650 }, reducedMotion: 'reduce' };
const QUESTION = 'Why does it never come back?';
const MOST_TABS = 80;

test.use({ ...CHROMEBOOK, permissions: ['clipboard-read', 'clipboard-write'] });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name });
const verdict = (page) => page.locator('.task-verdict');

/** Three ways to press a control, or to type over a field. */
const MOUSE = { press: (control) => control.click(), type: (box, text) => box.fill(text) };
const FINGER = {
  press: (control) => control.tap(),
  async type(box, text) {
    await box.tap();
    await box.fill(text);
  },
};
const KEYBOARD = {
  async reach(control) {
    const isFocused = () => control.evaluate((element) => element === document.activeElement);
    for (let tabs = 0; tabs < MOST_TABS && !(await isFocused()); tabs++)
      await control.page().keyboard.press('Tab');
    await expect(control).toBeFocused();
  },
  async press(control) {
    await this.reach(control);
    await control.page().keyboard.press('Enter');
  },
  async type(box, text) {
    await this.reach(box);
    await box.page().keyboard.press('ControlOrMeta+a');
    await box.page().keyboard.insertText(text);
  },
};

async function savedBy(page, save) {
  const [download] = await Promise.all([page.waitForEvent('download'), save()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

async function burn(page, hand, speed) {
  await hand.press(button(page, 'Burn now'));
  await hand.type(field(page, /^Faster/), speed);
  await hand.press(button(page, 'Skip to the result'));
}

async function doTheMission(page, hand, name, speed, expected, answer) {
  await hand.type(page.getByLabel('Your name'), name);
  await hand.press(button(page, 'Start'));
  await hand.type(field(page, QUESTION), answer);
  await burn(page, hand, speed);
  await expect(verdict(page)).toContainText(expected);
  await hand.press(button(page, 'Hand in'));
}

async function makeMission(page) {
  const section = (title) => page.locator('details', { has: page.locator('> summary', { hasText: title }) });
  const addTo = async (title) => {
    await section(title).locator('> summary').click();
    await button(section(title), 'Add').click();
  };
  await page.goto('./#/lab/new/satellite');
  await button(page, 'Mission').click();
  await button(page, 'Escape').click();
  await field(page, /^Name/).fill('Leave for good');
  await field(page, /^Most Δv/).fill('2.8 km/s');
  await addTo(/^Steps/);
  await page.getByLabel('Students', { exact: true }).selectOption('write');
  await field(page, /^Text/).fill(QUESTION);
  await addTo(/^Different for each student/);
  await button(page, 'Try it').click();
  await burn(page, MOUSE, '2.6 km/s');
  await expect(verdict(page)).toContainText('Mission passed!');
  await button(page, 'Back to the editor').click();
  await expect(page.locator('.mission-proof')).toContainText('Proved');
  await button(page.locator('.mission-proof'), 'Share').click();
  const link = await field(page, 'Link').inputValue();
  const file = await savedBy(page, () => button(page, 'Save file').click());
  await button(page, 'Close').click();
  return { link, file };
}

test('a teacher makes a mission, three students pass, fail and tamper, and the table is right about each', {
  tag: '@thorough',
}, async ({ page: teacher, browser, baseURL }) => {
  test.slow();
  const { link, file } = await makeMission(teacher);
  await button(teacher, 'Mark hand-ins').click();

  /** Each student has a clean profile, which is gone before the next sits down. */
  async function asStudent(options, work) {
    const context = await browser.newContext({ ...CHROMEBOOK, baseURL, serviceWorkers: 'block', ...options });
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    const handedIn = await work(await context.newPage());
    await context.close();
    expect(errors).toEqual([]);
    return handedIn;
  }

  const ada = await asStudent({}, async (page) => {
    await page.goto(link);
    await doTheMission(page, KEYBOARD, 'Ada', '2.6 km/s', 'Mission passed!', 'Its energy is above zero.');
    return field(page, 'Link').inputValue();
  });
  let toldToBen = '';
  const ben = await asStudent({ hasTouch: true }, async (page) => {
    await page.goto(link);
    await doTheMission(
      page,
      FINGER,
      'Ben',
      '2 km/s',
      /Satellite is \d+\sm\/s too slow to escape/,
      '=it does',
    );
    [toldToBen] = /Satellite is .*/.exec(await verdict(page).innerText());
    return field(page, 'Link').inputValue();
  });
  const cal = await asStudent({}, async (page) => {
    const level = JSON.parse(file.text);
    level.mission.limits.deltaV = 9000;
    await page.goto('./#/lab');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      button(page, 'Open a file').click(),
    ]);
    await chooser.setFiles({
      name: 'easier.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(level)),
    });
    await doTheMission(page, MOUSE, 'Cal', '5 km/s', 'Mission passed!', 'More fuel.');
    return savedBy(page, () => button(page, 'Save file').click());
  });

  await teacher.evaluate((text) => navigator.clipboard.writeText(text), `Ben: ${ben}\r\nAda: ${ada}`);
  await teacher.keyboard.press('ControlOrMeta+v');
  const dataTransfer = await teacher.evaluateHandle(({ name, text }) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], name));
    return dropped;
  }, cal);
  await teacher.locator('.inbox').dispatchEvent('drop', { dataTransfer });
  await expect(teacher.getByText('Passed: 1 of 3.')).toBeVisible();
  const cells = [];
  for (const row of await teacher.locator('.class-table tbody tr').all())
    cells.push(
      (await row.locator('th, td').allInnerTexts()).slice(0, -1).map((text) => text.replace(/\s+/g, ' ')),
    );
  const tampered = 'Made in a changed copy of this mission. Says that it passed, but it does not.';
  expect(cells).toEqual([
    ['Ada', 'Passed', '2.6 km/s', '1', 'Its energy is above zero.'],
    ['Ben', `Not passed ${toldToBen.replace(/\s+/g, ' ')}`, '2 km/s', '1', '=it does'],
    [
      'Cal',
      `Not passed The burns add up to 5 km/s, and the limit is 2.8 km/s. ${tampered}`,
      '5 km/s',
      '1',
      'More fuel.',
    ],
  ]);
  await expectAccessible(teacher);

  const csv = await savedBy(teacher, () => KEYBOARD.press(button(teacher, 'Save CSV')));
  expect(csv.text).toMatch(/\nAda,passed,,2\.6,1,.*\nBen,failed,.*,"'=it does"\nCal,failed,.*\n$/);
  await KEYBOARD.press(button(teacher, 'Watch Ben'));
  await KEYBOARD.press(button(teacher, 'Skip to the result'));
  await expect(verdict(teacher)).toContainText(toldToBen);
});
