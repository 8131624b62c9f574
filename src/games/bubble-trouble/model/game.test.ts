import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import classic from '../levels/classic.json' with { type: 'json' };
import marathon from '../levels/marathon.json' with { type: 'json' };
import panic from '../levels/panic.json' with { type: 'json' };
import { game } from './game.ts';
import { PICKUPS, WEAPONS } from './schema.ts';
import { bystander, scene, still } from './test-scene.ts';

describe('the shooter', () => {
  test('moves and fires at once', () => {
    const { state, run } = scene({ bubbles: [bystander] });
    run(30, { move: -1, fire: 1 });
    expect(state.shooters[0].x).toBeCloseTo(320 - 115);
    expect(state.shots).toHaveLength(1);
  });

  test('loses a life when a contact begins, and none while it lasts', () => {
    const { state, run } = scene({ bubbles: [still(320, 470, 20)] });
    run(600);
    expect(state).toMatchObject({ lives: 2, shooters: [{ touched: true }] });
  });

  test('is not shielded by one bubble from another, except during the grace', () => {
    const livesWith = (x) => {
      const { state, run } = scene({ bubbles: [still(320, 470, 20), still(x, 470, 10, { vx: 100 })] });
      run(200);
      return state.lives;
    };
    expect([livesWith(250), livesWith(50)]).toEqual([2, 1]);
  });

  test('is hit at its outline and no further out', () => {
    const livesAt = (x, y) => {
      const { state, run } = scene({ bubbles: [still(x, y, 10)] });
      run(1);
      return state.lives;
    };
    expect([livesAt(320, 443.9), livesAt(320, 444.1), livesAt(345.1, 480), livesAt(344.9, 480)]).toEqual([
      3, 2, 3, 2,
    ]);
    expect(livesAt(340, 450)).toBe(3);
  });

  test('is carried by a belt and stopped by a low block', () => {
    const blocks = [{ x: 400, y: 480 }];
    const { state, run } = scene({ belts: [{ x: 0, width: 640, speed: 60 }], blocks, bubbles: [bystander] });
    run(30);
    expect(state.shooters[0].x).toBeCloseTo(350);
    run(60, { move: 1 });
    expect(state.shooters[0].x).toBe(385);
  });
});

describe('rounds', () => {
  const round = (first, seed = 1) => scene({ ...marathon, rounds: { first, last: 0 } }, seed);
  const meanSpeed = ({ state }) =>
    state.bubbles.reduce((sum, { vx }) => sum + Math.abs(vx), 0) / state.bubbles.length;

  test.each([1, 2, 3, 4, 5])('level %i has N + 1 bubbles of radius 10·N, half going each way', (n) => {
    const { bubbles, clock } = round(n).state;
    expect(bubbles.map(({ radius }) => radius)).toEqual(Array(n + 1).fill(10 * n));
    expect(bubbles.filter(({ vx }) => vx > 0)).toHaveLength(Math.floor((n + 1) / 2));
    expect(clock).toBe(n === 1 ? 25 : 25 + 15 * n);
  });

  test('speeds are about 90 px/s on level 1 and 135 on level 4, and vary with the seed', () => {
    const overSeeds = (n) =>
      [1, 2, 3, 4, 5, 6, 7, 8].reduce((sum, seed) => sum + meanSpeed(round(n, seed)), 0) / 8;
    expect(Math.abs(overSeeds(1) - 90)).toBeLessThan(5);
    expect(Math.abs(overSeeds(4) - 135)).toBeLessThan(5);
    expect(meanSpeed(round(1, 1))).not.toBe(meanSpeed(round(1, 2)));
  });

  test('every level starts clear of the ceiling, in a colour of its own, and safe for a second', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 998 }), fc.nat(), (n, seed) => {
        const { state, run } = round(n, seed);
        const hue = state.bubbles[0].hue;
        expect(state.bubbles.every(({ y, radius }) => y > radius)).toBe(true);
        expect(hue >= 0 && hue < 360 && hue !== round(n + 1).state.bubbles[0].hue).toBe(true);
        run(60);
        expect(state.lives).toBe(5);
      }),
    );
  });

  test('the clock runs 4% faster on each level, and ends the game', () => {
    const third = round(3);
    third.run(60);
    expect(third.state.clock).toBeCloseTo(70 - 1.08);
    const { state, run } = scene({ seconds: 25, bubbles: [bystander] });
    run(2000);
    expect(state).toMatchObject({ outcome: 'time', tick: 1500 });
  });

  test('clearing removes the bullets and keeps the lives; level 10 ends Classic but not Marathon', () => {
    const cleared = (source) => {
      const { state, run } = scene({ ...source, rounds: { ...source.rounds, first: 10 } });
      run(20, { fire: 1 });
      Object.assign(state, { bubbles: [], lives: 2 });
      run(1);
      return state;
    };
    expect(cleared(classic).outcome).toBe('won');
    expect(cleared(marathon)).toMatchObject({ outcome: 'playing', stage: 1, shots: [], lives: 2 });
  });
});

describe('pickups', () => {
  const given = (kind, fields) => scene({ pickups: [{ kind, x: 320, y: 490 }], ...fields });

  test('a shield takes one hit', () => {
    const { state, run } = given('shield', { bubbles: [still(200, 470, 10, { vx: 100 })] });
    run(120);
    expect(state).toMatchObject({ lives: 3, hitsTaken: 0, shooters: [{ shielded: false }] });
  });

  test.each([
    ['freeze', 0],
    ['slow', 45],
    ['life', 100],
  ])('after %s a bubble covers %i px in a second', (kind, covered) => {
    const { state, run } = given(kind, { bubbles: [still(100, 100, 10, { vx: 100 })] });
    run(1);
    const from = state.bubbles[0].x;
    run(60);
    expect(state.bubbles[0].x - from).toBeCloseTo(covered);
  });

  test('dynamite splits everything down to the smallest size', () => {
    const { state, run } = given('dynamite', { bubbles: [{ x: 100, y: 100, radius: 40 }] });
    run(40);
    expect(state.bubbles.map(({ radius }) => radius)).toEqual([10, 10, 10, 10]);
  });

  test('extra time winds the clock', () => {
    const { state, run } = given('time', { seconds: 10, bubbles: [bystander] });
    run(60);
    expect(state.clock).toBeCloseTo(24);
  });
});

describe('doors, spikes and bosses', () => {
  test('a door holds shooters and bubbles back until its side is clear', () => {
    const bubbles = [still(385, 300, 10), still(500, 100, 10, { vx: -100 })];
    const { state, run, shoot } = scene({ doors: [{ x: 409 }], bubbles });
    run(120, { move: 1 });
    expect(state.shooters[0].x).toBe(385);
    expect(state.bubbles[1].x).toBeGreaterThan(428);
    shoot();
    run(60, { move: 1 });
    expect(state.shooters[0].x).toBeGreaterThan(500);
  });

  test('spikes split a bubble for no points, and burst one that a shot threw up', () => {
    const drifting = scene({ spikes: true, bubbles: [still(100, 60, 20, { vy: -100 })] });
    drifting.run(40);
    expect(drifting.state).toMatchObject({ score: 0, bubbles: [{ vy: 100 }, { vy: 100 }] });
    const thrown = scene({ spikes: true, harpoonSpeed: 3000, bubbles: [{ x: 320, y: 50, vx: 0 }] });
    thrown.shoot();
    expect(thrown.seen('pop').map(({ cause }) => cause)).toEqual(['shot', 'slam', 'slam']);
  });

  test('a descending ceiling crushes, unless it stops', () => {
    const outcome = (ceilingStop) => {
      const { state, run } = scene({ ceilingSpeed: 100, ceilingStop, bubbles: [bystander] });
      run(400);
      return state.outcome;
    };
    expect([outcome(0), outcome(200)]).toEqual(['crushed', 'playing']);
  });

  test('a boss takes its health in hits, is guarded by its minions, and takes the field with it', () => {
    const bosses = [still(320, 300, 40, { health: 2, minionsPerHit: 2, guarded: true, recoverySeconds: 0 })];
    const { state, shoot, seen } = scene({ bosses, bubbles: [bystander] });
    shoot(20);
    shoot(20);
    expect([seen('dent').length, seen('parry').length]).toEqual([1, 1]);
    state.bubbles = state.bubbles.filter(({ minion }) => !minion);
    shoot(20);
    expect(state.outcome).toBe('won');
  });

  test('an empty field calls the next arrival early', () => {
    const { state, run } = scene({ bubbles: [{ x: 100, y: 100, atSeconds: 60 }] });
    run(80);
    expect(state.bubbles[0].y).toBeGreaterThan(100);
  });

  test('Panic keeps sending bubbles, and is never won', () => {
    const { state, run } = scene({ ...panic, lives: 99 });
    run(1800);
    expect(state.arrivals).toBe(5);
    state.bubbles = [];
    run(1);
    expect(state).toMatchObject({ outcome: 'playing', arrivals: 6 });
  });
});

test('any valid level runs on finite numbers, with its bubbles inside the field and its ids ascending', () => {
  const within = (min, max) => fc.oneof(fc.constantFrom(min, max), fc.integer({ min, max }));
  const place = { x: within(0, 700), y: within(0, 600) };
  const moving = { ...place, vx: within(-900, 900), vy: within(-900, 900), floats: fc.boolean() };
  const few = (fields) => fc.array(fc.record(fields), { maxLength: 4 });
  const levels = fc.record({
    width: within(320, 700),
    height: within(320, 600),
    gravity: within(20, 2000),
    gravityX: within(-1000, 1000),
    spikes: fc.boolean(),
    ceilingSpeed: within(0, 200),
    players: within(1, 2),
    weapon: fc.constantFrom(...WEAPONS),
    bubbles: few({ ...moving, radius: within(5, 150), atSeconds: within(0, 2) }),
    bosses: few({
      ...moving,
      radius: within(20, 150),
      minionsPerHit: within(0, 6),
      minionsPerLanding: within(0, 6),
    }),
    blocks: few({ ...place, width: within(8, 700), height: within(8, 600), breakable: fc.boolean() }),
    doors: few({ x: place.x }),
    pickups: few({ ...place, kind: fc.constantFrom(...PICKUPS) }),
    panic: fc.constantFrom(undefined, {}),
  });
  fc.assert(
    fc.property(levels, fc.array(within(-1, 1), { minLength: 12, maxLength: 12 }), (fields, moves) => {
      const { level, state, run } = scene({ lives: 99, ...fields });
      for (const move of moves) {
        run(20, { move, fire: 1, move2: -move, fire2: 1 });
        const inside = ({ x, y, radius }) =>
          x > radius - 1e-6 &&
          x < level.width - radius + 1e-6 &&
          y > radius - 1e-6 &&
          y < level.height - radius + 1e-6;
        expect(
          state.bubbles.filter((bubble) => !inside(bubble) || !Number.isFinite(bubble.vx + bubble.vy)),
        ).toEqual([]);
      }
      const { id, count } = game.bodies(state);
      const ids = Array.from(id).slice(0, count);
      expect(ids).toEqual([...new Set(ids)].sort((a, b) => a - b));
    }),
    { numRuns: 150 },
  );
});
