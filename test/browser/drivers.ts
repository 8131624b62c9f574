// Playwright drives only its own builds of Firefox and WebKit. These drive the installed ones, through
// the few calls that the tests need: goto, reload, evaluate, key, clickAt and close.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../tools/browser.ts';

const WINDOW = { width: 1024, height: 640 };

const firefoxPath =
  process.env.FIREFOX_PATH ??
  findProgram(['firefox-esr', 'firefox'], ['/Applications/Firefox.app/Contents/MacOS/firefox']);

async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    defaultViewport: WINDOW,
    timeout: 90_000,
    extraPrefsFirefox: {
      'toolkit.telemetry.enabled': false,
      'datareporting.healthreport.uploadEnabled': false,
      'network.dns.disablePrefetch': true,
      'network.dns.forceResolve': '127.0.0.1',
      'network.trr.mode': 5,
    },
  });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (code, argument) => page.evaluate(code, argument),
    key: (key, isDown) => (isDown ? page.keyboard.down(key) : page.keyboard.up(key)),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const WEBDRIVER_KEYS = { Escape: '\uE00C' };

/** WebKitGTK's MiniBrowser, which needs a display, over the W3C WebDriver protocol. */
async function launchWebKit() {
  const display = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const DISPLAY = `:${String(await once(display.stdout, 'data')).trim()}`;
  const port = await freePort();
  const env = {
    ...process.env,
    DISPLAY,
    GDK_BACKEND: 'x11',
    // Without a GPU, plain software drawing is far quicker than an emulated one.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    // Under C.UTF-8 it gives its language as "C", which is no language tag: the site must cope.
    LC_ALL: 'C.UTF-8',
  };
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
  const stop = () => [driver, display].map((child) => child.kill());
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => call('GET', '/status')).toPass({ timeout: 20_000 });
    const { sessionId, capabilities } = await call('POST', '/session', { capabilities: {} });
    const post = (path, body = {}) => call('POST', `/session/${sessionId}/${path}`, body);
    const act = (type, id, actions) => post('actions', { actions: [{ type, id, actions }] });
    await post('window/rect', WINDOW);
    return {
      version: `WebKitGTK ${capabilities.browserVersion}`,
      goto: (url) => post('url', { url }),
      reload: () => post('refresh'),
      evaluate: (code, argument) =>
        post('execute/sync', { script: `return (${code})(arguments[0])`, args: [argument ?? null] }),
      // The driver holds only one letter down on a keyboard, so each key has its own.
      key: (key, isDown) =>
        act('key', key, [{ type: isDown ? 'keyDown' : 'keyUp', value: WEBDRIVER_KEYS[key] ?? key }]),
      clickAt: ({ x, y }) =>
        act('pointer', 'mouse', [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      close: () => call('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const OTHER_BROWSERS = [
  { name: 'Firefox', isInstalled: Boolean(firefoxPath), launch: launchFirefox },
  {
    name: 'WebKit',
    isInstalled: ['WebKitWebDriver', 'Xvfb'].every((program) => findProgram([program])),
    launch: launchWebKit,
  },
];
