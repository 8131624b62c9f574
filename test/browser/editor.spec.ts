import { readFileSync } from 'node:fs';
import {
  button,
  dragMouse,
  entry,
  expectSelected,
  fieldPoint,
  fillIn,
  newLevel,
  numberIn,
  placePiece,
  shared,
} from './editing.ts';
import { expect, expectAccessible, expectPhase, startLevel, test, touchScreen } from './harness.ts';

// Nothing here depends on idle animation, and a still field is far cheaper to paint.
test.use({ viewport: { width: 1024, height: 600 }, contextOptions: { reducedMotion: 'reduce' } });

const AWKWARD_NAME = `=1+1 <img src=x onerror="boom()"> 'a' "b" 🚀`;
const cards = (page) => page.locator('.my-level a:not([inert]) strong');
const toMyLevels = (page) => page.getByRole('link', { name: 'My levels' }).click();

/** One piece that makes a level which is won at once, or by one press of Space. */
const RECIPES = [
  {
    game: 'Space Junk',
    piece: 'Unobtainium',
    fields: { x: '-70,5', y: '-1.9e2', 'Velocity x': '0', 'Velocity y': '0' },
  },
  {
    game: 'Toshi Bird',
    piece: 'Ring',
    fields: { x: '350,5', y: '4e2' },
    replacesTarget: true,
    fires: true,
  },
  {
    game: 'Bubble Trouble',
    piece: 'Bubble',
    fields: { x: '320,5', y: '2e2', 'Velocity x': '0', Radius: '10' },
    fires: true,
  },
];

for (const { game, piece, fields, replacesTarget, fires } of RECIPES) {
  test(`${game}: a level is built, survives a reload, is won, and opens elsewhere with its proof`, async ({
    page,
    browser,
  }) => {
    await newLevel(page, game);
    await placePiece(page, piece, 0.7, 0.3);
    await fillIn(page, fields);
    if (replacesTarget) {
      await button(page, /^Next object/).click();
      await page.keyboard.press('Delete');
    }
    await button(page, 'Level').click();
    await fillIn(page, { Name: AWKWARD_NAME, Hint: 'Typed a moment before the reload' });
    await entry(page, 'Seed').fill('1,500');
    await page.reload();

    await expect(page.getByRole('heading', { level: 1 })).toHaveText(AWKWARD_NAME);
    await expect(button(page, 'Share')).toBeDisabled();
    await button(page, 'Show').click();
    await expect(entry(page, 'Seed')).toBeFocused();
    await expect(entry(page, 'Seed')).toHaveValue('1,500');
    await expect(entry(page, 'Seed')).toHaveAccessibleDescription(/^Could mean 1500 or 1.5/);
    await entry(page, 'Seed').fill('1500');
    await page.keyboard.press('Escape');

    await page.keyboard.press('t');
    await expectPhase(page, 'playing');
    if (fires) await page.keyboard.press('Space');
    await expectPhase(page, 'won');
    await page.keyboard.press('t');
    await toMyLevels(page);
    await cards(page).click();
    const { link, json } = await shared(page);
    const { proof, ...level } = json;
    expect(level).toMatchObject({ name: AWKWARD_NAME, hint: 'Typed a moment before the reload', seed: 1500 });
    expect(JSON.stringify(level)).toContain(`"x":${fields.x.replace(',', '.')},"y":${Number(fields.y)}`);
    expect(proof.result.outcome).toBe('won');

    // A change to the rules makes the win no proof.
    await button(page, 'Level').click();
    await entry(page, 'Seed').fill('7');
    await button(page, 'Share').click();
    await expect(page.getByText('Win your level first, or let the bot')).toBeVisible();
    await page.goto('about:blank');

    const friend = await browser.newPage({
      viewport: page.viewportSize(),
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
    });
    await friend.goto(link);
    await expect(friend.getByRole('heading', { level: 1 })).toHaveText(AWKWARD_NAME);
    await expect(button(friend, /author/)).toBeVisible();
    await expect(friend.locator('img')).toHaveCount(0);
    await friend.keyboard.press('Space');
    await friend.keyboard.press('Escape');
    await button(friend, 'Remix').click();
    await expect(friend.locator('.editor')).toBeVisible();
    expect((await shared(friend)).json).toEqual(level);
    await friend.close();
  });
}

test('the mouse moves, resizes, selects several, duplicates, snaps and undoes', async ({ page }) => {
  await newLevel(page, 'Bubble Trouble');
  const first = await placePiece(page, 'Bubble', 0.3, 0.3);
  const second = await fieldPoint(page, 0.7, 0.3);
  const firstX = await numberIn(page, 'x');
  const piece = await button(page, 'Steel').boundingBox();
  await dragMouse(page, { x: piece.x + 20, y: piece.y + 20 }, second);
  await expectSelected(page, 'Steel');
  const scale = (second.x - first.x) / ((await numberIn(page, 'x')) + 40 - firstX);

  const corner = { x: second.x + 40 * scale, y: second.y + 10 * scale };
  await dragMouse(page, corner, { x: corner.x + 30 * scale, y: corner.y + 40 * scale });
  expect(Math.abs((await numberIn(page, 'Width')) - 110)).toBeLessThanOrEqual(1);
  expect(Math.abs((await numberIn(page, 'Height')) - 60)).toBeLessThanOrEqual(1);

  await page.keyboard.down('Shift');
  await dragMouse(page, await fieldPoint(page, 0.1, 0.1), await fieldPoint(page, 0.95, 0.6));
  await page.keyboard.up('Shift');
  await expectSelected(page, '2 objects');
  await expect(entry(page, 'x')).toHaveAttribute('placeholder', 'Mixed');
  await entry(page, 'y').fill('123');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+z');
  await dragMouse(page, first, { x: first.x + 50 * scale, y: first.y });
  await page.keyboard.press('Control+d');
  const { bubbles, blocks } = (await shared(page)).json;
  expect([bubbles.length, blocks.length, bubbles[0].y === 123]).toEqual([2, 2, false]);
  expect(Math.abs(bubbles[0].x - firstX - 50)).toBeLessThanOrEqual(1);

  for (const _ of ['duplicate', 'drag']) await button(page, /^Undo/).click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('g');
  await dragMouse(page, first, { x: first.x + 37, y: first.y + 53 });
  expect([(await numberIn(page, 'x')) % 20, (await numberIn(page, 'y')) % 20]).toEqual([0, 0]);
  await expectAccessible(page);
});

test('the keyboard alone places, moves and shapes things, in stages with their own notes', async ({
  page,
}) => {
  await newLevel(page, 'Toshi Bird');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, 'Planet').press('Enter');
  const [x, radius] = [await numberIn(page, 'x'), await numberIn(page, 'Radius')];
  await press('Shift+ArrowRight', 'ArrowRight', 'h', 'Shift+ArrowLeft');
  expect([await numberIn(page, 'x'), await numberIn(page, 'Radius')]).toEqual([x + 11, radius + 10]);
  await press('Control+c');
  await button(page, 'Stage').press('Enter');
  await button(page, 'Add a stage').press('Enter');
  await press('Control+v');
  await button(page, 'Note').press('Enter');
  await entry(page, 'Text').fill('<b>Aim</b> high');
  await expect(page.locator('.note.shown:not(.prompt)')).toHaveText('<b>Aim</b> high');
  await press('Escape', 'Shift+N');
  await expectSelected(page, 'Toshi');
  await press('t');
  await expect(page.getByText('Trying stage 2 alone')).toBeVisible();
  await expect(page.locator('.note.shown:not(.prompt)')).toHaveText('<b>Aim</b> high');
  await press('t');
  await button(page, 'Stage').press('Enter');
  await button(page, 'Move this stage earlier').press('Enter');
  const { stages, notes } = (await shared(page)).json;
  expect(stages.map(({ bodies }) => bodies.map((body) => body.radius))).toEqual([
    [radius + 10],
    [radius + 10],
  ]);
  expect(notes).toMatchObject([{ text: '<b>Aim</b> high', stage: 0 }]);
});

test('a setting deep in a section is found by a word, and a search hides no fault', async ({ page }) => {
  await newLevel(page, 'Space Junk');
  await button(page, 'Level').click();
  const search = page.getByRole('searchbox', { name: 'Find a setting' });
  await search.fill('Health ship');
  await expect(page.locator('.editor-panel label')).toHaveText(['Ship › Health']);
  await entry(page, 'Ship › Health').fill('0');
  await search.fill('timeLimit');
  await page.getByRole('textbox', { name: /^Time limit/ }).fill('90');
  await button(page, 'Show').click();
  await expect(entry(page, 'Health')).toBeFocused();
  await entry(page, 'Health').fill('40');
  expect((await shared(page)).json).toMatchObject({ ship: { health: 40 }, timeLimit: 90 });
});

test('the bot asks for a goal, wins as proof for every copy, or says that it found no win', async ({
  page,
}) => {
  await newLevel(page, 'Bubble Trouble');
  await button(page, 'Can it be won?').click();
  await expect(page.getByRole('dialog')).toContainText('Add a bubble');
  await button(page, 'Close').click();
  await placePiece(page, 'Bubble', 0.3, 0.3);
  await entry(page, 'Radius').fill('20');
  await button(page, 'Can it be won?').click();
  await expect(page.getByText(/^It can be won/)).toBeVisible();
  await expect(page.getByRole('slider', { name: 'Time' })).toBeVisible();
  await page.keyboard.press('t');
  await toMyLevels(page);
  await button(page, /^Duplicate My/).click();
  await page.getByRole('link', { name: /level 2/ }).click();
  expect((await shared(page)).json.proof).toMatchObject({
    maker: { kind: 'bot' },
    result: { outcome: 'won' },
  });
  await button(page, /^Previous object/).click();
  await entry(page, 'Radius').fill('150');
  await button(page, 'Level').click();
  await fillIn(page, { 'Time limit': '1', Lives: '1' });
  await button(page, 'Can it be won?').click();
  await expect(page.getByRole('dialog')).toContainText('Your level may still be possible');
});

test('My levels: a remix is one copy, and renaming, copying, deleting and files lose nothing', async ({
  page,
}) => {
  await startLevel(page, 'bubble-trouble/classic');
  await page.keyboard.press('Escape');
  await button(page, 'Remix').click();
  await expect(page.locator('.editor')).toBeVisible();
  await page.reload();
  await page.goBack();
  await page.goForward();
  const { json, link } = await shared(page);
  await toMyLevels(page);
  await expect(cards(page)).toHaveText([json.name]);

  await button(page, /^Rename/).click();
  await page.keyboard.insertText(AWKWARD_NAME);
  await page.keyboard.press('Enter');
  await button(page, `Duplicate ${AWKWARD_NAME}`).click();
  await expect(cards(page)).toHaveText([`${AWKWARD_NAME} 2`, AWKWARD_NAME]);
  await button(page, `Delete ${AWKWARD_NAME} 2`).dblclick({ delay: 80 });
  await expect(button(page, /^Undo deleting/)).toBeFocused();
  await expect(cards(page)).toHaveText([AWKWARD_NAME]);
  await page.keyboard.press('Enter');
  await expect(cards(page)).toHaveCount(2);
  await expect(page.locator('.my-level a').first()).toBeFocused();

  const download = page.waitForEvent('download');
  await button(page, `Save ${AWKWARD_NAME} as a file`).click();
  const text = readFileSync(await (await download).path(), 'utf8');
  expect(JSON.parse(text)).toEqual({ ...json, name: AWKWARD_NAME });
  const importText = async (content) => {
    const chooser = page.waitForEvent('filechooser');
    await button(page, 'Add a file').click();
    await (await chooser).setFiles({
      name: 'mine.json',
      mimeType: 'application/json',
      buffer: Buffer.from(content),
    });
  };
  await importText(text.replace('"gravity"', '"gravty"'));
  await expect(page.getByRole('alert')).toHaveText(
    'mine.json: gravty is not a known field. Did you mean "gravity"?',
  );
  await importText(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await expect(cards(page)).toHaveCount(3);
  await expect(page.locator('img')).toHaveCount(0);
  await expectAccessible(page);

  const before = await cards(page).allTextContents();
  await page.goto(link);
  await expectPhase(page, 'briefing');
  await page.goBack();
  await expect(cards(page)).toHaveText(before);
});

test('Back leaves a trial with undo intact, and asks before it restores a deleted level', async ({
  page,
}) => {
  await newLevel(page, 'Bubble Trouble');
  await placePiece(page, 'Bubble', 0.3, 0.3);
  for (const key of 'ttt') await page.keyboard.press(key);
  await expectPhase(page, 'playing');
  await page.waitForFunction(() => history.state.playing);
  await page.goBack();
  await expect(button(page, /^Undo/)).toBeEnabled();
  await page.goForward();
  await expectPhase(page, 'playing');
  await button(page, /^Edit/).first().click();
  await toMyLevels(page);

  await button(page, /^Delete My/).click();
  await page.goBack();
  await expect(page.getByText('is deleted')).toBeVisible();
  await page.goForward();
  await page.getByText('Deleted in the last 30 days (1)').click();
  await button(page, /^Restore/).press('Enter');
  await expect(page.locator('.my-level a')).toBeFocused();
  await button(page, /^Delete My/).click();
  await page.goBack();
  await button(page, 'Restore').click();
  await expect(page.locator('.editor-field')).toBeFocused();
  await button(page, /^Undo/).press('Enter');
  await expect(page.locator('.editor-field')).toBeFocused();
  await page.goBack();
  await expect(cards(page)).toHaveCount(1);
});

test('a list adds in place and keeps the focus, and what a smaller field leaves out is shown', async ({
  page,
}) => {
  await newLevel(page, 'Bubble Trouble');
  await placePiece(page, 'Bubble', 0.9, 0.3);
  await button(page, 'Level').click();
  await page.getByText('Blocks (0)').click();
  await button(page, 'Add').click();
  await expect(page.getByText('1. Steel')).toBeVisible();
  expect(await numberIn(page, 'x')).toBeGreaterThan(200);
  await button(page, 'Remove: 1. Steel').press('Enter');
  await expect(button(page, 'Add')).toBeFocused();

  await entry(page, 'Width').fill('400');
  await expect(page.locator('.editor-status')).toContainText('Bubble › x is outside the field.');
  await expect(button(page, 'Share')).toBeEnabled();
  await expectAccessible(page);
  await button(page, 'Show').click();
  await expectSelected(page, 'Bubble');
  await expect(entry(page, 'x')).toBeFocused();
  await button(page, 'Delete (Del)').press('Enter');
  await expect(page.locator('.editor-field')).toBeFocused();
  await expect(page.locator('.editor-status')).toBeEmpty();
});

test('a change that a reload cuts off before it is stored is not lost', async ({ page }) => {
  await newLevel(page, 'Bubble Trouble');
  await button(page, 'Level').click();
  await entry(page, 'Name').fill('Stored');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  // From here on no timer runs and the database takes nothing, as in a page that is closing.
  await page.evaluate(() => {
    window.setTimeout = () => 1;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The page is closing.', 'InvalidStateError');
    };
  });
  await entry(page, 'Name').fill('Cut off');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cut off');
});

test('two tabs that edit one level each keep their own version', async ({ page, context }) => {
  await newLevel(page, 'Bubble Trouble');
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Level').click();
  await entry(other, 'Name').fill('Second tab');
  await expect(other.getByText('Saved', { exact: true })).toBeVisible();
  await other.close();
  await button(page, 'Level').click();
  await entry(page, 'Name').fill('First tab');
  await expect(page.getByText('Both versions are in My levels')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('First tab');
  await toMyLevels(page);
  await expect(cards(page)).toHaveText(['First tab', 'Second tab']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  /** Controls that are smaller than a fingertip, or lie under something else once scrolled to. */
  const awkwardControls = (page) =>
    page.evaluate(() =>
      [...document.querySelectorAll('button, a, select, textarea, summary, input:not([type=checkbox])')]
        .filter((control) => control.checkVisibility())
        .filter((control) => {
          if (control.closest('.editor-tab, .editor-palette'))
            control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
          const { x, y, width, height } = control.getBoundingClientRect();
          const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          return !isOnTop || Math.min(control.offsetWidth, control.offsetHeight) < 44;
        })
        .map((control) => control.outerHTML.slice(0, 120)),
    );

  test('Toshi’s field stands upright, one mouth of a wormhole moves alone, and 320 px hides nothing', async ({
    page,
  }) => {
    await newLevel(page, 'Toshi Bird');
    const mouth = await placePiece(page, 'Wormhole', 0.5, 0.7);
    const wormhole = async () => (await shared(page)).json.stages[0].wormholes[0];
    const placed = await wormhole();
    await dragMouse(page, mouth, { x: mouth.x + 40, y: mouth.y });
    const dragged = await wormhole();
    expect(dragged).toEqual({ ...placed, y: dragged.y });
    expect(dragged.y).toBeGreaterThan(placed.y);
    await page.keyboard.press('ArrowUp');
    expect((await wormhole()).x).toBeGreaterThan(placed.x);

    await page.setViewportSize({ width: 320, height: 568 });
    await expect(button(page, 'Details')).toBeInViewport({ ratio: 1 });
    expect(await awkwardControls(page)).toEqual([]);
  });

  test('fingers place, drag and pinch, and no panel covers a control', async ({ page }) => {
    await newLevel(page, 'Space Junk');
    const fingers = await touchScreen(page);
    const swipe = async (...pairs) => {
      await fingers.start(...pairs.map(([from], id) => ({ id, ...from })));
      await fingers.move(...pairs.map(([, to], id) => ({ id, ...to })));
      await fingers.end();
    };
    const planet = async () => (await shared(page)).json.bodies.at(-1);
    const [middle, spot] = [await fieldPoint(page, 0.5, 0.5), await fieldPoint(page, 0.7, 0.5)];
    const beside = (point, x, y = 0) => ({ x: point.x + x, y: point.y + y });
    // The tip speaks of the pieces, so it goes when they do.
    for (const visible of [false, true]) {
      await button(page, 'Details').tap();
      await expect(page.getByText('Tap a piece, then the field, to add it.')).toBeVisible({ visible });
    }
    await button(page, 'Planet').tap();
    await page.touchscreen.tap(spot.x, spot.y);
    const placed = await planet();

    // A pinch that begins on the planet doubles the zoom about the sun, and moves nothing.
    const reach = spot.x - middle.x;
    await swipe([spot, beside(spot, reach)], [beside(middle, -reach), beside(middle, -2 * reach)]);
    expect(await planet()).toEqual(placed);
    await swipe([beside(spot, reach, 6), beside(spot, 0, 6)]);
    expect(Math.abs((await planet()).x - placed.x / 2)).toBeLessThan(2);

    for (const size of [page.viewportSize(), { width: 640, height: 360 }]) {
      await page.setViewportSize(size);
      expect(await awkwardControls(page)).toEqual([]);
      await button(page, 'Details').tap();
      await entry(page, 'x').fill('1e9');
      await expect(button(page, 'Show')).toBeVisible();
      expect(await awkwardControls(page)).toEqual([]);
      await button(page, /^Undo/).tap();
      await button(page, 'Details').tap();
    }
    await expectAccessible(page);
  });
});
