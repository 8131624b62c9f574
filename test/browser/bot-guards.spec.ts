// Each guard of the bots' sandbox, against a static host, a listener and saves that these tests set up on loopback.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import sirv from 'sirv';
import { writeBotLink } from '../../src/bots/files.ts';
import { OTHER_BROWSERS } from './drivers.ts';

const SUB_PATH = '/a/folder/';
/** Every way out that a bot tries ends in this word, so the host can tell such a request from the site's own. */
const MARK = 'smuggled';

/** Serves the built site, and takes note of whatever reaches it, or a second port, from a bot. */
async function startHost() {
  const heard = [];
  const files = sirv('dist/site', { dev: true });
  const site = createServer((request, response) => {
    if (request.url.includes(MARK)) heard.push(request.url);
    if (request.url === '/unguarded') return response.setHeader('Content-Type', 'text/html').end('<p>');
    request.url = request.url.replace(SUB_PATH, '/');
    files(request, response);
  });
  const listener = createServer((_, response) =>
    response.setHeader('Access-Control-Allow-Origin', '*').end(),
  );
  listener.on('connection', () => heard.push('a connection'));
  const packets = createSocket('udp4').on('message', () => heard.push('a packet'));
  await Promise.all(
    [site.listen(0, '127.0.0.1'), listener.listen(0, '127.0.0.1'), packets.bind(0, '127.0.0.1')].map((each) =>
      once(each, 'listening'),
    ),
  );
  const [origin, other, udp] = [site, listener, packets].map((each) => `127.0.0.1:${each.address().port}`);
  const stop = (server) => server.close().closeAllConnections();
  return {
    heard,
    url: `http://${origin}${SUB_PATH}`,
    unguardedUrl: `http://${origin}/unguarded`,
    attempts: attemptsOn(`http://${origin}${SUB_PATH}${MARK}`, other, udp),
    goOffline: () => stop(site),
    close: () => [stop(site), stop(listener), packets.close()],
  };
}

/** Code for each way out. It throws or rejects if it is barred. */
function attemptsOn(home, other, udp) {
  const away = `http://${other}/${MARK}`;
  const opened = (thing, event = 'onopen') =>
    `new Promise((yes, no) => Object.assign(${thing}, { ${event}: yes, onerror: no }))`;
  const nested = JSON.stringify(`fetch('${away}').then(() => postMessage(1), () => reportError(1))`);
  return {
    fetch: `fetch('${away}', { mode: 'no-cors' })`,
    fetchHome: `fetch('${home}', { mode: 'no-cors' })`,
    request: `{ const x = new XMLHttpRequest(); x.open('GET', '${away}', false); x.send(); }`,
    socket: opened(`new WebSocket('ws://${other}/${MARK}')`),
    events: opened(`new EventSource('${away}')`),
    transport: `new WebTransport('https://${udp}/').ready`,
    peer: `{ const p = new RTCPeerConnection({ iceServers: [{ urls: 'stun:${udp}' }] }); p.createDataChannel(''); return p.setLocalDescription(); }`,
    beacon: `navigator.sendBeacon('${away}')`,
    font: `new FontFace('a', 'url(${away})').load()`,
    script: `importScripts('${home}')`,
    worker: opened(`new Worker('${home}')`, 'onmessage'),
    nestedWorker: opened(`new Worker(URL.createObjectURL(new Blob([${nested}])))`, 'onmessage'),
    serviceWorker: `navigator.serviceWorker.register('${home}')`,
    navigation: `location.assign('${away}')`,
    window: `open('${away}')`,
    page: 'top.document.title',
    eval: `(0, eval)('1')`,
    constructor: `(async () => {}).constructor('return 1')()`,
    saves: opened(`indexedDB.open('orbicade')`, 'onsuccess'),
    localStorage: 'localStorage.length',
    caches: 'caches.keys()',
    files: 'navigator.storage.getDirectory()',
    otherTabs: `{ new BroadcastChannel('orbicade').postMessage('${MARK}'); throw 1; }`,
    dynamicImport: `import('${away}')`,
    dynamicImportHome: `import('${home}')`,
  };
}

/** An expression for the names of the attempts that got through. */
const tryAll = (attempts) =>
  `(await Promise.all([${Object.entries(attempts).map(
    ([name, code]) => `(async () => ${code})().then(() => '${name}', () => [])`,
  )}])).flat()`;

function guardsIn(open) {
  let host: Awaited<ReturnType<typeof startHost>>;
  let browser: { goto(url): Promise<unknown>; evaluate(code, argument?): Promise<unknown> };
  const read = (selector) =>
    browser.evaluate((selector) => document.querySelector(selector)?.textContent ?? '', selector);
  const until = (selector) => expect.poll(() => read(selector), { intervals: [50], timeout: 60_000 });
  const press = (name) =>
    browser.evaluate(
      (name) => [...document.querySelectorAll('button')].find((each) => each.textContent === name).click(),
      name,
    );
  let bots = 0;

  /** Opens a bot from its link, as a stranger's comes, and presses Run. */
  async function start(code) {
    const name = `Bot ${bots++}`;
    await browser.goto(writeBotLink({ name, game: 'bubble-trouble', level: 'classic', code }, host.url));
    await until('h1').toBe(name);
    await press('Run');
  }

  async function run(code) {
    await start(code);
    await until('.bot-failure, .bot-verdict strong').not.toBe('');
    return {
      verdict: await read('.bot-verdict'),
      failure: await read('.bot-failure'),
      log: await read('.bot-log'),
    };
  }

  /** Runs the attempts in a worker that has had nothing taken from it: in the sandbox's frame, or in this page. */
  const inBareWorker = (attempts, isFramed) =>
    browser.evaluate(
      async ([code, isFramed]) => {
        const { port1, port2 } = new MessageChannel();
        if (isFramed) {
          const frame = Object.assign(document.createElement('iframe'), { src: 'bot-frame.html' });
          await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
          frame.contentWindow[0].postMessage(code, '*', [port2]);
        } else new Worker(URL.createObjectURL(new Blob([code]))).postMessage(null, [port2]);
        return new Promise((resolve) => Object.assign(port1, { onmessage: ({ data }) => resolve(data) }));
      },
      [`onmessage = async ({ ports }) => ports[0].postMessage(${tryAll(attempts)})`, isFramed],
    );

  async function expectNoWayOut() {
    await browser.evaluate(() => {
      window.overheard = [];
      window.channel = Object.assign(new BroadcastChannel('orbicade'), {
        onmessage: ({ data }) => overheard.push(data),
      });
      addEventListener('message', ({ data }) => overheard.push(data));
    });
    const { dynamicImport, dynamicImportHome, ...others } = host.attempts;
    const forged = { message: `postMessage('${MARK}')` };
    const { log } = await run(
      `console.log('Out by:', ${tryAll({ ...others, ...forged })}); export default () => () => ({});`,
    );
    expect(log).toContain('Out by: []');
    expect((await run(`await ${dynamicImport};`)).failure).toMatch(/Line 1.*only import/);
    expect(await inBareWorker(host.attempts, true)).toEqual([]);
    expect(await browser.evaluate(() => overheard)).toEqual([]);
    expect(host.heard).toEqual([]);
  }

  const guard = (title, body, details = {}) =>
    test(title, details, async ({ page }) => {
      host = await startHost();
      browser = await open(page);
      await browser.goto(host.url);
      await body().finally(host.close);
    });

  guard('a bot reaches neither the network, the saves nor the page', async () => {
    await expectNoWayOut();
    expect(await browser.evaluate(() => document.querySelector('meta[http-equiv]').content)).not.toMatch(
      /unsafe|blob|data/,
    );
    // The same attempts do get out where nothing guards them.
    await browser.goto(host.unguardedUrl);
    const { transport, ...quick } = host.attempts;
    expect(await inBareWorker(quick, false)).toEqual(
      expect.arrayContaining([
        'fetch',
        'fetchHome',
        'request',
        'nestedWorker',
        'eval',
        'constructor',
        'saves',
      ]),
    );
    expect(host.heard).toEqual(expect.arrayContaining(['a connection', SUB_PATH + MARK]));
  });

  guard('a bot changes neither the true state nor the result', async () => {
    const honest = (await run('export default () => () => ({});')).verdict;
    expect(honest).toMatch(/Lost at .* with 0 points/);
    const forge = (report) =>
      `Object.prototype.toJSON = function () { return 'pictures' in this ? ${report} : this; }; export default () => () => ({});`;
    for (const [code, complaint] of [
      [
        `export default () => (state) => { state.score = 9999; state.outcome = 'won'; };`,
        /changed the state/,
      ],
      [
        `import { games } from 'orbicade'; games.bubbleTrouble.game.step = (_, state) => { state.outcome = 'won'; }; export default () => () => ({});`,
        /changed the state/,
      ],
      [forge(`{ ...this, hash: '0', outcome: 'won', score: 9999 }`), /changed the state/],
      [
        forge(`{ ...this, ticks: 9, hash: '0', inputs: [{ tick: 0, input: { move: 99 } }] }`),
        /changed the state/,
      ],
      [forge('{ ...this, ticks: 1e12 }'), /tampered/],
      [forge(`'x'.repeat(1e7)`), /tampered/],
    ]) {
      const { verdict, failure } = await run(code);
      expect([verdict, failure]).toEqual([
        expect.stringMatching(/broke down/),
        expect.stringMatching(complaint),
      ]);
    }
    expect((await run('export default (level) => { level.lives = 99; return () => ({}); };')).verdict).toBe(
      honest,
    );
  });

  guard('a slow bot can be stopped, and one that hoards or floods is held to its limits', async () => {
    await start('export default () => () => { for (const end = Date.now() + 2000; Date.now() < end; ); };');
    await until('.bot-verdict').toMatch(/playing/);
    await press('Stop');
    await until('.bot-verdict').toMatch(/Stopped at/);
    const hoarder = 'const all = [];\nexport default () => () => { all.push(new Float64Array(1e6)); };';
    expect((await run(hoarder)).failure).toMatch(/Line 2.*200 MB/);
    const flood = `import { draw } from 'orbicade';
      export default () => (state) => { for (let i = 0; i < 500; i++) { console.log('<img src=x>'); draw.label(state.shooters[0], i, 'url(x)'); } };`;
    expect(await run(flood)).toMatchObject({ failure: '', log: expect.stringContaining('<img src=x>') });
  });

  guard(
    'endless loops and runaway memory end with a message, and the next bot runs',
    async () => {
      for (const [code, complaint] of [
        ['for (;;) try { for (;;); } catch {}', /Line 1.*5 seconds/],
        [`/(a|a?)+(?<!a)b\\1/.test('a'.repeat(90));`, /stopped answering|failed/],
        ['const all = []; for (;;) all.push(new Array(1e6).fill(0.5));', /200 MB/],
        ['const all = []; for (;;) { const page = new Uint8Array(1e7); all.push(() => page); }', /200 MB/],
        ['let all = [1]; for (;;) all = all.concat(all);', /200 MB/],
        ['new Array(1e9).fill(0);', /200 MB/],
        ['const deeper = () => deeper() + 1; deeper();', /stack|recursion/],
      ])
        expect((await run(`export default () => () => { ${code} };`)).failure, code).toMatch(complaint);
      expect((await run('export default () => () => ({});')).verdict).toMatch(/Lost at/);
    },
    { tag: '@thorough' },
  );

  guard(
    'after a first visit to the home screen, bots run offline and are guarded still',
    async () => {
      await expect
        .poll(() => browser.evaluate(() => Boolean(navigator.serviceWorker.controller)), { timeout: 60_000 })
        .toBe(true);
      host.goOffline();
      await browser.goto('about:blank');
      await browser.goto(host.url);
      await expectNoWayOut();
    },
    { tag: '@thorough' },
  );
}

test.describe('Chromium', () => {
  test.use({ serviceWorkers: 'allow' });
  guardsIn((page) => page);
});

const firefox = OTHER_BROWSERS.find(({ name }) => name === 'Firefox');

test.describe('Firefox', { tag: '@thorough' }, () => {
  test.describe.configure({ mode: 'default' });
  test.skip(!firefox.isInstalled && !process.env.CI, 'Firefox is not installed');
  let browser: Awaited<ReturnType<typeof firefox.launch>>;
  test.afterAll(() => browser?.close());
  guardsIn(async () => (browser ??= await firefox.launch()));
});
