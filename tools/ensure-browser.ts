// Makes sure that the browser tests have a browser, or says how to get one.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './browser.ts';

const hasBrowser = (): boolean => existsSync(findChromium() ?? chromium.executablePath());

if (!hasBrowser() && !process.env.CHROME_PATH) {
  console.error("Found no Chromium or Chrome, so Playwright's own is being installed.");
  spawnSync('npx playwright install chromium', { shell: true, stdio: 'inherit' });
}
if (!hasBrowser()) {
  console.error(`The browser tests need Chromium or Chrome. Install one, and run "npm test" again:
  Debian    sudo apt-get install chromium
  Ubuntu    sudo snap install chromium
  macOS     brew install --cask google-chrome
  Windows   winget install Google.Chrome
Or set CHROME_PATH to the full path of one that you have.`);
  process.exit(1);
}
