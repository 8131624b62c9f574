import type { Page } from '@playwright/test';

/** The browser logs each refusal and each lost request, which the monkey causes on purpose. */
const FAILED_REQUEST = /^Failed to load resource|^WebSocket connection to .* failed/;

/** Reports errors, the server's own failures, and any request for another site, which it also stops. */
export async function watchForFaults(
  page: Page,
  siteUrl: string,
  note: (fault: string) => void,
): Promise<void> {
  page.on('pageerror', (error) => note(error.stack || `${error.name}: ${error.message}`));
  page.on(
    'console',
    (message) => message.type() === 'error' && !FAILED_REQUEST.test(message.text()) && note(message.text()),
  );
  page.on(
    'response',
    (response) => response.status() >= 500 && note(`${response.status()} from ${response.url()}`),
  );
  const { origin } = new URL(siteUrl);
  await page.context().route(
    (url) => url.protocol.startsWith('http') && url.origin !== origin,
    (route) => {
      note(`A request for ${route.request().url()}`);
      return route.abort();
    },
  );
}

/** Runs in the page. A crash, or a value that never became words. */
export function faultOnScreen(): { isCrash: boolean; text: string } | undefined {
  const crash = document.querySelector('.crash-reason');
  if (crash) return { isCrash: true, text: `Crashed: ${crash.textContent}` };
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode as Text;
    const isOurs = parentElement?.closest('*:not(svg *, svg)') as HTMLElement | null;
    if (
      isOurs?.translate &&
      !isOurs.closest('code, pre') &&
      /\bundefined\b|\bNaN\b|\[object |, plural,|\0/.test(data)
    )
      return { isCrash: false, text: `On screen: ${data}` };
  }
  return undefined;
}
