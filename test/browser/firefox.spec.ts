import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../tools/browser.ts';

const executablePath =
  process.env.FIREFOX_PATH ??
  findProgram(['firefox-esr', 'firefox'], ['/Applications/Firefox.app/Contents/MacOS/firefox']);
const extraPrefsFirefox = {
  'toolkit.telemetry.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'network.dns.disablePrefetch': true,
  'network.dns.forceResolve': '127.0.0.1',
  'network.trr.mode': 5,
};

test('each game plays in Firefox', async ({ baseURL }) => {
  test.skip(!executablePath && !process.env.CI, 'Firefox is not installed');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox,
    timeout: 90_000,
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    for (const id of ['space-junk/classic-mode', 'toshi-bird/challenge', 'bubble-trouble/classic']) {
      await page.goto(`${baseURL}#/play/${id}`);
      await page.waitForSelector('[data-phase=briefing] .primary');
      while (await page.$('[data-phase=briefing]')) await page.keyboard.press(' ');
      await page.keyboard.press('ArrowUp');
      await page.waitForFunction(
        () => Number(document.querySelector('[data-phase=playing]')?.dataset.tick) > 20,
      );
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
