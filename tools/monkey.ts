// npm run monkey -- [seed] [moves]
// Clicks, drags and types at random through every screen of the built site, and fails on any error.
import type { Page } from '@playwright/test';
import { createRandom, nextRandom, type Random, randomIndex } from '../src/core/random.ts';
import { catalog } from '../src/games/models.ts';
import { withSite } from './site.ts';

const SIZES = [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
  { width: 740, height: 360 },
];
const KEYS =
  'Space Space Enter Escape Tab ArrowLeft ArrowUp KeyD KeyR KeyZ KeyI KeyT KeyM KeyN Delete Control+KeyZ'.split(
    ' ',
  );
const TEXTS = ['', '0', '-1', '1e9', '2,5', '7', '300', '<b>"=1', '🐦'];
const MOVES_PER_START = 40;

function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[randomIndex(random, items.length)];
}

/** Uses a control chosen by `chance`, as a click or a typed value would. Returns its name. */
function useControl([chance, text]: [number, string]): string {
  const scope = document.querySelector('dialog[open]') ?? document;
  const all = [...scope.querySelectorAll<HTMLElement>('a, button:enabled, summary, input, select, textarea')];
  const shown = all.filter((element) => element.checkVisibility());
  const control = shown[Math.floor(chance * shown.length)];
  if (!control) return 'nothing';
  control.focus();
  if (control instanceof HTMLSelectElement)
    control.selectedIndex = (control.selectedIndex + 1) % control.length;
  else if (control.matches('textarea, input:not([type=checkbox], [type=radio], [type=file])'))
    (control as HTMLInputElement).value = text;
  else control.click();
  if ('value' in control)
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return `${control.ariaLabel ?? control.closest('label')?.textContent ?? control.textContent} (${text})`;
}

async function move(page: Page, random: Random): Promise<string> {
  const kind = nextRandom(random);
  if (kind < 0.5)
    return page.evaluate(useControl, [nextRandom(random), pick(random, TEXTS)] as [number, string]);
  if (kind < 0.78) {
    const key = pick(random, KEYS);
    await page.keyboard.press(key, { delay: randomIndex(random, 150) });
    return key;
  }
  if (kind < 0.97) {
    const { width, height } = page.viewportSize() ?? SIZES[0];
    await page.mouse.move(width * nextRandom(random), height * nextRandom(random));
    await page.mouse.down();
    if (kind < 0.9)
      await page.mouse.move(width * nextRandom(random), height * nextRandom(random), { steps: 3 });
    await page.mouse.up();
    return 'drag';
  }
  await page.setViewportSize(pick(random, SIZES));
  return 'resize';
}

const [seed = 1, moves = 1000] = process.argv.slice(2).map(Number);
const random = createRandom(seed);
const faults = await withSite(async (open) => {
  const page = await open();
  const trail: string[] = [];
  const found: string[] = [];
  const note = (fault: string): number =>
    found.push(`${fault}\n  at ${page.url().slice(0, 90)} after ${trail.slice(-8).join(' → ')}`);
  page.on('pageerror', (error) => note(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && note(message.text()));
  page.on('filechooser', () => {});
  for (let done = 0; done < moves; done++) {
    if (done % MOVES_PER_START === 0) {
      await page.goto(
        `./#/${pick(random, ['', 'edit', 'edit', 'lab', 'lab', ...[1, 2, 3, 4].map(() => `play/${pick(random, catalog).id}`)])}`,
      );
      await page.locator('main').waitFor();
    }
    // A move may reload the page under itself.
    trail.push(await move(page, random).catch(() => 'reload'));
    if (
      !(await page
        .getByRole('dialog', { name: 'Something went wrong' })
        .count()
        .catch(() => 0))
    )
      continue;
    note(await page.getByRole('dialog', { name: 'Something went wrong' }).innerText());
    await page.reload();
  }
  return found;
});
console.log([...faults, `${moves} moves on seed ${seed}: ${faults.length} faults`].join('\n'));
process.exitCode = faults.length > 0 ? 1 : 0;
