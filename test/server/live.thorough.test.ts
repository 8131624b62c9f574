import { expect, onTestFinished, test, vi } from 'vitest';
import { askForSeat, LivePlayer } from '../../tools/live-player.ts';
import { skipRedis, startRedis } from '../../tools/services.ts';
import { startServer } from '../../tools/test-server.ts';
import { builtPackage } from '../built-package.ts';

const { cli, write } = builtPackage();
/** With nobody firing, it lasts about a minute. */
const LEVEL = 'bubble-trouble/first-pop';
const until = (isTrue) => vi.waitUntil(isTrue, { timeout: 40_000, interval: 20 });

async function passCheck(...players) {
  const before = players.map(({ client }) => client.play?.checksPassed ?? 0);
  await until(() => players.every(({ client }, i) => client.play?.checksPassed > before[i]));
  for (const { client } of players) expect(client.play.isOutOfStep).toBe(false);
}

test.skipIf(skipRedis)(
  'rooms are joined through any process, and outlive another’s end and Redis’s',
  { timeout: 150_000 },
  async () => {
    write('dist/site/index.html', 'home');
    const redis = await startRedis();
    const [first, second] = await Promise.all(
      [0, 1].map(() => startServer({ cli, words: ['--redis', redis.url] })),
    );
    onTestFinished(async () => {
      await Promise.all([first.stop(), second.stop()]);
      await redis.stop();
    });
    const key = 'the key of the guest';
    const host = await LivePlayer.enter(first.url, { level: LEVEL });
    const guest = await LivePlayer.enter(second.url, { code: host.code }, key);
    // The seat is asked of one process, and the socket reaches the other.
    const doomed = await LivePlayer.enter(second.url, { level: LEVEL }, undefined, first.url);
    for (const player of [host, guest]) {
      player.hands = ({ rollback }) => ({ move2: rollback.present.beat % 40 < 20 ? 1 : -1 });
      player.send({ type: 'ready', ready: true });
    }
    await passCheck(host, guest);
    expect(doomed.client.lobby.members).toHaveLength(1);
    expect(host.client.play.rollback.recording().inputs.some(({ input }) => input.move2)).toBe(true);

    await second.stop('SIGKILL');
    await passCheck(host);
    const back = await LivePlayer.enter(first.url, { code: host.code }, key);
    await passCheck(host, back);
    expect(back.client.play.ownSeats).toEqual([1]);
    expect((await askForSeat(first.url, { code: doomed.code })).status).toBe(404);

    await redis.crash();
    await passCheck(host, back);
    await redis.restart();
    await until(async () => (await askForSeat(first.url, { level: LEVEL })).ok);
    expect(await first.stop()).toBe(0);
    await until(() => host.isClosed && back.isClosed);
  },
);
