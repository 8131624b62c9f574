import { writeFragment } from '../../../src/documents/links.ts';
import { startAt } from '../../../tools/site.ts';
import {
  expect,
  expectPhase,
  runFrames,
  runToTick,
  takeOverFrames,
  test,
  tickOf,
  touchScreen,
} from '../harness.ts';
import { expectWholeWords, PSEUDO_PHONE, pseudoOf, usePseudoLanguage } from '../pseudo-language.ts';
import { idleUntilLost } from '../runs.ts';

test.use({ ...PSEUDO_PHONE, contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(async ({ context, page }) => {
  await usePseudoLanguage(context);
  await takeOverFrames(page);
  await page.addInitScript(() => {
    window.cutTexts = new Set();
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      const { a, b, e } = this.getTransform();
      const half = (this.measureText(text).width * Math.hypot(a, b)) / 2;
      const isWord = /\p{L}{2}/u.test(text) && this.canvas.isConnected;
      if (isWord && Math.abs(Math.min(e, this.canvas.width - e)) < half) window.cutTexts.add(text);
      return fillText.call(this, text, ...place);
    };
  });
});

const playOn = async (page, ticks) => runToTick(page, (await tickOf(page)) + ticks);

/** Also that no word crosses the canvas's edge, and that the readings keep clear of the buttons beside them. */
async function expectWholeGame(page, screen) {
  await expectWholeWords(page, screen);
  const cut = await page.evaluate(() => {
    const edge = document.querySelector('.hud-bar')?.getBoundingClientRect().right;
    const beyond = [...document.querySelectorAll('.hud-bar .stat')].filter(
      (stat) => stat.getBoundingClientRect().left + stat.scrollWidth > edge + 2,
    );
    const texts = [...window.cutTexts, ...beyond.map((stat) => stat.textContent)];
    window.cutTexts.clear();
    return texts;
  });
  expect.soft(cut, screen).toEqual([]);
}

async function briefAndStart(page, path, option?) {
  await page.goto(`./#/play/${path}?seed=1`);
  await expectPhase(page, 'briefing');
  if (option) await page.getByLabel(pseudoOf(option)).tap();
  await expectWholeWords(page, `briefing of ${path}`);
  await page.getByRole('button', { name: pseudoOf('Start') }).tap();
  await expectPhase(page, 'playing');
  // Until then the camera followed one player, and left other lanes' names off the screen.
  await page.evaluate(() => window.cutTexts.clear());
}

async function expectWholeResult(page, phase, screen) {
  await expectPhase(page, phase);
  await page.locator('.menu').waitFor();
  await expectWholeGame(page, screen);
}

/** A level of our own reaches in a few ticks what a shipped one takes a whole run for. */
async function startOwn(page, game, fields) {
  await page.goto('./#/about');
  await page.locator('[data-phase]').waitFor({ state: 'detached' });
  await startAt(page, writeFragment({ kind: 'level', level: { format: 1, game, ...fields } }));
}

test.describe('Toshi Bird', () => {
  const stage = { start: { x: 100, y: 360 }, targets: [{ x: 260, y: 360 }] };

  async function miss(page) {
    await page.keyboard.press('Space');
    await playOn(page, 2);
    await page.keyboard.press('KeyX');
    await playOn(page, 36);
  }

  test('briefings, notes and readings', async ({ page }) => {
    for (const slug of ['first-flight', 'story', 'grand-tour', 'the-magpie-king', 'endless']) {
      await briefAndStart(page, `toshi-bird/${slug}`);
      await playOn(page, 2);
      await expectWholeGame(page, slug);
    }
  });

  test('aiming, flying, and the help for one who is stuck', async ({ page }) => {
    const loose = [
      { x: 260, y: 360, snack: true },
      { kind: 'magpie', x: 600, y: 60 },
    ];
    const fort = { start: { x: 60, y: 60 }, targets: [{ x: 1200, y: 60 }], flap: true, minPower: 20, loose };
    await startOwn(page, 'toshi-bird', { missesBeforeMap: 2, stages: [fort] });
    const finger = await touchScreen(page);
    await finger.start({ id: 0, x: 200, y: 300 });
    await playOn(page, 2);
    await finger.move({ id: 0, x: 44, y: 622 });
    await playOn(page, 6);
    await expectWholeGame(page, 'letting go on Toshi');
    await finger.end();
    await playOn(page, 2);
    for (let misses = 0; misses < 3; misses++) await miss(page);
    await page.getByRole('button', { name: pseudoOf('Shot map') }).tap();
    await playOn(page, 4);
    await page.locator('.toshi-key').waitFor();
    await expectWholeGame(page, 'shot map');
  });

  test('endings', async ({ page }) => {
    const snacks = [{ x: 180, y: 360 }];
    const wins = {
      plain: { stages: [{ ...stage, snacks }] },
      story: { story: true, stages: [stage] },
      giant: { stages: [{ ...stage, prize: 'giant-coxinha' }] },
      smashing: { stages: [{ ...stage, loose: [{ x: 900, y: 100 }] }] },
    };
    for (const [name, fields] of Object.entries(wins)) {
      await startOwn(page, 'toshi-bird', fields);
      await page.keyboard.press('Space');
      await playOn(page, 200);
      await expectWholeResult(page, 'won', `${name} win`);
    }
    await startOwn(page, 'toshi-bird', {
      lives: 1,
      endless: true,
      stages: [{ ...stage, targets: [{ x: 900, y: 50 }] }],
    });
    await miss(page);
    await expectWholeResult(page, 'lost', 'out of lives');
  });
});

test.describe('Bubble Trouble', () => {
  test('briefings, notes and readings', async ({ page }) => {
    const levels = [
      ['first-pop'],
      ['classic'],
      ['panic'],
      ['old-hoot', 'Four players'],
      ['free-for-all', 'Two players'],
    ];
    for (const [slug, option] of levels) {
      await briefAndStart(page, `bubble-trouble/${slug}`, option);
      await runFrames(page, 3, 100);
      await expectWholeGame(page, slug);
    }
  });

  test('a pickup, a fallen friend at the wall, and a win', async ({ page }) => {
    await startOwn(page, 'bubble-trouble', {
      players: 2,
      ownLives: true,
      lives: 1,
      startX: 0,
      bubbles: [{ x: 10, y: 420, vx: 0, radius: 6 }],
      pickups: ['shield', 'double'].map((kind) => ({ kind, x: 50, y: 480 })),
    });
    await playOn(page, 60);
    await expect(page.locator('.bubble-players [data-down]')).toHaveCount(1);
    await expectWholeGame(page, 'fallen');
    await startOwn(page, 'bubble-trouble', { bubbles: [{ x: 320, y: 200, vx: 0, radius: 10 }] });
    await page.keyboard.press('Space');
    await playOn(page, 200);
    await expectWholeResult(page, 'won', 'won');
  });

  test('losses, and a match in narrow lanes', async ({ page }) => {
    await startOwn(page, 'bubble-trouble', { seconds: 0.5, rounds: {} });
    await idleUntilLost(page);
    await expectWholeResult(page, 'lost', 'out of time');
    const match = { players: 2, lives: 1, width: 320, graceSeconds: 0, versus: { wins: 1 } };
    await startOwn(page, 'bubble-trouble', { ...match, bubbles: [{ x: 76, y: 440, vx: 0, radius: 10 }] });
    await playOn(page, 40);
    await expectWholeGame(page, 'a round won');
    await playOn(page, 200);
    await expectWholeResult(page, 'won', 'a match won');
  });
});
