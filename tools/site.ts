import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { CHROMIUM } from './browser.ts';

export type OpenPage = (options?: BrowserContextOptions) => Promise<Page>;

/** Serves the built site and runs `visit` with a browser on it. Each page is a first visit, and closes the one before. */
export async function withSite<Result>(visit: (open: OpenPage) => Promise<Result>): Promise<Result> {
  const { preview } = await import('vite');
  const server = await preview({ logLevel: 'silent', base: '/', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(CHROMIUM);
  let page: Page | undefined;
  try {
    return await visit(async (options) => {
      await page?.close();
      page = await browser.newPage({
        baseURL: server.resolvedUrls?.local[0],
        serviceWorkers: 'block',
        viewport: { width: 1280, height: 720 },
        ...options,
      });
      // tsx wraps the functions that are sent to the page in this helper.
      await page.addInitScript('window.__name = (named) => named');
      return page;
    });
  } finally {
    await browser.close();
    await server.close();
  }
}

export function startLevel(page: Page, id: string): Promise<void> {
  return startAt(page, `#/play/${id}`);
}

/** Opens the address of a level and presses Space through its briefing. */
export async function startAt(page: Page, fragment: string): Promise<void> {
  await page.goto(`./${fragment}`);
  await page.locator('[data-phase=briefing]').waitFor();
  while (await page.locator('[data-phase=briefing]').count()) await page.keyboard.press('Space');
}
