import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as plainTest } from '@playwright/test';
import sirv from 'sirv';
import { expect, expectPhase, playRoot, startLevel, test, tickOf } from './harness.ts';

const expectLanguage = (page, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);

test.describe('in a Brazilian browser', () => {
  test.use({ locale: 'pt-BR' });

  test('the page is Portuguese, until a link or Settings says otherwise', async ({ page }) => {
    const downloaded = [];
    page.on('request', (request) =>
      downloaded.push(...(/languages\/(.+)\.json/.exec(request.url())?.slice(1) ?? [])),
    );
    await page.goto('./');
    await page.getByRole('link', { name: 'Jogar', exact: true }).waitFor();
    await expectLanguage(page, 'pt-BR');
    expect(downloaded).toEqual(['pt-BR']);

    await page.goto('./?lang=ES#/settings');
    await page.getByRole('heading', { name: 'Ajustes' }).waitFor();
    await expect(page).toHaveURL('./#/settings');
    await page.reload();
    await page.getByRole('combobox', { name: 'Idioma' }).selectOption('en');
    await page.getByRole('heading', { name: 'Settings' }).waitFor();

    await page.goto('./?lang=klingon#/settings');
    await page.getByRole('heading', { name: 'Settings' }).waitFor();
    await page.goto('./#/play/toshi-bird/puzzle?seed=7&lang=pt');
    await expectLanguage(page, 'pt-BR');
    await expectPhase(page, 'briefing');
    await expect(page).toHaveURL('./#/play/toshi-bird/puzzle?seed=7');
  });

  test('a run comes through a change of language', async ({ page }) => {
    await startLevel(page, 'space-junk/classic-mode');
    await expect.poll(() => tickOf(page)).toBeGreaterThan(20);
    await page.keyboard.press('Escape');
    await expectPhase(page, 'paused');
    const tick = await tickOf(page);
    await page.getByRole('button', { name: 'Configurações' }).click();
    await page.getByRole('combobox', { name: 'Idioma' }).selectOption('es');
    await expectLanguage(page, 'es');
    await expect(playRoot(page)).toHaveAttribute('data-tick', String(tick));
  });
});

plainTest('a player has their own language offline, even after an update', async ({ browser }) => {
  const site = mkdtempSync(join(tmpdir(), 'orbicade-site-'));
  cpSync('dist/site', site, { recursive: true });
  const downloaded = new Set();
  const files = sirv(site, { dev: true });
  const server = createServer((request, response) => {
    if (request.url.includes('languages/')) downloaded.add(request.url.split('?')[0]);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const baseURL = `http://127.0.0.1:${server.address().port}/`;
  const page = await browser.newPage({ baseURL, serviceWorkers: 'allow', locale: 'es-MX' });
  await page.goto('./#/settings');
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  const kept = () =>
    page.evaluate(async () => (await (await caches.open('languages')).keys()).map(({ url }) => url));
  await expect.poll(kept).toHaveLength(1);
  server.closeAllConnections();
  server.close();
  rmSync(site, { recursive: true });
  expect([...downloaded]).toEqual(['/languages/es.json']);

  await page.reload();
  await page.getByRole('combobox', { name: 'Idioma' }).selectOption('pt-BR');
  await page.getByText('Ese idioma necesita internet').waitFor();
  await expect(page.getByRole('combobox', { name: 'Idioma' })).toHaveValue('es');

  // As if the page had been updated since the file was kept.
  await page.evaluate(async () => {
    const cache = await caches.open('languages');
    const [request] = await cache.keys();
    await cache.put('languages/es.json?older', await cache.match(request));
    await cache.delete(request);
  });
  await page.reload();
  await page.getByRole('combobox', { name: 'Idioma' }).selectOption('en');
  await page.getByRole('heading', { name: 'Settings' }).waitFor();
  await page.close();
});
