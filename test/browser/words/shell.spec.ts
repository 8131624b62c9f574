import { readFileSync } from 'node:fs';
import { plugIn } from '../gamepad.ts';
import { expectPhase, runFrames, takeOverFrames, test } from '../harness.ts';
import { expectWholeWords, PSEUDO_PHONE, pseudoOf, usePseudoLanguage } from '../pseudo-language.ts';
import { idleUntilLost } from '../runs.ts';

test.use({ ...PSEUDO_PHONE, contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(async ({ context }) => {
  await usePseudoLanguage(context);
  await takeOverFrames(context);
});

const button = (page, english) => page.getByRole('button', { name: pseudoOf(english) }).last();
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));
const closeDialog = (page) => page.locator('dialog > header button').click();

async function visit(page, path, selector, typed?) {
  await page.goto(`./#/${path}`);
  await page.locator(selector).first().waitFor();
  await expectWholeWords(page, path, typed);
}

async function openFile(page, json) {
  await page.goto('./#/');
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  const buffer = Buffer.from(JSON.stringify(json));
  await (await chooser).setFiles({ name: '1.json', mimeType: 'application/json', buffer });
}

test('home, settings, About and problems', async ({ page }) => {
  await visit(page, '', '.home');
  await visit(page, 'about', '.card li');
  await visit(page, 'nowhere', '.problem');
  await visit(page, 'settings', '.settings details');
  for (const summary of await page.locator('summary').all()) await summary.click();
  await page.locator('.key-button').last().click();
  await expectWholeWords(page, 'waiting for a key');
  await page.keyboard.press('Space');
  await page.locator('.key-news:not(:empty)').waitFor();
  await plugIn(page, '');
  await button(page, 'Set up gamepad').click();
  await expectWholeWords(page, 'keys and a gamepad', /Test pad/g);
});

test('a backup, and the maps, dailies, rewards and endings that it fills', async ({ page }) => {
  const record = (key) => ({
    table: 'records',
    key,
    format: 1,
    value: { unassisted: { won: true, score: 12_345, stars: 3, feats: [] } },
  });
  const today = new Date().toISOString().slice(0, 10);
  const won = ['toshi-bird/slalom', 'toshi-bird/the-magpie-king', `toshi-bird/endless@${today}`];
  const backup = fixture('backup');
  await openFile(page, {
    ...backup,
    entries: [...backup.entries, ...won.map(record), { ...record('?'), value: 7 }],
  });
  await page.locator('.import-report').waitFor();
  await expectWholeWords(page, 'backup loaded');
  await closeDialog(page);
  await expectWholeWords(page, 'home with progress');
  await visit(page, 'daily', '.streak.lit');
  for (const game of ['toshi-bird', 'space-junk', 'bubble-trouble']) {
    await visit(page, `games/${game}`, `.journey a[href*="${game}"]`);
    await visit(page, `rewards/${game}`, '.figures');
  }
  await visit(page, 'finale/toshi-bird/slalom', '.finale');
  await visit(page, 'finale/toshi-bird/the-magpie-king?page=1', '.finale h1.visually-hidden');
  await visit(page, 'finale/toshi-bird/the-magpie-king?page=3', '.finale h1 small');
});

test('a run, from its briefing to its link', async ({ page }) => {
  await visit(page, 'play/space-junk/backfire', '.menu');
  await button(page, 'Start').tap();
  await runFrames(page, 2);
  await expectWholeWords(page, 'playing');
  await page.keyboard.press('KeyN');
  for (const summary of await page.locator('.helps summary').all()) await summary.click();
  await expectWholeWords(page, 'paused');
  await button(page, 'Settings').click();
  await page.locator('.settings details').first().waitFor();
  await expectWholeWords(page, 'settings in play');
  await closeDialog(page);
  await button(page, 'Watch a solution').click();
  await page.locator('.viewer-bar').waitFor();
  await expectWholeWords(page, 'a solution');
  await page.keyboard.press('KeyR');
  await expectPhase(page, 'playing');
  await page.keyboard.press('KeyE');
  while (await page.locator('[data-phase=playing]').count()) await runFrames(page, 40, 100);
  await button(page, 'More').click();
  await expectWholeWords(page, 'result');
  await button(page, 'Share').click();
  await page.locator('.run-picture canvas').waitFor();
  await button(page, 'QR code').click();
  await button(page, 'Copy link').click();
  await page.locator('.share [role=status]:not(:empty)').waitFor();
  await expectWholeWords(page, 'share');
});

test('an unfinished daily run, and losses', async ({ page }) => {
  await page.goto('./#/play/bubble-trouble/panic?daily&start');
  await expectPhase(page, 'playing');
  await runFrames(page, 30);
  await visit(page, 'about', '.card li');
  await visit(page, 'play/bubble-trouble/panic?daily', '.run-labels');
  await button(page, 'Start over').click();
  for (let losses = 0; losses < 3; losses++) {
    await page.keyboard.press('KeyR');
    await expectPhase(page, 'playing');
    await idleUntilLost(page);
  }
  await page.locator('.offer').waitFor();
  await expectWholeWords(page, 'lost three times');
});

test('runs from files, and a crash', async ({ page }) => {
  const replay = fixture('toshi-bird.campaign.replay');
  const maker = { kind: 'player', name: 'Ëñé' };
  await openFile(page, { ...replay, maker, slowestSpeed: 0.7, result: { ...replay.result, score: 1 } });
  await page.locator('.verdict summary').click();
  await expectWholeWords(page, 'a wrong score', /result\.score/g);
  await button(page, 'Try to beat it').click();
  await expectPhase(page, 'briefing');
  await expectWholeWords(page, 'a challenge');
  await openFile(page, { ...replay, rulesVersion: 9 });
  await page.getByRole('alert').waitFor();
  await expectWholeWords(page, 'other rules');
  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('A bug') })));
  await page.locator('dialog').waitFor();
  await expectWholeWords(page, 'a crash');
});
