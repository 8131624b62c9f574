import { catalogOf, loadLevel } from '../../src/core/catalog.ts';
import { readDocument } from '../../src/documents/files.ts';
import { model } from '../../src/games/bubble-trouble/index.ts';
import { Run } from '../../src/timeline/run.ts';
import { solve } from '../../src/timeline/solve.ts';
import {
  expect,
  expectAccessible,
  expectPhase,
  PHONE,
  runToTick,
  startLevel,
  takeOverFrames,
  test,
  tickOf,
  touchScreen,
} from './harness.ts';
import { savedReplay } from './runs.ts';

const levelOf = (slug) => loadLevel(catalogOf(model).find(({ shipped }) => shipped.slug === slug));
const stat = (page, label) => page.locator('.stat', { hasText: label }).locator('.stat-value');

const SOLO_KEYS = ({ move, fire }) => [move < 0 && 'ArrowLeft', move > 0 && 'KeyD', fire && 'KeyW'];
const COOP_KEYS = ({ move, fire, move2, fire2 }) => [
  ...[move < 0 && 'KeyA', move > 0 && 'KeyD', fire && 'KeyW'],
  ...[move2 < 0 && 'ArrowLeft', move2 > 0 && 'ArrowRight', fire2 && 'ArrowUp'],
];

function keyboardOf(page, keysFor) {
  let held = [];
  return async (input) => {
    const wanted = keysFor(input).filter(Boolean);
    for (const key of held) if (!wanted.includes(key)) await page.keyboard.up(key);
    for (const key of wanted) if (!held.includes(key)) await page.keyboard.down(key);
    held = wanted;
  };
}

/** Gives the page the inputs of a run made without a screen, each on its tick. */
async function perform(page, run, give) {
  for (const { tick, input } of run.recording().inputs) {
    await runToTick(page, tick);
    await give(input);
  }
  await runToTick(page, run.tick);
  expect(await tickOf(page)).toBe(run.tick);
}

// A small window keeps the many frames cheap without a graphics card.
test.use({ viewport: { width: 700, height: 440 } });
test.beforeEach(({ page }) => takeOverFrames(page));

test('Classic is lost, retried and taken to level 2', async ({ page }) => {
  await startLevel(page, 'bubble-trouble/classic');
  await runToTick(page, 1500);
  await expectPhase(page, 'lost');
  await expect(page.getByRole('heading', { name: 'You ran out of time!' })).toBeVisible();
  await expect(page.getByText('Game over on level 1', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('KeyR');
  await expectPhase(page, 'playing');
  const level = levelOf('classic');
  const firstRound = solve(model.game, { ...level, rounds: { ...level.rounds, last: 1 } }, model.bot);
  await perform(page, firstRound, keyboardOf(page, SOLO_KEYS));
  await expect(page.getByText('Level 2!').first()).toBeVisible();
  await expectPhase(page, 'playing');
  await expect(stat(page, 'Level')).toHaveText('2');
  await expect(stat(page, 'Score')).toHaveText('2');
});

test('two players on one keyboard win together', async ({ page }) => {
  await page.goto('./#/play/bubble-trouble/first-pop');
  await page.getByLabel('Two players').check();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Start' }).click();
  await expectPhase(page, 'playing');
  const run = solve(model.game, model.options[0].apply(levelOf('first-pop')), model.bot);
  expect(run.recording().inputs.some(({ input }) => input.move2 !== input.move)).toBe(true);
  await perform(page, run, keyboardOf(page, COOP_KEYS));
  await expectPhase(page, 'won');
  await expect(stat(page, 'Score')).toHaveText(String(run.status.score));
});

test('two gamepads each steer their own player', async ({ page }) => {
  await page.goto('./#/play/bubble-trouble/classic');
  await page.getByLabel('Two players').check();
  await page.getByRole('button', { name: 'Start' }).click();
  await expectPhase(page, 'playing');
  const holdPads = (firing) =>
    page.evaluate((firing) => {
      const pad = (x, pressed) => ({ connected: true, axes: [x, 0], buttons: [{ pressed }] });
      navigator.getGamepads = () => [pad(-1, false), pad(1, firing)];
      dispatchEvent(new Event('gamepadconnected'));
    }, firing);
  // A button that is already down as play starts belongs to the menu.
  await holdPads(false);
  await runToTick(page, 5);
  await holdPads(true);
  await runToTick(page, 10);
  const { recording } = readDocument((await savedReplay(page)).link, [model]);
  expect(recording.inputs.at(-1).input).toMatchObject({ move: -1, fire: 0, move2: 1, fire2: 1 });
});

test('the up key fires in the open, and climbs at a ladder', async ({ page }) => {
  await startLevel(page, 'bubble-trouble/treehouse');
  await page.keyboard.press('ArrowUp');
  await runToTick(page, 5);
  await page.keyboard.down('ArrowLeft');
  await runToTick(page, 33);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.down('ArrowUp');
  await runToTick(page, 110);
  const { recording } = readDocument((await savedReplay(page)).link, [model]);
  expect(recording.inputs.filter(({ input }) => input.fire).map(({ tick }) => tick)).toEqual([0]);
  const run = Run.from(model.game, recording);
  run.seek(run.length);
  expect(run.state.shooters[0].feet).toBe(320);
});

test('three people and a bot take the four lanes of a match', async ({ page }) => {
  await page.goto('./#/play/bubble-trouble/free-for-all?seed=1');
  await page.getByLabel('Three players').check();
  await page.getByRole('button', { name: 'Start' }).click();
  await expectPhase(page, 'playing');
  for (const key of ['KeyJ', 'Numpad0']) await page.keyboard.down(key);
  await runToTick(page, 150);
  await expect(page.getByRole('listitem', { name: 'Blue bot' })).toBeVisible();
  await expectAccessible(page);
  const { inputs } = readDocument((await savedReplay(page)).link, [model]).recording;
  expect(inputs[0].input).toMatchObject({ move: 0, move2: 0, move3: 1, fire4: 0 });
  expect(inputs.some(({ input }) => input.move4 || input.fire4)).toBe(true);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a thumb slides from walking to climbing', async ({ page }) => {
    await page.goto('./#/play/bubble-trouble/treehouse');
    await page.getByRole('button', { name: 'Start' }).tap();
    const { x, y, width, height } = await page.getByRole('button', { name: 'Move or climb' }).boundingBox();
    const thumb = await touchScreen(page);
    await thumb.start({ id: 0, x: x + 0.15 * width, y: y + 0.5 * height });
    await runToTick(page, 28);
    await thumb.move({ id: 0, x: x + 0.5 * width, y: y + 0.1 * height });
    await page.locator('.bubble-rocker[data-side=up]').waitFor();
    await runToTick(page, 100);
    await thumb.end();
    const run = Run.from(model.game, readDocument((await savedReplay(page)).link, [model]).recording);
    run.seek(run.length);
    expect(run.state.shooters[0].feet).toBe(320);
  });

  test('two thumbs move and fire at once, and win', async ({ page }) => {
    await page.goto('./#/play/bubble-trouble/first-pop');
    await page.getByRole('button', { name: 'Start' }).tap();
    const rocker = await page.getByRole('button', { name: 'Move left or right' }).boundingBox();
    const trigger = await page.getByRole('button', { name: 'Fire' }).boundingBox();
    await expectAccessible(page);
    const screen = await touchScreen(page);
    const run = solve(model.game, levelOf('first-pop'), model.bot);
    expect(run.recording().inputs.some(({ input }) => input.move && input.fire)).toBe(true);

    let down = [];
    await perform(page, run, async ({ move, fire }) => {
      const thumbs = [
        move && { id: 0, x: rocker.x + rocker.width * (0.5 + move / 4), y: rocker.y + 40 },
        fire && { id: 1, x: trigger.x + 40, y: trigger.y + 40 },
      ].filter(Boolean);
      const among = (fingers) => (finger) => fingers.some(({ id }) => id === finger.id);
      const lifted = down.filter((finger) => !among(thumbs)(finger));
      if (lifted.length > 0) await screen.end(...lifted);
      if (thumbs.some(among(down))) await screen.move(...thumbs.filter(among(down)));
      if (!thumbs.every(among(down))) await screen.start(...thumbs);
      down = thumbs;
      // A finger's move reaches the page on a later frame, so each thumb is waited for.
      await page
        .locator(`.bubble-rocker${['[data-side=left]', ':not([data-side])', '[data-side=right]'][move + 1]}`)
        .waitFor();
      await expect(page.locator('.bubble-fire[data-held]')).toHaveCount(fire);
    });
    await expectPhase(page, 'won');
  });
});
