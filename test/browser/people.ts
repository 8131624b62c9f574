import { readFileSync } from 'node:fs';
import { test as base } from '@playwright/test';
import { addressOf, routes } from '../../src/api/index.ts';
import { startServer } from '../../tools/test-server.ts';
import { expect, expectPhase, runFrames, takeOverFrames } from './harness.ts';

export const LEVEL = 'toshi-bird/first-flight';

/** The browser logs each refusal and each lost request, which these tests cause on purpose. */
const FAILED_REQUEST = /^Failed to load resource/;

/** A real server, and `person()`, which opens a page on it in a clean profile. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startServer();
    await use(server);
    await server.stop();
  },
  person: async ({ browser, server }, use) => {
    const [contexts, problems] = [[], []];
    await use(async (options = {}) => {
      const context = await browser.newContext({
        baseURL: server.url,
        viewport: { width: 1280, height: 720 },
        // Several games are painted at once, in software.
        deviceScaleFactor: 0.5,
        reducedMotion: 'reduce',
        ...options,
      });
      contexts.push(context);
      context.on('weberror', (error) => problems.push(error.error().stack));
      context.on('console', (message) => {
        if (message.type() === 'error' && !FAILED_REQUEST.test(message.text())) problems.push(message.text());
      });
      await takeOverFrames(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(problems).toEqual([]);
  },
});

export const press = (page, name) =>
  page
    .getByRole('button', { name, exact: true })
    .or(page.getByRole('link', { name, exact: true }))
    .last()
    .click();

export const resultCard = (page) => page.getByRole('region', { name: 'Result' });

/** Every request that a profile makes to the API from now on, as "POST runs". */
export function apiRequests(page) {
  const made = [];
  page.context().on('request', (request) => {
    const [, path] = new URL(request.url()).pathname.split('/api/');
    if (path) made.push(`${request.method()} ${path}`);
  });
  return made;
}

/** Wins the level from its briefing with one click at `x`, `y`. */
export async function winHere(page, [x, y]) {
  await expectPhase(page, 'briefing');
  await page.getByRole('button', { name: /^Start/ }).click();
  await expectPhase(page, 'playing');
  await runFrames(page, 3);
  await page.mouse.click(x, y);
  await runFrames(page, 25, 100);
  await expectPhase(page, 'won');
  await resultCard(page).waitFor();
}

export async function win(page, aim) {
  await page.goto(`./#/play/${LEVEL}`);
  await winHere(page, aim);
}

export async function typeCode(page, code) {
  await page.goto('./');
  await page.getByRole('link', { name: /^Friends/ }).click();
  await page.getByRole('textbox', { name: 'Code' }).fill(code);
  await page.keyboard.press('Enter');
}

export async function giveName(page, name) {
  await expect(page.getByRole('textbox', { name: 'Your name' })).toBeFocused();
  await page.keyboard.insertText(name);
  await page.keyboard.press('Enter');
}

export async function join(page, code, name) {
  await page.goto(`./#/join/${code}`);
  await giveName(page, name);
  await page.waitForURL(/#\/groups\//);
}

/** `kind` is "group" or "class". Resolves on the new group's page. */
export async function start(page, kind, name, myName) {
  await page.goto('./#/friends');
  await page.getByRole('button', { name: `Start a ${kind}` }).click();
  await page.getByRole('textbox', { name: `Name of the ${kind}` }).fill(name);
  await page.getByRole('textbox', { name: 'Your name' }).fill(myName);
  await page.getByRole('button', { name: 'Start', exact: true }).dblclick();
  await page.getByRole('heading', { name, level: 1 }).waitFor();
}

export const codeIn = (place) => place.locator('.big-code').innerText();

/** Somebody with no page, who calls the server's routes by name: `await ask('like', { item, body })`. */
export async function absentPlayer(server) {
  const headers = { 'Content-Type': 'application/json' };
  const ask = async (name, { body = {}, ...params } = {}) => {
    const { method } = routes[name];
    const response = await fetch(server.url + addressOf(routes[name], params), {
      method,
      headers,
      body: method === 'GET' ? undefined : JSON.stringify(body),
    });
    expect(response.ok, name).toBe(true);
    return response.status === 204 ? undefined : response.json();
  };
  headers.Authorization = `Bearer ${(await ask('createPlayer')).token}`;
  return ask;
}

/** `LEVEL` under another name, with its proof. */
export function provedLevel(name) {
  const { format, game, level, ...proof } = JSON.parse(
    readFileSync('src/games/toshi-bird/levels/replays/first-flight.json', 'utf8'),
  );
  return { ...level, name, proof };
}

/** Makes the page's player the one whom `ask` speaks for. */
export async function becomePlayer(page, ask) {
  await page.goto(`./#/join/${(await ask('makeDeviceCode')).code}`);
  await page.locator('.join-card [type=submit]').click();
  await page.waitForURL(/#\/friends/);
}
