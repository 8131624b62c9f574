import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLevel } from '../core/catalog.ts';
import { findEntry } from '../games/models.ts';
import { Run } from '../timeline/run.ts';
import { solve } from '../timeline/solve.ts';
import { Ticker } from './ticker.ts';

const stillClock = () => 0;

test.each(['space-junk/classic-mode', 'toshi-bird/story', 'bubble-trouble/classic'])(
  '%s reaches the same hash in the same time at 30, 60, 144 and uneven frames a second',
  (id) => {
    const entry = findEntry(id);
    const recording = solve(entry.model.game, loadLevel(entry), entry.model.bot, {
      maxTicks: 300,
    }).recording();
    expect(recording.inputs.length).toBeGreaterThan(0);
    for (const frames of [[1 / 30], [1 / 60], [1 / 144], [0.004, 0.051, 0.017, 0.09]]) {
      const run = Run.from(entry.model.game, recording);
      const ticker = new Ticker(stillClock);
      let seconds = 0;
      for (let frame = 0; run.tick < run.length; frame++) {
        seconds += frames[frame % frames.length];
        ticker.run(frames[frame % frames.length], 60, () => {
          run.replayTick();
          return run.tick < run.length;
        });
      }
      expect(run.result()).toEqual(recording.result);
      expect(Math.abs(seconds - run.length / 60)).toBeLessThan(0.1);
    }
  },
);

test('the picture is always as far on as the clock, whatever the frames and the game speed', () => {
  const frames = fc.array(fc.double({ min: 0, max: 0.1, noNaN: true }), { maxLength: 200 });
  fc.assert(
    fc.property(frames, fc.integer({ min: 6, max: 480 }), (lengths, rate) => {
      const ticker = new Ticker(stillClock);
      const ticks = lengths.reduce((sum, seconds) => sum + ticker.run(seconds, rate, () => true), 0);
      expect(ticks - 1 + ticker.fraction).toBeCloseTo(rate * lengths.reduce((a, b) => a + b, 0), 6);
    }),
  );
});

test('a minute in a hidden tab is not caught up on', () => {
  const ticker = new Ticker(stillClock);
  expect(ticker.run(60, 60, () => true)).toBe(6);
  expect(ticker.run(1 / 60, 60, () => true)).toBe(1);
});

test('a slow device runs one tick a frame and builds up no debt', () => {
  let nowMs = 0;
  const ticker = new Ticker(() => nowMs);
  const slowTick = () => {
    nowMs += 50;
    return true;
  };
  for (let frame = 0; frame < 20; frame++) expect(ticker.run(0.05, 60, slowTick)).toBe(1);
  expect(ticker.run(1 / 60, 60, () => true)).toBe(1);
});
