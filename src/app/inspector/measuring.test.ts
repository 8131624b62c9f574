import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { loadLevel } from '../../core/catalog.ts';
import { findEntry, findModel } from '../../games/models.ts';
import { totalAccelerations } from '../../physics/integrators/integrator.ts';
import { centreOfMass } from '../../physics/totals.ts';
import { Run } from '../../timeline/run.ts';
import { History } from './history.ts';
import { HistoryKeeper } from './history-keeper.ts';
import { holdings, largestDeparture, unexplained, wholeRecording } from './ledger.ts';
import { accelerationOf } from './readings.ts';
import { fromFrame, kinematicsAt, poseOf, seenFrom, toFrame } from './reference-frame.ts';
import { lastLap, strobes, sweptSectors, trackInFrame, wayAround } from './tracks.ts';

const lab = findModel('lab');
const junk = findModel('space-junk');
const G = 4 * Math.PI ** 2;

const scene = (fields) =>
  v.parse(lab.game.levelSchema, { format: 1, game: 'lab', gravity: G, step: 0.002, ...fields });

/** A planet that starts at the periapsis of an orbit with this axis and eccentricity. */
const ellipse = (a, e, way = 1) =>
  scene({
    bodies: [
      { mass: 1, x: 0, y: 0 },
      { mass: 0, x: a * (1 - e), y: 0, vy: way * Math.sqrt((G * (1 + e)) / (a * (1 - e))) },
    ],
  });

function historyOf(model, run, stride) {
  const history = new History(
    model.game.secondsPerTick(run.level),
    stride,
    model.game.bodies(run.state).count + 50,
  );
  return { history, keeper: new HistoryKeeper(model, run, history) };
}

function watched(model, level, ticks, { stride = 2, input = () => ({}) } = {}) {
  const run = new Run(model.game, level);
  const { history, keeper } = historyOf(model, run, stride);
  const play = (count, choose = input) => {
    for (let i = 0; i < count; i++) {
      run.advance(choose(run.tick));
      keeper.record();
    }
  };
  play(ticks);
  return { run, history, keeper, play };
}

function pastOf({ run, history }) {
  const bodies = run.game.bodies(run.state);
  const time = run.tick * run.game.secondsPerTick(run.level);
  return [...history.before({ ...bodies, time, centre: centreOfMass(bodies) })];
}

describe('measurements of an orbit', () => {
  const orbits = [
    fc.double({ min: 0.6, max: 1.4, noNaN: true }),
    fc.double({ min: 0, max: 0.6, noNaN: true }),
    fc.constantFrom(1, -1),
  ];

  test("a timed lap is Kepler's period, wherever the planet stands", () => {
    fc.assert(
      fc.property(...orbits, fc.double({ min: 1.02, max: 2, noNaN: true }), (a, e, way, laps) => {
        const period = a ** 1.5;
        const past = pastOf(watched(lab, ellipse(a, e, way), Math.ceil((laps * period) / 0.002)));
        expect(lastLap(wayAround(past, 1, [0])).time / period).toBeCloseTo(1, 5);
      }),
      { numRuns: 20 },
    );
  });

  test('there is no period before a whole lap, and there is one at exactly a lap', () => {
    expect(lastLap(wayAround(pastOf(watched(lab, ellipse(1, 0), 125)), 1, [0]))).toEqual({
      share: expect.closeTo(0.25, 9),
    });
    expect(lastLap(wayAround(pastOf(watched(lab, ellipse(1, 0), 500)), 1, [0])).time).toBeCloseTo(1, 8);
  });

  test('an orbit too quick for the samples is not timed wrongly', () => {
    const past = pastOf(watched(lab, ellipse(0.1, 0), 600, { stride: 14 }));
    expect(lastLap(wayAround(past, 1, [0])).time).toBeUndefined();
  });

  test("each sector holds its share of the ellipse's area, and they go round once", () => {
    fc.assert(
      fc.property(...orbits, (a, e, way) => {
        const period = a ** 1.5;
        const past = pastOf(watched(lab, ellipse(a, e, way), Math.ceil((1.55 * period) / 0.002)));
        const whole = sweptSectors([...wayAround(past, 1, [0])], period / 12, 40).filter(
          (sector) => sector.whole,
        );
        expect(whole).toHaveLength(11);
        for (const { area } of whole)
          expect(area / ((Math.PI * a * a * Math.sqrt(1 - e * e)) / 12)).toBeCloseTo(1, 4);
      }),
      { numRuns: 10 },
    );
  });
});

test('strobe dots of a fall lie on ½gt², between samples too', () => {
  const past = pastOf(
    watched(
      lab,
      scene({ gravity: 0, uniformGravityY: 9.81, step: 0.01, bodies: [{ mass: 1, x: 0, y: 0 }] }),
      100,
      { stride: 7 },
    ),
  );
  const poses = past.map((sample) => poseOf({ kind: 'rest' }, sample));
  const dots = [...strobes(trackInFrame(past, poses, 0), 0.2)];
  expect(dots.map(({ y }) => y)).toEqual(
    [1, 0.8, 0.6, 0.4, 0.2, 0].map((t) => expect.closeTo(4.905 * t * t, 10)),
  );
});

describe('frames', () => {
  test('in the frame that turns with a circular pair, both stand still on the x axis', () => {
    const speed = Math.sqrt(3 * G);
    const pair = scene({
      bodies: [
        { mass: 2, x: 5, y: 1, vx: 2 },
        { mass: 1, x: 5, y: 2, vx: 2 + speed },
      ],
    });
    for (const sample of pastOf(watched(lab, pair, 300, { stride: 30 }))) {
      const pose = poseOf({ kind: 'rotating', body: 0, partner: 1 }, sample);
      for (const [index, x] of [-1 / 3, 2 / 3].entries()) {
        const still = {
          x: expect.closeTo(x, 9),
          y: expect.closeTo(0, 9),
          vx: expect.closeTo(0, 8),
          vy: expect.closeTo(0, 8),
        };
        expect(seenFrom(pose, kinematicsAt(sample, index))).toEqual(still);
      }
      expect(fromFrame(pose, toFrame(pose, { x: 3, y: -4 }))).toEqual({
        x: expect.closeTo(3, 12),
        y: expect.closeTo(-4, 12),
      });
    }
  });

  test('a merged body keeps its track, and its frame has no pose once it is gone', () => {
    const crash = scene({
      contact: 'merge',
      bodies: [
        { mass: 1, x: 0, y: 0, radius: 0.3 },
        { mass: 0, x: 1, y: 0 },
      ],
    });
    const past = pastOf(watched(lab, crash, 200));
    const track = trackInFrame(
      past,
      past.map((sample) => poseOf({ kind: 'rest' }, sample)),
      1,
    );
    expect(past[0].count).toBe(1);
    expect(track[0].x).toBeLessThan(0.37);
    expect(track.at(-1)).toMatchObject({ x: 1, time: 0 });
    expect(poseOf({ kind: 'body', body: 1 }, past[0])).toBeUndefined();
  });
});

describe('in Space Junk', () => {
  const level = loadLevel(findEntry('space-junk/classic-mode'), 3);
  const burns = (tick) => ({ burn: tick % 40 === 5 ? 1 + (tick % 7) : 0 });

  test('a history opened late, at any tick, equals one that saw the whole run, and leaves the run as it was', () => {
    const seen = watched(junk, level, 500, { stride: 1, input: burns });
    const run = Run.from(junk.game, seen.run.recording());
    const { history, keeper } = historyOf(junk, run, 1);
    for (const tick of [310, 77, 500]) {
      run.seek(tick);
      seen.run.seek(tick);
      while (keeper.backfill());
      expect(run.result()).toEqual(seen.run.result());
      expect(pastOf({ run, history }).slice(1)).toEqual(pastOf(seen).slice(1));
    }
    expect(run.provenance.assisted).toBe(false);
  });

  test('playing on after a rewind forgets the future that was dropped', () => {
    const rewound = watched(junk, level, 200, { stride: 1, input: burns });
    rewound.run.seek(4);
    rewound.play(1, () => ({}));
    for (let i = 0; i < 150; i++) rewound.run.advance({});
    while (rewound.keeper.backfill());
    expect(pastOf(rewound).slice(1)).toEqual(pastOf(watched(junk, level, 155, { stride: 1 })).slice(1));
  });

  test('the ledger explains all but rounding, and would not without its entries', () => {
    const { run } = watched(junk, level, 400, { input: burns });
    const start = holdings('', junk.game.bodies(junk.game.start(level, 3)));
    const now = holdings('', junk.game.bodies(run.state));
    const zero = expect.closeTo(0, 10);
    expect(unexplained(now, [start, ...junk.ledger(run.state)])).toMatchObject({
      mass: zero,
      momentumX: zero,
      momentumY: zero,
    });
    expect(Math.abs(unexplained(now, [start]).mass)).toBeGreaterThan(1e-4);
  });

  test('a velocity added to everything moves nothing relative to the ship; other inputs do', () => {
    const { run } = watched(junk, level, 200, { input: burns });
    run.seek(20);
    const recording = wholeRecording(run);
    expect([run.tick, recording.result.ticks]).toEqual([20, 200]);
    const endOf = (changes) => {
      const replay = Run.from(junk.game, { ...recording, ...changes });
      replay.seek(200);
      return junk.game.bodies(replay.state);
    };
    expect(largestDeparture(endOf({}), endOf({ level: junk.boost(level, 500, -200) }))).toBeLessThan(1e-6);
    expect(largestDeparture(endOf({}), endOf({ inputs: [] }))).toBeUndefined();
  });
});

test("one body's acceleration is the integrator's", () => {
  for (const slug of ['rutherford-scattering', 'planets', 'projectiles']) {
    const level = loadLevel(findEntry(`lab/${slug}`));
    const bodies = lab.game.bodies(lab.game.start(level, 1));
    const { x, y } = totalAccelerations(bodies, level);
    for (let i = 0; i < bodies.count; i++) {
      const own = accelerationOf(bodies, level, i);
      expect(Math.hypot(own.x - x[i], own.y - y[i])).toBeLessThanOrEqual(1e-12 * Math.hypot(x[i], y[i]));
    }
  }
});
