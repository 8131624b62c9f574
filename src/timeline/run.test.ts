import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playRandomly, toy, toyLevel, toyRun, work } from '../../test/toy-game.ts';
import { cloneState } from '../core/state.ts';
import { Run } from './run.ts';
import { SNAPSHOT_CAP_BYTES, Snapshots } from './snapshots.ts';
import { solve } from './solve.ts';
import { verify } from './verify.ts';

const { game } = toy;
const MEGABYTE = 1024 * 1024;

function ticksSpentOn(action) {
  const before = work.ticks;
  action();
  return work.ticks - before;
}

describe('seeking', () => {
  it('equals straight playback, in any order of jumps and steps', () => {
    const recording = toyRun(500).recording();
    const straight = Run.from(game, recording);
    const hashes = [straight.result().hash];
    while (straight.tick < 500) {
      straight.replayTick();
      hashes.push(straight.result().hash);
    }
    const move = fc.oneof(fc.integer({ min: -500, max: 500 }), fc.integer({ min: -4, max: 2 }));
    fc.assert(
      fc.property(fc.array(move, { maxLength: 40, size: 'max' }), (moves) => {
        const run = Run.from(game, recording);
        for (const by of moves) {
          const wanted = Math.max(0, Math.min(500, run.tick + by));
          run.seek(run.tick + by);
          expect([run.tick, run.result().hash]).toEqual([wanted, hashes[wanted]]);
        }
      }),
    );
  });

  it('runs under 30 ticks to reach any tick of a loaded ten-minute run', () => {
    const run = toyRun(36_000);
    for (let tick = 17; tick < 36_000; tick += 997)
      expect(ticksSpentOn(() => run.seek(tick))).toBeLessThan(30);
    run.seek(36_000);
    expect(run.earliestQuickTick).toBe(0);
  });

  it('rewinds a tick at a time for less than a tick of work each', () => {
    const run = toyRun(600);
    const spent = ticksSpentOn(() => {
      while (run.tick > 0) run.seek(run.tick - 1);
    });
    expect(spent).toBeLessThan(600);
  });

  it('keeps a recent window quick when states are large, and the rest reachable', () => {
    const run = toyRun(3000, { ballastBytes: 1_200_000 });
    const earliest = run.earliestQuickTick;
    expect(earliest).toBeGreaterThan(0);
    expect(run.tick - earliest).toBeGreaterThanOrEqual(400);
    while (run.tick > earliest) expect(ticksSpentOn(() => run.seek(run.tick - 1))).toBeLessThanOrEqual(20);
    run.seek(123);
    expect(run.result().hash).toBe(toyRun(123).result().hash);
  });

  it('thins snapshots to stay under the memory cap', () => {
    const snapshots = new Snapshots();
    const state = new Uint8Array(4 * MEGABYTE);
    for (let tick = 0; tick < 400; tick++) {
      snapshots.offer(tick, state);
      expect(snapshots.bytes).toBeLessThanOrEqual(SNAPSHOT_CAP_BYTES);
    }
    expect(snapshots.latestUpTo(0).tick).toBe(0);
    expect(snapshots.latestUpTo(399).tick).toBe(396);
  });

  it("adopts another run's snapshots, except those past a point where it has branched", () => {
    const played = toyRun(300);
    const [viewer, branched] = [Run.from(game, played.recording()), Run.from(game, played.recording())];
    playRandomly(branched, 10, 9);
    for (const run of [viewer, branched]) run.adoptSnapshots(structuredClone(played.keptSnapshots()));
    expect(ticksSpentOn(() => viewer.seek(300))).toBe(0);
    expect(viewer.result()).toEqual(played.result());
    playRandomly(branched, 100, 9).seek(95);
    expect(verify(game, branched.recording()).mismatch).toBeUndefined();
  });

  it('resumes from a copy of the last state without running, and ignores a wrong copy', () => {
    const played = toyRun(200);
    for (const [state, ticks] of [
      [cloneState(played.state), 0],
      [toyRun(199).state, 200],
    ]) {
      const run = Run.from(game, played.recording(), state);
      expect(ticksSpentOn(() => run.seek(200))).toBe(ticks);
      expect(run.result()).toEqual(played.result());
    }
  });
});

describe('verify', () => {
  const won = () => solve(game, toyLevel({ finish: 100 }), () => () => ({ push: 1 })).recording();

  it('reproduces a run that was rewound and played on, which is marked as assisted', () => {
    const rewinds = fc.array(fc.tuple(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 90 })), {
      minLength: 1,
    });
    fc.assert(
      fc.property(rewinds, (steps) => {
        const run = toyRun(100);
        for (const [back, on] of steps) {
          for (let i = 0; i < back; i++) run.seek(run.tick - 1);
          playRandomly(run, on, back);
        }
        expect(verify(game, run.recording())).toEqual({ result: run.result() });
        expect(run.provenance.assisted).toBe(true);
      }),
    );
  });

  it.each([
    ['score', (r) => r.result.score++, /result\.score is recorded as \d+ but re-runs as/],
    ['seed', (r) => r.seed++, /result\.hash/],
    ['level', (r) => Object.assign(r.level, { finish: 50 }), /result\.ticks/],
    ['input', (r) => Object.assign(r.inputs[0], { tick: 1 }), /result\.hash/],
    ['length', (r) => r.result.ticks++, /result\.ticks/],
    ['ending', (r) => r.inputs.push({ tick: r.result.ticks, input: { push: 0, aim: 0 } }), /input at tick/],
  ])('explains an altered %s', (_what, alter, message) => {
    const recording = won();
    expect(verify(game, recording).mismatch).toBeUndefined();
    alter(recording);
    expect(verify(game, recording).mismatch).toMatch(message);
  });

  it('never re-runs a recording made under other rules', () => {
    const recording = { ...won(), rulesVersion: 2 };
    expect(verify(game, recording)).toEqual({ mismatch: expect.stringMatching(/rulesVersion 2/) });
    expect(() => Run.from(game, recording)).toThrow(/rulesVersion 2/);
  });

  it('reproduces, from JSON, a run whose level held −0', () => {
    const recording = toyRun(5, { things: [{ kind: 'gem', x: -0 }] }).recording();
    expect(verify(game, JSON.parse(JSON.stringify(recording))).mismatch).toBeUndefined();
  });
});
