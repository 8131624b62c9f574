import { defineConfig } from '@playwright/test';
import { TEST_CHROMIUM } from './tools/browser.ts';

const port = Number(process.env.TEST_PORT ?? 4719);
// The built site is served under a sub-path, so that every test also shows that it works under one.
const baseURL = `http://127.0.0.1:${port}/some/path/`;

export default defineConfig({
  testDir: 'test/browser',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  use: {
    baseURL,
    launchOptions: TEST_CHROMIUM,
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${port} --strictPort --base /some/path/`,
    url: baseURL,
    // Killed outright, Vite leaves its lock behind, and the next run may be refused.
    gracefulShutdown: { signal: 'SIGINT', timeout: 5000 },
  },
});
