import { readFileSync } from 'node:fs';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { writeFragment } from '../../src/documents/links.ts';
import { expect, expectAccessible, runToTick, startLevel, takeOverFrames, test } from './harness.ts';

async function shareScene(page, count) {
  const bodies = Array.from({ length: count }, (_, i) => ({ mass: 0, x: Math.sin(i), y: Math.cos(i) }));
  const level = { format: 1, game: 'lab', gravity: 1, step: 0.01, bodies };
  await page.goto(`./${writeFragment({ kind: 'level', level })}`);
  await page.getByRole('button', { name: 'Share' }).click();
  return page.getByRole('dialog');
}

test('a link that only this computer can open says so, and the file comes first', async ({ page }) => {
  const dialog = await shareScene(page, 2);
  await expect(dialog).toContainText('opens only on this computer');
  await expect(dialog.locator('.primary')).toHaveText('Save file');
  await expectAccessible(page);
});

for (const [count, first] of [
  [2, 'Copy link'],
  [150, 'Save file'],
])
  test(`a link of ${count} bodies starts with the network address, and leads with ${first}`, async ({
    page,
  }) => {
    await page.route('**/address.json', (route) =>
      route.fulfill({ json: { networkUrl: 'http://192.168.1.5:7460/' } }),
    );
    const dialog = await shareScene(page, count);
    await expect(dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(
      /^http:\/\/192\.168\.1\.5:7460\/#/,
    );
    await expect(dialog.locator('.primary')).toHaveText(first);
    await expect(dialog.getByText('chat apps may cut it')).toHaveCount(count > 2 ? 1 : 0);
  });

test('a backup dropped on any screen is imported there, and accounted for', async ({ page }) => {
  await page.goto('./#/games/space-junk');
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'backup.json'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    readFileSync('test/fixtures/backup.json', 'utf8'),
  );
  await expect(page.getByRole('dialog', { name: 'Backup loaded' })).toContainText(
    /Scores and stars\d+ added/,
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Space Junk');
});

test('a player may sign their own run, but a bot’s is shared as a bot’s', async ({ page }) => {
  await takeOverFrames(page);
  await startLevel(page, 'bubble-trouble/first-pop');
  await runToTick(page, 10);
  await page.keyboard.press('Escape');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const savedMaker = async () => {
    const download = page.waitForEvent('download');
    await press('Save file');
    return JSON.parse(readFileSync(await (await download).path(), 'utf8')).maker;
  };
  await press('Share');
  await page.getByLabel('Nickname').fill(' Ada ');
  expect(await savedMaker()).toEqual({ kind: 'player', name: 'Ada' });
  await press('Close');
  await press('Watch a solution');
  await page.getByRole('button', { name: 'Close the replay' }).waitFor();
  await press('Share');
  await expect(page.getByRole('dialog', { name: 'Share this run' })).toContainText('A bot won First Pop');
  await expect(page.getByLabel('Nickname')).toBeHidden();
  expect(await savedMaker()).toEqual({ kind: 'bot' });
});

async function shareRun(page) {
  await takeOverFrames(page);
  await startLevel(page, 'bubble-trouble/first-pop');
  await runToTick(page, 12);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.locator('.run-picture canvas').waitFor();
}

test('a run is saved as a picture and as a video, whose encoder comes only when asked for', async ({
  page,
}) => {
  test.slow();
  const encoders = [];
  page.on('request', (request) => /assets\/clip-/.test(request.url()) && encoders.push(request));
  await shareRun(page);
  await expect(page.getByText('I had a go at First Pop on Orbicade.')).toBeVisible();
  await expectAccessible(page);
  const save = async (name) => {
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name }).click();
    return readFileSync(await (await download).path());
  };
  expect((await save('Save picture')).toString('hex', 0, 3)).toBe('ffd8ff');
  expect(encoders).toHaveLength(0);
  await page.getByRole('button', { name: 'Save video' }).click();
  await page.getByRole('button', { name: 'Stop' }).click();
  const clip = new Input({ formats: ALL_FORMATS, source: new BufferSource(await save('Save video')) });
  const video = await clip.getPrimaryVideoTrack();
  expect(await video.getDisplayWidth()).toBe(1280);
  // Twelve ticks, and two seconds of ending.
  expect((await video.computePacketStats()).packetCount).toBe(6 + 60);
  expect(await clip.getPrimaryAudioTrack()).not.toBeNull();
  expect(encoders).toHaveLength(1);
  expect(readFileSync('dist/site/sw.js', 'utf8')).not.toContain('assets/clip-');
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  await expect(page.locator('.studio')).toHaveCount(0);
});

test('a browser that cannot encode video is offered none', async ({ page }) => {
  await page.addInitScript(() => delete window.VideoEncoder);
  await shareRun(page);
  await expect(page.locator('.run-card button')).toHaveText(['Save picture']);
});
