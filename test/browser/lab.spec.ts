import { once } from 'node:events';
import { createServer } from 'node:http';
import { clashes, downloaded, expectTick, goTo, press, simulate } from './bench.ts';
import { expect, expectAccessible, PHONE, runToTick, startLevel, takeOverFrames, test } from './harness.ts';
import { savedReplay } from './runs.ts';

// Without transitions to wait for, each press takes fewer frames.
test.use({ reducedMotion: 'reduce' });

const figure = (page, label) =>
  page.locator('.figures div', { has: page.getByText(label, { exact: true }) }).locator('dd');
async function exportCsv(page, until, every) {
  await press(page, 'Plots');
  await press(page, 'Export as CSV');
  await page.getByRole('textbox', { name: 'Until' }).fill(until);
  await page.getByRole('textbox', { name: 'Every' }).fill(every);
  return String(await downloaded(page, /^Save about/));
}

test('a teacher types in an orbit, times it, exports it, and a student gets the same numbers from the link', async ({
  page,
  browser,
}) => {
  await page.goto('./#/lab');
  await page.getByRole('link', { name: /A solar system/ }).click();
  await press(page, 'Next object (N)');
  await page.getByRole('textbox', { name: 'Mass' }).fill('2,5e-1 solar masses');
  await press(page, 'Next object (N)');
  await page.getByRole('textbox', { name: 'Mass' }).fill('0');
  await page.getByRole('textbox', { name: 'x (million km)', exact: true }).fill('2,25 AU');
  await page.getByRole('combobox', { name: 'Circular orbit around…' }).selectOption('Sun');
  await press(page, 'Level');
  await page.getByRole('textbox', { name: 'Question' }).fill('How long is a <b>year</b> here?');
  await expect(page).toHaveURL(/#\/lab\/my\//);
  await press(page, 'Play');

  // T² = a³ / M, so T = √(2.25³ / 0.25) = 6.75 years.
  await press(page, 'Body');
  await goTo(page, '3,5 years', 1750);
  await expect(figure(page, 'Period, timed')).toHaveText('51% of a lap');
  await goTo(page, '7 yr', 3500);
  await expect(figure(page, 'Period, timed')).toHaveText('6.75 years');
  await expect(figure(page, 'Eccentricity')).toHaveText('0');
  const readings = await page.locator('.figures').allInnerTexts();
  const csv = await exportCsv(page, '7', '0,5');

  await press(page, 'View');
  await page.getByRole('checkbox', { name: 'Swept areas' }).check();
  await press(page, 'Zoom out');
  await press(page, 'Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await press(page, 'QR code');
  await expectAccessible(page);
  expect(JSON.parse(String(await downloaded(page, 'Save file'))).view.span).toBeCloseTo(5 * 1.4, 9);
  expect(csv).toBe(simulate(link, '--until', '7', '--every', '0.5'));
  await page.close();

  const profile = await browser.newContext(PHONE);
  const student = await profile.newPage();
  await student.goto(link);
  await expect(student.getByText('How long is a <b>year</b> here?')).toBeVisible();
  await expectTick(student, 0);
  await press(student, 'View');
  await expect(student.getByRole('checkbox', { name: 'Swept areas' })).toBeChecked();
  // Fast play, a step back and a jump must all lead to the teacher's numbers.
  await student.getByRole('combobox', { name: 'Speed' }).selectOption('8');
  await press(student, 'Play');
  await expect(student.locator('[data-tick]')).not.toHaveAttribute('data-tick', '0');
  await press(student, 'Step back');
  await goTo(student, '7 years', 3500);
  await press(student, 'Body');
  await expect.poll(() => student.locator('.figures').allInnerTexts()).toEqual(readings);
  await expectAccessible(student);
  expect(await exportCsv(student, '7', '0.5')).toBe(csv);
  await profile.close();
});

test("a class finds Kepler's third law in the table, which outlasts a reload", async ({ page }) => {
  await page.goto('./#/play/lab/kepler-periods');
  await press(page, 'View');
  await page.getByRole('combobox', { name: 'Units' }).selectOption('AU, yr, M☉; y up');
  await goTo(page, '8.5', 4250);
  await press(page, 'Table');
  await press(page, 'All 5');
  await expect(page.getByText('5 in the table')).toBeVisible();
  await page.getByRole('combobox', { name: 'Up as' }).selectOption('T²');
  await page.getByRole('combobox', { name: 'Across as' }).selectOption('a³');
  const slope = page.getByText(/Slope 1\syr²\/AU³, intercept 0\syr², R² = 1\.0000/);
  await expect(slope).toBeVisible();
  expect((await downloaded(page, 'Save the plot as PNG')).subarray(1, 4).toString()).toBe('PNG');
  await expectAccessible(page);
  await press(page, 'Clear the table');
  await press(page, 'Undo');
  await expect(page.getByText('5 in the table')).toBeVisible();
  await press(page, 'Projector theme');
  await expectAccessible(page);

  await page.reload();
  await press(page, 'View');
  await page.getByRole('combobox', { name: 'Units' }).selectOption('AU, yr, M☉; y up');
  await press(page, 'Table');
  await expect(slope).toBeVisible();
  await expect(page.getByRole('button', { name: 'Projector theme' })).toHaveAttribute('aria-pressed', 'true');
});

test('bodies, frames, the ruler and the race work by keyboard and pointer, in an iframe', async ({
  context,
  baseURL,
}) => {
  // A school's own page, on another origin.
  const html = `<iframe width="1200" height="680" src="${baseURL}#/lab/kepler-periods"></iframe>`;
  const school = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(html),
  ).unref();
  await once(school.listen(0, '127.0.0.1'), 'listening');
  const page = await context.newPage();
  await page.goto(`http://127.0.0.1:${school.address().port}/`);
  school.close();
  const lab = page.frameLocator('iframe');
  await press(lab, 'Body');
  const selected = lab.getByRole('combobox', { name: 'Selected body' }).locator('option:checked');
  await page.keyboard.press(']');
  await expect(selected).toHaveText('C');
  // The Sun stands in the middle of what the header, the panel and the camera's buttons leave free.
  const { width, height } = await lab.locator('.inspector-free').boundingBox();
  await lab.locator('.stage-canvas').click({ position: { x: width / 2, y: (height + 56 - 52) / 2 } });
  await expect(selected).toHaveText('Sun');

  await press(lab, 'View');
  await lab.getByRole('combobox', { name: 'Units' }).selectOption('AU, yr, M☉; y up');
  await lab.getByRole('checkbox', { name: 'Ruler' }).check();
  await lab.getByRole('button', { name: 'Start of the ruler' }).press('Enter');
  await page.keyboard.press('[');
  await lab.getByRole('button', { name: 'End of the ruler' }).press('Enter');
  await expect(lab.getByText(/The ruler reads 4\sAU/)).toBeVisible();

  await lab.getByRole('combobox', { name: 'Frame of reference' }).selectOption('Rotating with a pair');
  await goTo(lab, '1', 500);
  await press(lab, 'Body');
  await expect(figure(lab, 'Position x')).toHaveText('4 AU');
  await expect(figure(lab, 'Speed')).toHaveText('0 AU/yr');

  await press(lab, 'Race');
  await lab.getByRole('checkbox', { name: 'Race the integrators' }).check();
  await expect(lab.locator('.plot-legend li', { hasText: /^Euler/ })).toHaveText(/Euler0\.\d+/);
});

test('a scene of thousands runs in a worker, with the numbers of the command', async ({ page }) => {
  await page.goto('./#/lab/asteroid-belt');
  await press(page, 'Body');
  expect(page.workers()).toHaveLength(1);
  await press(page, 'Play');
  await expect(page.locator('[data-tick]')).not.toHaveAttribute('data-tick', '0');
  await goTo(page, '1 year', 40);
  await press(page, 'Step back');
  await expectTick(page, 39);
  await press(page, 'Previous body ([)');
  const [, , x] = simulate('lab/asteroid-belt', '--until', '0.975').trimEnd().split('\n').at(-1).split(',');
  await press(page, 'View');
  await page.getByRole('combobox', { name: 'Frame of reference' }).selectOption('At rest');
  await page.getByRole('combobox', { name: 'Units' }).selectOption('AU, yr, M☉; y up');
  await press(page, 'Body');
  await expect(figure(page, 'Position x')).toHaveText(
    `${Number(Number(x).toPrecision(5))} AU`.replace('-', '−'),
  );

  await page.getByRole('link', { name: 'All experiments' }).click();
  await expect(page.locator('.preset')).toHaveCount(40);
  await expect.poll(() => page.workers().length).toBe(0);
  await expectAccessible(page);
});

async function openScene(page, scene) {
  await page.goto('./#/lab');
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Open a file');
  const buffer = Buffer.from(JSON.stringify({ format: 1, game: 'lab', ...scene }));
  await (await chooser).setFiles({ name: 'scene.json', mimeType: 'application/json', buffer });
}

test('a scene whose every step takes long leaves the page answering, in play, in a race and in the editor', async ({
  page,
}) => {
  const bodies = [
    { mass: 1, x: 0, y: 0 },
    { mass: 1, x: 1e-4, y: 0, vy: 141.42 },
    { mass: 1, x: 5e-4, y: 0, vy: 148 },
  ];
  await openScene(page, { gravity: 1, step: 4, bodies, view: { overlays: ['race'] } });
  await press(page, 'Play');
  await expect.poll(() => page.workers().length).toBe(6);
  await press(page, 'Edit');
  await expect.poll(() => page.workers().length).toBe(0);
  await press(page, 'Next object (N)');
  await expect(page.getByRole('textbox', { name: 'Mass' })).toHaveValue('1');
});

test('a scene whose worker cannot be loaded says so, and opens on a second try', async ({ browser }) => {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route('**/service-*.js', (route) => route.abort(), { times: 1 });
  await page.goto('./#/lab/free-fall');
  await expect(page.getByText('Check your connection')).toBeVisible();
  await press(page, 'Try again');
  await expectTick(page, 0);
  await page.close();
});

test('the controls stay apart on small screens, and the dialogs neither save errors nor keep Space', async ({
  page,
}) => {
  await page.goto('./#/lab/rutherford-scattering');
  await goTo(page, '1e-20', 100);
  await page.keyboard.press('Space');
  await expect(page.locator('[data-running]')).toHaveAttribute('data-running', 'true');
  await press(page, 'Pause');
  for (const size of ['760x640', '760x500', '760x360', '640x700', '568x320', '320x568']) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewportSize({ width, height });
    for (const _ of ['open', 'folded']) {
      await press(page, 'Plots');
      expect(await clashes(page), size).toEqual([]);
    }
  }

  await press(page, 'Plots');
  await press(page, 'Export as CSV');
  const save = page.getByRole('dialog').getByRole('button', { name: /^Save/ });
  for (const entry of ['-1', 'soon', '1e-21']) {
    await page.getByRole('textbox', { name: 'Every' }).fill(entry);
    await expect(save).toBeEnabled({ enabled: entry === '1e-21' });
  }
  await press(page, 'Close');
  await page.keyboard.press('Space');
  await expect(page.locator('[data-running]')).toHaveAttribute('data-running', 'true');
});

test('a rename and a change of units in the editor keep the burns, the selection and the orbit', async ({
  page,
}) => {
  await page.goto('./#/lab/hohmann-transfer');
  await press(page, 'Edit');
  for (const _ of ['Sun', 'Earth', 'Mars', 'Probe']) await press(page, 'Next object (N)');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('');
  await page.keyboard.type('Mars 2');
  await press(page, 'Level');
  await page.getByRole('combobox', { name: 'Units' }).selectOption('SI');
  await press(page, 'Play');
  await goTo(page, '3.15582e7 s', 1000);
  await press(page, 'Body');
  await expect(page.getByRole('combobox', { name: 'Selected body' }).locator('option:checked')).toHaveText(
    'Mars 2',
  );
  // Both burns have put it on the orbit of Mars, 1.524 AU out.
  await expect(figure(page, 'Semi-major axis')).toHaveText('227.99 million km');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the constants are unbroken, and the slope is in sight beside its controls', async ({ page }) => {
    await page.goto('./#/lab/kepler-areas');
    const constant = page.getByText(/^G = 6\.6743\s×\s10⁻¹¹\sm³\/\(kg·s²\)\.$/);
    expect(await constant.evaluate((span) => span.getBoundingClientRect().height)).toBeLessThan(24);
    await press(page, 'Table');
    await press(page, 'Record');
    await page.goto('./#/lab/kepler-periods');
    await expect(page.getByRole('heading', { name: "Kepler's third law" })).toBeVisible();
    await goTo(page, '2.1 yr', 1050);
    await press(page, 'Table');
    await press(page, 'All 5');
    await expect(page.getByText('6 in the table')).toBeVisible();
    await expect(page.getByText('from more than one scene')).toBeAttached();
    for (const shown of [page.getByText(/^Slope/), page.getByRole('combobox', { name: 'Selected body' })])
      await expect(shown).toBeInViewport({ ratio: 1 });
  });
});

test("a game's run is inspected, exported, replayed with a velocity added, and opened in the Lab", async ({
  page,
}) => {
  await takeOverFrames(page);
  await startLevel(page, 'space-junk/classic-mode?seed=3');
  await page.keyboard.press('ArrowUp');
  await runToTick(page, 90);
  const replay = await savedReplay(page);
  await press(page, 'Inspect');
  await expect(figure(page, 'Period, timed')).toHaveText(/^[1-9]\d?% of a lap$/);
  const position = await figure(page, 'Position y (down)').innerText();
  expect(await exportCsv(page, '1.5', '0.25')).toBe(simulate(replay.path, '--every', '0.25'));

  await press(page, 'Ledger');
  await expect(page.getByRole('rowheader', { name: 'Burns' })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Replay with it added');
  await expect(figure(page, 'Velocity added')).toHaveText('500, 0 px/s');
  await expectTick(page, 90);
  await expect(figure(page, 'Largest change in relative position')).toHaveText(/10⁻(⁹|¹.)\spx/);

  await press(page, 'Open in Lab');
  await expect(page.getByRole('button', { name: 'Race' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Classic Mode' })).toBeVisible();
  await press(page, 'Body');
  await expect(figure(page, 'Position y (down)')).toHaveText(position);
});

test('where only a body without mass moves, the first plot is of that body', async ({ page }) => {
  await startLevel(page, 'toshi-bird/story');
  await page.keyboard.press('i');
  await press(page, 'Plots');
  await expect(page.getByRole('img', { name: /Position of Toshi$/ })).toBeVisible();
});
