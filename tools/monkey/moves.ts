// What the monkey can do to a page. No move reads a word, so each works in every language.
import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { nextRandom, type Random, randomIndex } from '../../src/core/random.ts';
import { pick } from './chance.ts';

export const SIZES = [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
  { width: 740, height: 360 },
];
const KEYS =
  'Space Space Enter Escape Tab ArrowLeft ArrowUp KeyD KeyE KeyG KeyR KeyZ KeyI KeyT KeyM KeyN Delete Control+KeyZ'.split(
    ' ',
  );
export const TEXTS = ['', '0', '-1', '1e9', '2,5', '1.234,5', '3 km/s', '7', '300', 'João', '<b>"=1', '🐦'];

/** What it gives to a file picker, whichever kind of file that asks for. */
export const FILES = readdirSync('test/fixtures')
  .filter((name) => /\.(json|csv|txt)$/.test(name))
  .map((name) => `test/fixtures/${name}`);

/** Uses a control chosen by `chance`, as a click or a typed value would. Returns its name. */
function useControl({ chance, text, presses }: { chance: number; text: string; presses: number }): string {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const all = [
    ...scope.querySelectorAll<HTMLElement>(
      'a, button:enabled, summary, input, select, textarea, [contenteditable=true]',
    ),
  ];
  const shown = all.filter((element) => element.checkVisibility());
  // The bright button is the way into most screens, and Back the way out of them.
  const weightOf = (element: Element): number =>
    element.matches('.primary') ? 4 : element.closest('[data-back]') ? 0.2 : 1;
  let left = chance * shown.reduce((sum, element) => sum + weightOf(element), 0);
  const control = shown.find((element) => {
    left -= weightOf(element);
    return left < 0;
  });
  if (!control) return 'nothing';
  const name = `${control.ariaLabel ?? control.closest('label')?.textContent ?? control.textContent}`.slice(
    0,
    40,
  );
  control.focus();
  if (control.isContentEditable) document.execCommand('insertText', false, text);
  else if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
  else if (control.matches('textarea, input:not([type=checkbox], [type=radio], [type=file])'))
    (control as HTMLInputElement).value = text;
  else {
    for (let press = 0; press < presses; press++) control.click();
    return name;
  }
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return `${name} = ${text}`;
}

export interface Hands {
  page: Page;
  random: Random;
  texts: readonly string[];
}

const press =
  (presses: number) =>
  ({ page, random, texts }: Hands): Promise<string> =>
    page.evaluate(useControl, { chance: nextRandom(random), text: pick(random, texts), presses });

async function point({ page, random }: Hands, drags: boolean): Promise<void> {
  const { width, height } = page.viewportSize() ?? SIZES[0];
  await page.mouse.move(width * nextRandom(random), height * nextRandom(random));
  await page.mouse.down();
  if (drags) await page.mouse.move(width * nextRandom(random), height * nextRandom(random), { steps: 3 });
  await page.mouse.up();
}

/** Each has a weight, and may return what it did. */
const MOVES: Record<string, [number, (hands: Hands) => Promise<unknown>]> = {
  control: [48, press(1)],
  'double press': [6, press(2)],
  key: [
    22,
    async ({ page, random }) => {
      const key = pick(random, KEYS);
      await page.keyboard.press(key, { delay: randomIndex(random, 150) });
      return key;
    },
  ],
  drag: [10, (hands) => point(hands, true)],
  click: [6, (hands) => point(hands, false)],
  resize: [2, ({ page, random }) => page.setViewportSize(pick(random, SIZES))],
  reload: [2, ({ page }) => page.reload()],
  back: [2, ({ page }) => page.goBack()],
  'press while offline': [
    2,
    async (hands) => {
      await hands.page.context().setOffline(true);
      return press(1)(hands).finally(() => hands.page.context().setOffline(false));
    },
  ],
};

const LOTS = Object.entries(MOVES).flatMap(([kind, [weight]]) => Array<string>(weight).fill(kind));

export async function move(hands: Hands): Promise<{ kind: string; words: string }> {
  const kind = pick(hands.random, LOTS);
  // A move may reload the page under itself.
  const detail = await MOVES[kind][1](hands).catch(() => undefined);
  return { kind, words: typeof detail === 'string' ? `${kind} ${detail}` : kind };
}
