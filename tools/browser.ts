import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const CHROMIUM_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((folder) =>
    join(process.env[folder] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

/** The first of these programs that is on PATH, or else the first of `places` that exists. */
export function findProgram(names: string[], places: string[] = []): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return [...names.flatMap((name) => folders.map((folder) => join(folder, name))), ...places].find(
    existsSync,
  );
}

/** Undefined leaves Playwright to use the browser that it installed itself. */
export function findChromium(): string | undefined {
  return process.env.CHROME_PATH ?? findProgram(CHROMIUM_NAMES, CHROMIUM_PLACES);
}

/** Launch options for Playwright. Without a GPU, plain software drawing is far quicker than an emulated one. */
export const CHROMIUM = { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] };

/** For tests. Chromium's headless shell has no window to build for each of them, which halves a short one. */
export const TEST_CHROMIUM = {
  ...CHROMIUM,
  executablePath:
    process.env.CHROME_PATH ?? findProgram(['chromium-headless-shell']) ?? CHROMIUM.executablePath,
};
