import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';

let body = '';

/** For a browser whose locale is `es`: it gets the pseudo-language in place of Spanish, and notes what canvases say. */
export async function usePseudoLanguage(context) {
  // In a process of its own, since Playwright cannot import the levels.
  body ||= execFileSync(process.execPath, ['--import', 'tsx', 'tools/words/print-pseudo.ts']).toString();
  await context.route('**/languages/es.json*', (route) =>
    route.fulfill({ contentType: 'application/json', body }),
  );
  await context.addInitScript(() => {
    window.drawnTexts = new Set();
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { fillText } = prototype;
      prototype.fillText = function (text, ...place) {
        window.drawnTexts.add(text);
        return fillText.call(this, text, ...place);
      };
    }
  });
}

/** The same in every language: our name, formats, keys, units, and what Intl writes for dates and lists. */
const UNTRANSLATED =
  /\b(?:Orbicade|JSON|CSV|PNG|Esc|Tab|Alt|Ctrl|Cmd|min|rad|ene|feb|mar|abr|may|jun|jul|ago|sept|oct|nov|dic|enero|febrero|marzo|abril|mayo|junio|julio|agosto|septiembre|octubre|noviembre|diciembre|lunes|martes|miércoles|jueves|viernes|sábado|domingo|lun|mié|jue|vie|sáb|dom)\b/gi;

function textsOnScreen() {
  const texts = [document.title, ...window.drawnTexts];
  window.drawnTexts.clear();
  const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (walker.currentNode.parentElement.closest('*:not(svg *, svg)').translate)
      texts.push(walker.currentNode.data);
  for (const name of ['aria-label', 'aria-description', 'aria-valuetext', 'alt', 'placeholder', 'title'])
    for (const element of document.querySelectorAll(`#app [${name}]`))
      if (element.translate !== false) texts.push(element.getAttribute(name));
  return texts;
}

/** Text that sticks out of the screen or of its button, that a box hides for good, or whose words are broken up. */
function cutTexts() {
  const SLACK_PX = 2;
  const cut = document.documentElement.scrollWidth > screen.width ? ['(the page scrolls sideways)'] : [];
  const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (walker.nextNode()) {
    const { parentElement: parent, data } = walker.currentNode;
    if (
      !/[^\x20-\xa0]{2}/.test(data) ||
      !parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    )
      continue;
    range.selectNodeContents(walker.currentNode);
    const text = range.getBoundingClientRect();
    const passes = (box) => text.left < box.left - SLACK_PX || text.right > box.right + SLACK_PX;
    let isCut = text.width > 0 && passes({ left: 0, right: screen.width });
    let scrollsDown = false;
    for (let element = parent; text.width > 0 && element.id !== 'app'; element = element.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      // Either it is for screen readers alone, or it can be scrolled into view.
      if ((box.width <= 1 && overflowX !== 'visible') || /auto|scroll/.test(overflowX)) {
        isCut = box.width > 1 && (box.left < -SLACK_PX || box.right > screen.width + SLACK_PX);
        break;
      }
      scrollsDown ||= /auto|scroll/.test(overflowY);
      const isBelow =
        !scrollsDown && overflowY !== 'visible' && (text.top + text.bottom * 3) / 4 > box.bottom;
      if (isBelow || (passes(box) && (overflowX !== 'visible' || element.matches('button, .button')))) {
        isCut = true;
        break;
      }
      if (position === 'fixed') break;
    }
    const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size;
    const isSqueezed = lines > data.trim().split(/[\s-]+/).length + 1;
    if (isCut || isSqueezed) cut.push(data);
  }
  return cut;
}

/** `typed` matches what the test itself wrote, such as a student's name. */
export async function wordFaults(page, typed = /$^/g) {
  const leftOut = (await page.evaluate(textsOnScreen)).filter((text) =>
    /[a-z]{3}/i.test(text.replace(typed, ' ').replace(UNTRANSLATED, ' ')),
  );
  const cutOff = await page.evaluate(cutTexts);
  return [
    ...new Set([...leftOut.map((text) => `left out: ${text}`), ...cutOff.map((text) => `cut off: ${text}`)]),
  ];
}

/** Waits for what slides or fades in. A fault is soft, so that one run lists every screen's. */
export async function expectWholeWords(page, screen, typed?) {
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    return document.fonts.ready;
  });
  expect.soft(await wordFaults(page, typed), screen).toEqual([]);
}

/** Finds a control by its English: `page.getByRole('button', { name: pseudoOf('Retry') })`. */
export { pseudoOf } from '../../tools/words/pseudo.ts';

export const PSEUDO_PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  locale: 'es',
};
