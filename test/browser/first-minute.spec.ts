import {
  expect,
  expectAccessible,
  expectPhase,
  PHONE,
  runFrames,
  startLevel,
  takeOverFrames,
  test,
} from './harness.ts';
import { holdKey } from './runs.ts';

const lesson = (page) => page.locator('.lesson');
const button = (page, name) => page.getByRole('button', { name });

test.beforeEach(({ page }) => takeOverFrames(page));

/** What can be read on the screen: the page's visible text, and whatever the next frame writes on the canvas. */
function wordsOnScreen(page) {
  return page.evaluate(async () => {
    const texts = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = (text) => texts.push(text);
    await window.runFrames(1, 16);
    CanvasRenderingContext2D.prototype.fillText = fillText;
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { parentElement, textContent } = walker.currentNode;
      const isSeen =
        parentElement.checkVisibility({ visibilityProperty: true }) &&
        !parentElement.closest('.visually-hidden');
      if (isSeen && getComputedStyle(parentElement).fontSize !== '0px') texts.push(textContent);
    }
    return texts.join(' ').match(/\S+/g);
  });
}

for (const { name, use, coxinha, prompt } of [
  {
    name: 'a laptop',
    use: { viewport: { width: 1280, height: 720 } },
    coxinha: [858, 273],
    prompt: 'Point, then click',
  },
  { name: 'a phone', use: PHONE, coxinha: [141, 267], prompt: 'Drag, then let go' },
]) {
  test.describe(`on ${name}`, () => {
    test.use(use);

    test('a newcomer plays after one press, reads at most 15 words, and wins with the next', async ({
      page,
    }) => {
      await page.goto('./');
      const play = page.getByRole('link', { name: 'Play', exact: true });
      await (use.hasTouch ? play.tap() : play.dblclick());
      await expectPhase(page, 'playing');
      await runFrames(page, 3);
      await expect(lesson(page)).toHaveText(prompt);
      await expect(page.getByText('Coxinha: Brazilian chicken snack')).toBeVisible();
      await expect(page.getByText('Toshi’s lunch floated away!')).toBeVisible();
      expect((await wordsOnScreen(page)).length).toBeLessThanOrEqual(15);
      await expectAccessible(page);
      await (use.hasTouch ? page.touchscreen.tap(...coxinha) : page.mouse.click(...coxinha));
      await runFrames(page, 25, 100);
      await expectPhase(page, 'won');
      const result = page.getByRole('region', { name: 'Result' });
      await expect(result.getByRole('button')).toHaveText([/^Next level/, 'Retry', 'Share', 'More']);
      await button(page, 'More').click();
      await expect(button(page, 'Watch a solution')).toBeVisible();
      await expectAccessible(page);
      await page.goBack();
      await page.getByRole('link', { name: 'Continue' }).click();
      await expect(page.getByRole('heading', { name: 'The Bend', level: 2 })).toBeVisible();
      await expect(page.locator('.legend')).toHaveCount(0);
    });
  });
}

test('a control and a thing are each explained until they are known, and a reload remembers', async ({
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await startLevel(page, 'bubble-trouble/first-pop');
  await runFrames(page, 3);
  await expect(lesson(page)).toHaveText('← → to move');
  await holdKey(page, 'KeyD', 3);
  await runFrames(page, 10, 100);
  await expect(lesson(page)).toHaveText('Space to fire');
  await page.goto('./#/play/bubble-trouble/umbrella');
  await page.reload();
  await expect(page.locator('.legend strong')).toHaveText(['Shield', 'Steel']);
  await page.keyboard.press('Space');
  await runFrames(page, 3);
  await expect(lesson(page)).toHaveText('Space to fire');
  await page.keyboard.press('Escape');
  await page.getByText('What is what').click();
  await expect(page.locator('.legend strong')).toHaveText(['Shield', 'Steel', 'Bubble']);
});

test('High Road’s lesson, done as it says, leads into the ring', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await startLevel(page, 'space-junk/high-road');
  await runFrames(page, 3);
  await expect(lesson(page)).toHaveText('Tap E until the blue line reaches the ring');
  while (!(await page.locator('.lesson.done').count())) {
    await page.keyboard.press('KeyE');
    await runFrames(page, 3, 100);
  }
  await runFrames(page, 160, 100);
  await expect(lesson(page)).toHaveText('Tap Q to drop lower');
  await expect(page.locator('.stat', { hasText: 'Ring' })).toHaveCount(0);
});
