import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { createRandom, nextRandom, randomIndex } from '../../src/core/random.ts';
import { PING_MS } from '../../src/live/client.ts';
import {
  type ClientMessage,
  encodeMessage,
  MESSAGE_TYPE,
  type RoundStart,
  type ServerMessage,
} from '../../src/live/protocol.ts';
import { BEAT_MS, beatsAt, COUNTDOWN_MS, REPORT_BEATS } from '../../src/live/timing.ts';
import { CHROMIUM } from '../../tools/browser.ts';
import { Network, randomHands } from '../../tools/live-network.ts';
import { LivePlayer, openSocket } from '../../tools/live-player.ts';
import { startLevel } from '../../tools/site.ts';
import { startSlowProxy } from '../../tools/slow-proxy.ts';
import { startServer, type TestServer } from '../../tools/test-server.ts';
import { atMost, figure, mean, median, type Row, type Section } from '../measure.ts';

const LEVEL = 'bubble-trouble/panic';
const SECONDS = 12;
const ROOMS = 200;
/** IP and TCP, with timestamps. */
const HEADER_BYTES = 52;

const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];

function shown(rows: Row[]): Row[] {
  for (const { measure, result, detail = '' } of rows) console.error(`${measure}: ${result} ${detail}`);
  return rows;
}

/** Four on the simulated network, who each change direction or fire about four times a second. */
function corrections(seed: number): Row[] {
  const [drawn, guessed]: number[][] = [[], []];
  const totals = { seconds: 0, rollbacks: 0, beats: 0 };
  for (let game = 0; game < 5; game++) {
    const network = new Network(seed + game, LEVEL);
    const [page] = [0, 1, 2, 3].map(() => network.join({ upMs: 60, downMs: 60, jitterMs: 30 }));
    network.startRound();
    let before: { x: number; beat: number; move: number } | undefined;
    page.onFrame = ({ players, rollback: { present }, setup }) => {
      const { x, move } = (present.state as { shooters: { x: number; move: number }[] }).shooters[1];
      const stride = (setup.level as unknown as { walkSpeed: number }).walkSpeed / 60;
      if (before && move !== before.move)
        guessed.push(Math.abs(x - before.x - before.move * stride * (present.beat - before.beat)));
      if (players[1].correction > 0.5) drawn.push(players[1].correction);
      before = { x, move, beat: present.beat };
    };
    const endMs = network.nowMs + 30_000;
    totals.seconds += network.runUntil(() => !network.room.round || network.nowMs > endMs, Infinity) / 1000;
    totals.rollbacks += page.play.rollback.counts.rollbacks;
    totals.beats += page.play.rollback.counts.beatsRunAgain;
  }
  const sizes = (px: number[]): string =>
    `median ${figure(median(px))} px, 99th percentile ${figure(percentile(px, 0.99))} px`;
  return [
    {
      measure: 'Live, four at 150 ms: rollbacks',
      result: `${figure(totals.rollbacks / totals.seconds)} a second`,
      detail: `${figure(totals.beats / totals.rollbacks)} ticks each`,
    },
    {
      measure: 'Live, four at 150 ms: a friend is corrected in the game',
      result: `${figure(guessed.length / totals.seconds)} a second`,
      detail: sizes(guessed),
    },
    {
      measure: 'Live, four at 150 ms: a friend is corrected on screen',
      result: `${figure(drawn.length / totals.seconds)} a second`,
      detail: `${sizes(drawn)}; a player is 30 px wide`,
    },
  ];
}

/** The mean processor time of all of a page's script for each frame, while each of these sets of keys is played. */
async function scriptMs(page: Page, keySets: string[][]): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')
      ?.value ?? 0;
  const before = await spent();
  const frames = await page.evaluate(
    async ({ keySets, seconds }) => {
      const press = (code: string, isDown: boolean): unknown =>
        dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code }));
      const hands = setInterval(() => {
        for (const keys of keySets) press(keys[Math.floor(Math.random() * keys.length)], Math.random() < 0.5);
      }, 125);
      let count = 0;
      for (
        const end = performance.now() + 1000 * seconds;
        performance.now() < end && document.querySelector('[data-phase=playing]');
        count++
      )
        await new Promise(requestAnimationFrame);
      clearInterval(hands);
      return count;
    },
    { keySets, seconds: SECONDS },
  );
  return (1000 * ((await spent()) - before)) / frames;
}

async function inABrowser(server: TestServer, seed: number): Promise<Row[]> {
  const [proxy, ownProxy] = await Promise.all([0, 1].map(() => startSlowProxy([server.url])));
  const browser = await chromium.launch(CHROMIUM);
  const keySets = [
    ['KeyA', 'KeyD', 'Space'],
    ['ArrowLeft', 'ArrowRight', 'Enter'],
    ['KeyG', 'KeyJ', 'KeyK'],
    ['Numpad4', 'Numpad6', 'Numpad0'],
  ];
  const [local, live]: number[][] = [[], []];
  const traffic = { up: 0, down: 0, packetsUp: 0, packetsDown: 0, seconds: 0 };
  try {
    const page = await browser.newPage({ baseURL: ownProxy.url, serviceWorkers: 'block' });
    await page.addInitScript('window.__name = (named) => named');
    for (let turn = 0; turn < 3; turn++) {
      await startLevel(page, `${LEVEL}?options=four&seed=${seed + turn}`);
      local.push(await scriptMs(page, keySets));
      await page.goto(`./#/room/new/${LEVEL}`);
      const code = (await page.locator('.room-code').textContent()) ?? '';
      const friends = await Promise.all([1, 2, 3].map(() => LivePlayer.enter(proxy.url, { code })));
      for (const [index, friend] of friends.entries()) {
        friend.hands = randomHands(createRandom(seed + index));
        friend.send({ type: 'ready', ready: true });
      }
      await page.keyboard.press('Space');
      await page.locator('[data-phase=playing]:not([data-tick="0"])').waitFor();
      const [before, startMs] = [{ ...ownProxy.bytes }, performance.now()];
      live.push(await scriptMs(page, keySets.slice(0, 1)));
      for (const name of ['up', 'down', 'packetsUp', 'packetsDown'] as const)
        traffic[name] += ownProxy.bytes[name] - before[name];
      traffic.seconds += (performance.now() - startMs) / 1000;
      for (const friend of friends) friend.close();
    }
  } finally {
    await Promise.all([browser.close(), proxy.stop(), ownProxy.stop()]);
  }
  const rate = (way: string, bytes: number, packets: number): Row => ({
    measure: `Live, four at 150 ms: ${way} by one player`,
    ...atMost(bytes / traffic.seconds / 1000, 3, ' KB/s'),
    detail: `${figure((bytes + packets * HEADER_BYTES) / traffic.seconds / 1000)} KB/s with TCP and IP headers`,
  });
  return [
    {
      measure: 'Live, four at 150 ms: script time a frame, over local play’s',
      ...atMost(median(live) / median(local), 1.5, '×'),
      detail: `${figure(median(live))} ms and ${figure(median(local))} ms`,
    },
    rate('sent', traffic.up, traffic.packetsUp),
    rate('received', traffic.down, traffic.packetsDown),
  ];
}

/** Linux counts it in hundredths of a second. */
function cpuSecondsOf({ process: { pid } }: TestServer): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) / 100;
}

/** Players who send what real ones do but run no game, so that one process can be 800 of them. */
async function manyRooms(server: TestServer, seed: number): Promise<Row[]> {
  const random = createRandom(seed);
  const lateMs: number[] = [];
  const steps: (() => void)[] = [];
  const closes: (() => void)[] = [];
  let [offsetMs, bestTripMs, beatsFixed, reports] = [0, Infinity, 0, 0];
  for (let room = 0; room < ROOMS; room++) {
    let code: string | undefined;
    for (let seat = 0; seat < 4; seat++) {
      const socket = await openSocket(server.url, code ? { code } : { level: LEVEL });
      const send = (message: ClientMessage): void => socket.sendBytes(MESSAGE_TYPE, encodeMessage(message));
      let start: RoundStart | undefined;
      let [fixed, sentBeat, pingedAt, seats] = [0, -Infinity, 0, [[0, 0, 0]]];
      let isReady = false;
      code = socket.roomId;
      socket.onMessage(MESSAGE_TYPE, (message: ServerMessage) => {
        const now = performance.now();
        if (message.type === 'pong' && now - message.sent < bestTripMs)
          [bestTripMs, offsetMs] = [now - message.sent, message.now - (now + message.sent) / 2];
        if (message.type === 'lobby' && start && message.lobby.round === undefined)
          [start, isReady] = [undefined, false];
        if (message.type === 'round') [start, fixed, sentBeat] = [message, 0, -Infinity];
        if (message.type !== 'beats' || !start || seat > 0) return;
        beatsFixed += message.fixed - fixed;
        fixed = message.fixed;
        lateMs.push((beatsAt(now + offsetMs, start.startsAt) - fixed) * BEAT_MS);
      });
      steps.push(() => {
        const now = performance.now();
        if (now - pingedAt > PING_MS) pingedAt = now;
        if (now === pingedAt) send({ type: 'ping', sent: now, ping: 0 });
        if (!isReady) send({ type: 'ready', ready: true });
        isReady = true;
        const beat = start ? Math.floor(beatsAt(now + offsetMs, start.startsAt)) : -1;
        const isChange = nextRandom(random) < 4 / 60;
        if (beat < 0 || beat <= sentBeat || (!isChange && beat < sentBeat + REPORT_BEATS)) return;
        if (isChange) seats = [[randomIndex(random, 3) - 1, 0, randomIndex(random, 2)]];
        sentBeat = beat;
        reports++;
        send({ type: 'input', round: start?.round ?? 0, beat, seats });
      });
      closes.push(() => socket.connection.close());
    }
  }
  const timer = setInterval(() => {
    for (const step of steps) step();
  }, BEAT_MS);
  await sleep(COUNTDOWN_MS + 4000);
  const [cpuBefore, startMs] = [cpuSecondsOf(server), performance.now()];
  [lateMs.length, beatsFixed, reports] = [0, 0, 0];
  await sleep(1000 * SECONDS);
  const [cpu, seconds] = [cpuSecondsOf(server) - cpuBefore, (performance.now() - startMs) / 1000];
  clearInterval(timer);
  for (const close of closes) close();
  return [
    {
      measure: `Live, ${ROOMS} rooms of four: share of one core`,
      ...atMost((100 * cpu) / seconds, 100, '%'),
      detail: `${figure(beatsFixed / seconds / ROOMS)} ticks a second in each room, and ${figure(reports / seconds / ROOMS / 4)} reports from each player`,
    },
    {
      measure: `Live, ${ROOMS} rooms of four: a tick is confirmed after, 99th percentile`,
      ...atMost(percentile(lateMs, 0.99), 150, ' ms'),
      detail: `mean ${figure(mean(lateMs))} ms; players report every ${figure(REPORT_BEATS * BEAT_MS)} ms`,
    },
  ];
}

export const measure: Section = async (seed) => {
  const rows = shown(corrections(seed));
  for (const part of [inABrowser, ...(process.platform === 'linux' ? [manyRooms] : [])]) {
    const server = await startServer();
    rows.push(...shown(await part(server, seed).finally(() => server.stop())));
  }
  return rows;
};
