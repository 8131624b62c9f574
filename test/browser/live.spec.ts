import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test as base } from '@playwright/test';
import { LivePlayer } from '../../tools/live-player.ts';
import { startSlowProxy } from '../../tools/slow-proxy.ts';
import { startServer } from '../../tools/test-server.ts';
import { OTHER_BROWSERS } from './drivers.ts';
import { expect, expectAccessible, expectPhase, PHONE, playRoot, tickOf } from './harness.ts';

/** Pages reach a real server through a proxy with 150 ms of round trip and jitter, under a sub-path. */
const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
      expect(server.log()).not.toContain('fault');
    },
    { scope: 'worker' },
  ],
  async internet({ server }, use) {
    const proxy = await startSlowProxy([server.url]);
    await use(proxy);
    await proxy.stop();
  },
  baseURL: ({ internet }, use) => use(internet.url),
  async page({ page }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
});

async function makeRoom(page, path) {
  await page.goto(`./#/room/new/${path}`);
  await expectPhase(page, 'briefing');
  return /#\/room\/([A-Z]{5})$/.exec(page.url())[1];
}

async function readyFriend(server, code) {
  const friend = await LivePlayer.enter(server.url, { code });
  friend.send({ type: 'ready', ready: true });
  return friend;
}

const passesTick = (page, tick) => expect.poll(() => tickOf(page)).toBeGreaterThan(tick);

test('two friends play one run through a reload and a lost network, and it verifies', async ({
  page,
  server,
  internet,
}) => {
  // With nobody firing, this level lasts about a minute.
  const code = await makeRoom(page, 'bubble-trouble/first-pop');
  const friend = await readyFriend(server, code);
  friend.send({ type: 'name', name: '<b>Ada</b>' });
  friend.hands = ({ rollback }) => ({ move2: rollback.present.beat % 60 < 30 ? 1 : -1 });
  await expect(page.getByText('<b>Ada</b>', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Space');
  await expectPhase(page, 'playing');
  const seen = () => friend.client.play.rollback.confirmed;
  const movesFor = async (key, move) => {
    await page.keyboard.down(key);
    await expect.poll(() => seen().state.shooters[0].move).toBe(move);
    await page.keyboard.up(key);
  };
  await movesFor('ArrowLeft', -1);

  await page.reload();
  await passesTick(page, seen().tick);
  await movesFor('ArrowRight', 1);

  internet.setBroken(true);
  await expect(page.getByRole('alert')).toContainText('Trying to get back in');
  internet.setBroken(false);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await movesFor('ArrowLeft', -1);

  // The host may have changed while this page was away.
  friend.send({ type: 'stop' });
  await page.keyboard.press('Escape');
  const end = page.getByRole('button', { name: 'End this round' });
  if (friend.client.lobby.host !== friend.client.you) await end.click();
  await expect.poll(() => friend.client.lobby.last).toBeTruthy();
  const { hash } = friend.client.lobby.last.run;
  await expect(playRoot(page)).toHaveAttribute('data-hash', hash);
  expect(friend.client.play.rollback.counts.rollbacks).toBeGreaterThan(0);
  await page.getByRole('button', { name: 'Share the replay' }).click();
  const link = await page.getByRole('dialog').getByRole('textbox', { name: 'Link' }).inputValue();
  const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  const verdict = execFileSync(process.execPath, [bin.orbicade, 'verify', link], { encoding: 'utf8' });
  expect(verdict).toContain(hash);
  friend.close();
});

test('a double press says ready once', async ({ page }) => {
  await makeRoom(page, 'bubble-trouble/first-pop');
  const button = page.locator('.go-on button');
  await button.click();
  await expect(button).toHaveText('Not ready');
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  // The room answers in order, so by now it has heard all that the presses said.
  await page.getByRole('button', { name: 'Hi!' }).click();
  await page.locator('.emote-bubble').waitFor();
  await expect(button).toHaveText('Not ready');
});

test('an unknown room, a full one and another version each get a plain message', async ({ page, server }) => {
  await page.goto('./#/room');
  await page.getByLabel('Got a code').fill('bcd fg');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('There is no room with this code');
  const first = await LivePlayer.enter(server.url, { level: 'bubble-trouble/first-pop' });
  const others = await Promise.all([1, 2, 3].map(() => LivePlayer.enter(server.url, { code: first.code })));
  await page.goto(`./#/room/${first.code.toLowerCase()}`);
  await expect(page.getByRole('alert')).toContainText('This room is full');
  await page.route('**/api/rooms/join', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), version: '0.1.0/0' } }),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('different versions');
  for (const player of [first, ...others]) player.close();
});

/** Where to aim to win Toshi Bird's first level, in a window of this size. */
const foodIn = ({ width, height }) =>
  width > height ? { x: 0.66 * width, y: 0.38 * height } : { x: 0.37 * width, y: 0.33 * height };

test('a teacher starts a race, and sees a phone win it', { tag: '@thorough' }, async ({
  page,
  browser,
  server,
}) => {
  const code = await makeRoom(page, 'toshi-bird/first-flight?class');
  const idle = await LivePlayer.enter(server.url, { code });
  const phone = await (await browser.newContext(PHONE)).newPage();
  await phone.goto(`./#/room/${code}`);
  await phone.getByLabel('Your name').fill('Mina');
  await phone.keyboard.press('Enter');
  await expect(page.getByText('Mina', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Start the race' }).click();
  await passesTick(phone, 0);
  const { x, y } = foodIn(PHONE.viewport);
  await phone.touchscreen.tap(x, y);
  await expect(page.locator('.race-rows li').first()).toContainText(/1Mina0:\d\d\.\d/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('button', { name: 'End this round' }).click();
  for (const each of [page, phone])
    await expect(each.getByRole('heading', { name: 'Mina wins the race!' })).toBeVisible();
  await expectAccessible(phone);
  await phone.context().close();
  idle.close();
});

test('Chromium and Firefox finish a co-op level and a race', { tag: '@thorough' }, async ({ page }) => {
  const [{ isInstalled, launch }] = OTHER_BROWSERS;
  test.skip(!isInstalled && !process.env.CI, 'Firefox is not installed');
  await makeRoom(page, 'bubble-trouble/first-pop');
  const firefox = await launch();
  try {
    const data = () => firefox.evaluate(() => ({ ...document.querySelector('[data-phase]')?.dataset }));
    const pressBoth = async (key) => {
      await page.keyboard.press(key, { delay: 40 });
      for (const isDown of [true, false]) await firefox.key(key, isDown);
    };
    const startRound = async () => {
      await pressBoth(' ');
      await expectPhase(page, 'playing');
      await expect.poll(async () => (await data()).phase).toBe('playing');
      await passesTick(page, 0);
      await expect.poll(async () => Number((await data()).tick)).toBeGreaterThan(0);
    };
    await firefox.goto(page.url());
    await expect.poll(async () => (await data()).phase).toBe('briefing');
    await startRound();
    // Each walks to and fro and fires with the up key, which means nothing in the lobby.
    for (let turn = 0; (await playRoot(page).getAttribute('data-phase')) === 'playing'; turn++) {
      const [ours, theirs] = turn % 8 < 4 ? 'ad' : 'da';
      await Promise.all([page.keyboard.down(ours), firefox.key(theirs, true)]);
      await pressBoth('w');
      await page.waitForTimeout(120);
      await Promise.all([page.keyboard.up(ours), firefox.key(theirs, false)]);
    }
    await expect(playRoot(page)).toHaveAttribute('data-hash', /^\w{16}$/);
    await expect.poll(data).toEqual(await playRoot(page).evaluate(({ dataset }) => ({ ...dataset })));
    expect(await tickOf(page)).toBeGreaterThan(60);

    await page.getByRole('button', { name: 'Change level' }).click();
    await page.getByRole('button', { name: 'Toshi Bird' }).click();
    await page.locator('.level-picker button').first().click();
    await expect.poll(() => firefox.evaluate(() => document.body.textContent)).toContain('Race 1 of 3');
    await startRound();
    const { x, y } = foodIn(page.viewportSize());
    await page.mouse.click(x, y);
    await firefox.clickAt(foodIn(await firefox.evaluate(() => ({ width: innerWidth, height: innerHeight }))));
    await expectPhase(page, 'won');
    await expect.poll(async () => (await data()).phase).toBe('won');
    await expect(page.locator('.room-podium li')).toHaveText([/0:\d\d\.\d/, /0:\d\d\.\d/]);
  } finally {
    await firefox.close();
  }
});
