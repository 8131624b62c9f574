import { expect, expectAccessible, PHONE, test } from './harness.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const field = (page, name) => page.getByRole('textbox', { name });
const choice = (page, name) => page.getByRole('combobox', { name, exact: true });
const figure = (page, label) =>
  page.locator('.figures div', { has: page.getByText(label, { exact: true }) }).locator('dd');

test.use({ reducedMotion: 'reduce', viewport: { width: 1366, height: 650 } });

test('a pasted table is mended by keyboard, and its numbers read back as they were typed', async ({
  page,
}) => {
  await page.goto('./#/lab');
  await expect(page.getByRole('link', { name: /From a table/ })).toBeVisible();
  const rows =
    'Name\tMass (kg)\tx (km)\ty (km)\tvx (km/s)\tvy (km/s)\tz\nEarth\t5,97E+24\t0\t0\t0\t0\t0\nMoon\t7,35E+22\t0\t384400\t-1,02\t0\t5';
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, rows);
  await expect(page.getByRole('alert')).toContainText('Row 3: "z" is 5');
  await field(page, 'Paste rows').focus();
  for (const key of ['Control+End', 'Backspace', '0', 'Tab']) await page.keyboard.press(key);
  await expectAccessible(page);
  await page.keyboard.type('1 hour\n');
  await choice(page, 'Selected body').selectOption('Moon');
  await expect(figure(page, 'Position y')).toHaveText('384400 km');
  await expect(figure(page, 'Direction')).toHaveText('180°');
  await press(page, 'Step forward');
  await expect(page.locator('.transport output')).toHaveText('60 min');
  await page.goBack();
  await expect(page.getByRole('button', { name: 'Open 2 bodies' })).toBeEnabled();
});

test('a body is entered by its orbit, and then by speed and direction', async ({ page }) => {
  await page.goto('./#/lab/new/solar-system');
  for (const _ of ['Sun', 'Planet']) await press(page, 'Next object (N)');
  await choice(page, 'Enter its start as').selectOption('An orbit');
  for (const [name, text] of [
    ['Semi-major axis', '1.524 AU'],
    ['Eccentricity', '0,093'],
    ['Direction of periapsis', '90'],
    ['Angle past periapsis', '0'],
  ]) {
    await field(page, name).clear();
    await page.keyboard.type(`${text}\t`);
  }
  await expect(field(page, 'Semi-major axis (million km)')).toHaveValue('227.9872');
  await expectAccessible(page);
  await choice(page, 'Enter its start as').selectOption('Speed and direction');
  await expect(field(page, 'Speed (km/s)')).toHaveValue(/^26\.48/);
  await expect(field(page, /^Direction/)).toHaveValue('180');
  await expect(field(page, /^y \(million km/)).toHaveValue(/^206\.78/);
  await press(page, 'Play');
  await expect(figure(page, 'Period, predicted')).toHaveText(/^687\.\d+\sdays$/);
  await expect(figure(page, 'Direction of periapsis')).toHaveText('90°');
  await press(page, 'View');
  await choice(page, 'Units').selectOption('AU, yr, M☉; y down, as in the file');
  await press(page, 'Edit');
  await expect(field(page, 'y (AU)')).toHaveValue(/^-1\.38226/);
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('after a spell at the greatest speed, the closest approach of the whole run is listed', async ({
    page,
  }) => {
    await page.goto('./#/lab/kepler-areas');
    await choice(page, 'Speed').selectOption('Max');
    await page.getByRole('button', { name: 'Play', exact: true }).tap();
    await expect(page.locator('[data-tick]')).toHaveAttribute('data-tick', /\d{5}/);
    await page.getByRole('button', { name: 'Pause', exact: true }).tap();
    await page.getByRole('button', { name: 'Plots' }).tap();
    await choice(page, 'Plot against time').selectOption('Distance between two bodies');
    const first = page.getByRole('table', { name: 'Closest approaches' }).getByRole('row').nth(1);
    await expect(first).toContainText(/59\.84\smillion km59\.6\skm\/s/);
    await expectAccessible(page);
    await first.getByRole('button').tap();
    await expect(page.locator('.plot-legend b')).toHaveText('59.839 million km');
  });
});
