import { describe, expect, test } from 'vitest';
import { Network, troubledGame } from '../../tools/live-network.ts';
import { verify } from '../timeline/verify.ts';
import { BEAT_MS, GUESS_BEATS, REST_BEATS } from './timing.ts';

const GAMES = Number(process.env.LIVE_GAMES ?? 24);
const FIRST_GAME = Number(process.env.LIVE_FIRST_GAME ?? 1);
const FAR = { upMs: 75, downMs: 75, jitterMs: 10 };
/** It has no stages, at whose ends the picture would rightly wait. */
const LONG_LEVEL = 'bubble-trouble/panic';

function playing(conditions = [FAR, FAR], level = LONG_LEVEL, seed = 1) {
  const network = new Network(seed, level);
  const pages = conditions.map((each) => network.join(each));
  network.startRound();
  return { network, pages, round: network.sharedRound };
}

const beatsBehind = (network, page) =>
  (network.nowMs - page.play.start.startsAt) / BEAT_MS - page.play.rollback.present.beat;

/** The longest time for which a page's picture has not moved on, in frames. */
function watchFreezes(page) {
  const seen = { longest: 0 };
  let [lastBeat, frames] = [-1, 0];
  page.onFrame = ({ rollback }) => {
    frames = rollback.present.beat === lastBeat ? frames + 1 : 0;
    lastBeat = rollback.present.beat;
    seen.longest = Math.max(seen.longest, frames);
  };
  return seen;
}

test(`${GAMES} games on a bad network end alike for all, as one replay`, { timeout: GAMES * 5000 }, () => {
  const totals = { ticks: 0, rollbacks: 0, lateChanges: 0, troubles: 0, decided: 0 };
  for (let seed = FIRST_GAME; seed < FIRST_GAME + GAMES; seed++) {
    const { round, pages, troubles } = troubledGame(seed);
    const recording = pages[0].play.rollback.recording();
    for (const { play } of pages) {
      expect(play.rollback.confirmed.checksum(), `game ${seed}`).toBe(round.world.checksum());
      expect(play.isOutOfStep).toBe(false);
      expect(play.rollback.recording().inputs).toEqual(recording.inputs);
      totals.rollbacks += play.rollback.counts.rollbacks;
    }
    expect(recording.inputs.length, `game ${seed}`).toBeGreaterThan(3);
    expect(verify(round.world.setup.model.game, recording)).toEqual({ result: round.result.run });
    totals.ticks += recording.result.ticks;
    totals.lateChanges += round.lateChanges;
    totals.troubles += troubles;
    totals.decided += Number(round.world.isOver);
  }
  if (process.env.LIVE_GAMES) console.info(totals);
  expect(totals.ticks).toBeGreaterThan(GAMES * 400);
  expect(totals.rollbacks).toBeGreaterThan(GAMES * 30);
  expect(totals.lateChanges).toBeGreaterThan(0);
  expect(totals.decided).toBeGreaterThan(0);
});

test('a page shows its own input on the frame that reads it, at any ping', () => {
  const { network, pages } = playing([{ upMs: 300, downMs: 300 }, FAR]);
  const [page] = pages;
  const x = () => page.play.rollback.present.state.shooters[0].x;
  page.hands = () => ({});
  network.run(1000);
  const [before, drawnBefore] = [x(), page.play.places[0].x];
  let hasRead = false;
  page.hands = () => {
    hasRead = true;
    return { move: -1 };
  };
  network.runUntil(() => hasRead);
  expect(x()).toBeLessThan(before);
  expect(page.play.places[0].x).toBeLessThan(drawnBefore);
});

describe('faults that other games have had', () => {
  test('a hidden tab stops nobody, lets go of its keys, and catches up', () => {
    const { network, pages, round } = playing();
    const [hidden, other] = pages;
    hidden.hands = () => ({ move: 1 });
    network.run(500);
    expect(round.world.state.shooters[0].move).toBe(1);
    const freezes = watchFreezes(other);
    hidden.isHidden = true;
    network.run(3000);
    expect(round.world.state.shooters[0].move).toBe(0);
    expect(freezes.longest).toBeLessThanOrEqual(1);
    hidden.isHidden = false;
    network.run(400);
    expect(beatsBehind(network, hidden)).toBeLessThan(2);
    expect(round.world.state.shooters[0].move).toBe(1);
  });

  test('clocks that drift apart are steered, so both sides roll back alike', () => {
    const { network, pages } = playing([0.01, -0.01].map((drift) => ({ ...FAR, drift })));
    const freezes = pages.map(watchFreezes);
    network.run(15_000);
    for (const page of pages) expect(Math.abs(page.client.nowMs - network.nowMs)).toBeLessThan(3 * BEAT_MS);
    const [fast, slow] = pages.map(({ play }) => play.rollback.counts.rollbacks);
    expect(Math.min(fast, slow)).toBeGreaterThan(30);
    expect(Math.max(fast / slow, slow / fast)).toBeLessThan(1.5);
    for (const { longest } of freezes) expect(longest).toBeLessThanOrEqual(1);
  });

  test.each(['stall', 'drop', 'reload'])(
    'past its window of guesses, a page is back soon after a %s',
    (trouble) => {
      const { network, pages, round } = playing();
      const [late, other] = pages;
      network.run(1000);
      const freezes = watchFreezes(other);
      if (trouble === 'stall') late.stall(4010);
      else late.drop();
      network.run(4000);
      expect(late.play.rollback.present.beat - late.play.rollback.confirmed.beat).toBe(GUESS_BEATS);
      if (trouble === 'drop') late.connect();
      if (trouble === 'reload') late.reload();
      late.hands = () => ({ move: -1 });
      const isBack = () =>
        late.play && beatsBehind(network, late) < 2 && round.world.state.shooters[0].move === -1;
      expect(network.runUntil(isBack)).toBeLessThan(1000);
      network.run(2500);
      expect(late.play.checksPassed).toBeGreaterThan(0);
      expect(late.play.isOutOfStep).toBe(false);
      expect(freezes.longest).toBeLessThanOrEqual(1);
    },
  );

  test('a frame between the two messages of a rejoin still has the inputs that it knew', () => {
    const { network, pages } = playing();
    const [page] = pages;
    page.isHidden = true;
    network.run(2500);
    page.client.receive({ type: 'round', ...page.play.start });
    page.play.catchUp();
    expect([page.play.checksPassed, page.play.isOutOfStep]).toEqual([1, false]);
  });

  test('bursts of 150 ms freeze nobody and move no input', () => {
    const { network, pages, round } = playing();
    const freezes = pages.map(watchFreezes);
    for (let burst = 0; burst < 20; burst++) {
      pages[burst % 2].stall(150);
      network.run(370);
    }
    expect(freezes.map(({ longest }) => longest <= 1)).toEqual([true, true]);
    expect(round.lateChanges).toBe(0);
    expect(pages[0].play.rollback.counts.rollbacks).toBeGreaterThan(10);
  });

  test('checksums pass in spite of wrong guesses, and catch a change that no body shows', () => {
    const { network, pages } = playing();
    network.run(4500);
    for (const { play } of pages) expect([play.checksPassed, play.isOutOfStep]).toEqual([2, false]);
    expect(pages[0].play.rollback.counts.rollbacks).toBeGreaterThan(5);
    pages[0].play.rollback.confirmed.state.arrivals++;
    network.run(2500);
    expect(pages.map(({ play }) => play.isOutOfStep)).toEqual([true, false]);
  });

  test('the rest between stages, and a page that pauses, leave the shared clock alone', () => {
    const { network, pages, round } = playing([FAR, FAR], 'bubble-trouble/duel');
    network.runUntil(() => round.world.restBeats > 0, 200_000);
    pages[0].isHidden = true;
    network.run(120);
    pages[0].isHidden = false;
    network.run(REST_BEATS * BEAT_MS + 500);
    for (const page of pages) {
      const { beat, tick } = page.play.rollback.present;
      expect(beat - tick).toBe(REST_BEATS);
      expect(Math.abs(beatsBehind(network, page))).toBeLessThan(2);
    }
  });

  test('the server starts a rematch, for all at once', () => {
    const { network, pages } = playing([{}, { upMs: 300, downMs: 300 }]);
    pages[0].send({ type: 'stop' });
    network.run(1000);
    pages[0].send({ type: 'ready', ready: true });
    network.run(2000);
    expect(pages.map(({ play }) => play.start.round)).toEqual([1, 1]);
    network.startRound();
    network.run(500);
    expect(pages.map(({ play }) => play.start.round)).toEqual([2, 2]);
    for (const page of pages) expect(Math.abs(beatsBehind(network, page))).toBeLessThan(2);
  });
});

describe('what a player sees and hears', () => {
  const countOf = (events, type) => events.filter((event) => event.type === type).length;

  test.each(['panic', 'classic', 'duel'])(
    'each effect comes once, and deaths and the end only when certain (%s)',
    (slug) => {
      const { network, pages, round } = playing([FAR, FAR], `bubble-trouble/${slug}`);
      const [page] = pages;
      const shown = [];
      page.onFrame = ({ rollback: { present, confirmed } }, events) => {
        shown.push(...events);
        const verdictOf = ({ isOver, state }) => [isOver, state.stage, state.roundWinner];
        expect(verdictOf(present)).toEqual(verdictOf(confirmed));
      };
      network.run(40_000);
      page.send({ type: 'stop' });
      for (const each of pages) each.isHidden = each !== page;
      network.runUntil(() => page.client.lobby.last && page.play.isCaughtUp);
      const { game } = round.world.setup.model;
      const { level, inputs, seed: runSeed } = page.play.rollback.recording();
      const [state, truth] = [game.start(level, runSeed), []];
      for (let tick = 0; tick < round.world.tick; tick++)
        game.step(level, state, inputs.findLast((change) => change.tick <= tick)?.input ?? {}, truth);
      expect(page.play.rollback.counts.beatsRunAgain).toBeGreaterThan(1000);
      expect(countOf(truth, 'hurt')).toBeGreaterThan(0);
      for (const type of ['hurt', 'down', 'round', 'clear'])
        expect(countOf(shown, type)).toBe(countOf(truth, type));
      const own = (events) => events.filter(({ type, player }) => type === 'fire' && player === 0).length;
      expect(Math.abs(own(shown) - own(truth))).toBeLessThanOrEqual(2);
      // A guess may show a pop that never comes, but seldom, and none that comes is missed.
      expect(countOf(shown, 'pop')).toBeGreaterThanOrEqual(countOf(truth, 'pop'));
      expect(countOf(shown, 'pop')).toBeLessThanOrEqual(1.1 * countOf(truth, 'pop') + 1);
      expect(page.play.rollback.recording().assisted).toBe(false);
    },
  );

  test('a friend who stops is not seen to run on and slide back', () => {
    const network = new Network(1, LONG_LEVEL);
    const [watcher, friend] = [network.join(FAR), network.join(FAR)];
    const drawn = [];
    watcher.hands = () => ({});
    friend.hands = ({ rollback }) => ({ move2: Number(rollback.present.beat % 40 > 24) });
    watcher.onFrame = ({ places }) => drawn.push(places[1].x);
    network.startRound();
    network.run(3000);
    const steps = drawn.slice(1).map((x, i) => x - drawn[i]);
    const stridePx = watcher.play.setup.level.walkSpeed / 60;
    expect(drawn.at(-1) - drawn[0]).toBeGreaterThan(40 * stridePx);
    expect(Math.min(...steps)).toBeGreaterThan(-0.25 * stridePx);
    expect(Math.max(...steps)).toBeLessThan(1.6 * stridePx);
  });
});
