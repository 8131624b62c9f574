import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { game } from './game.ts';
import { bystander, scene, still } from './test-scene.ts';

const deck = { x: 200, y: 300, width: 240 };
const ladder = { x: 330, y: 300, height: 200 };
const treehouse = (fields) =>
  scene({ platforms: [deck], ladders: [ladder], bubbles: [bystander], ...fields });
const upstairs = (fields) => {
  const played = treehouse(fields);
  played.run(70, { climb: -1 });
  return played;
};

describe('ladders and platforms', () => {
  test('a shooter takes a ladder from beside it, hangs there, and comes down again', () => {
    const { state, run } = treehouse();
    run(30, { climb: -1 });
    run(30);
    expect(state.shooters[0]).toMatchObject({ x: 330, feet: expect.closeTo(405), climbing: true });
    run(60, { climb: -1 });
    expect(state.shooters[0]).toMatchObject({ feet: 300, climbing: false });
    run(70, { climb: 1 });
    expect(state.shooters[0]).toMatchObject({ feet: 500, climbing: false });
  });

  test('nobody climbs from out of reach', () => {
    const { state, run } = treehouse({ startX: 300 });
    run(30, { climb: -1 });
    expect(state.shooters[0]).toMatchObject({ x: 300, feet: 500 });
  });

  test('walking off an edge falls for √(2h/g), at no cost', () => {
    const { state, run, seen } = upstairs();
    while (state.shooters[0].feet === 300) run(1, { move: 1 });
    expect(state.shooters[0].x).toBeGreaterThan(440);
    const fellAt = state.tick - 1;
    while (seen('land').length === 0) run(1);
    expect(state.tick - fellAt).toBe(Math.ceil(60 * Math.sqrt(400 / 1500)));
    expect(state.lives).toBe(3);
  });

  test.each([
    [false, 0],
    [true, 1],
  ])('with bridge %s, a shot from below pops %i', (bridge, pops) => {
    const { shoot, seen } = scene({
      platforms: [{ ...deck, bridge }],
      bubbles: [still(320, 100, 10), bystander],
    });
    shoot();
    expect(seen('pop')).toHaveLength(pops);
  });

  test('a platform sends a bubble up as the floor does, and a bridge lets it through', () => {
    const heights = (bridge) => {
      const bubbles = [{ x: 220, y: 285, vx: 0, radius: 10 }];
      const { state, run } = scene({ platforms: [{ ...deck, bridge }], bubbles });
      const ys = Array.from({ length: 200 }, () => {
        run(1);
        return state.bubbles[0].y;
      });
      return [Math.min(...ys), Math.max(...ys)];
    };
    expect(heights(false)[0]).toBeCloseTo(190, 1);
    expect(heights(false)[1]).toBeLessThanOrEqual(290);
    expect(heights(true)[1]).toBeGreaterThan(480);
  });

  test('a rope hangs only to the feet that fired it, and rises by its range', () => {
    const bubbles = [still(345, 400, 13), still(330, 120, 10), bystander];
    const pops = (shotRange) => {
      const { state, run, shoot, seen } = scene({ ladders: [ladder], bubbles, shotRange, lives: 9 });
      Object.assign(state.shooters[0], { x: 330, feet: 300 });
      run(1);
      shoot();
      return seen('pop').map(({ bubble }) => bubble.y);
    };
    expect([pops(120), pops(122)]).toEqual([[], [120]]);
  });

  test('a pickup waits on a platform for someone to climb', () => {
    const { state, run } = treehouse({ pickups: [{ kind: 'shield', x: 330, y: 20 }] });
    run(300);
    expect(state).toMatchObject({ pickups: [{ y: 286 }], shooters: [{ shielded: false }] });
    run(70, { climb: -1 });
    expect(state.shooters[0].shielded).toBe(true);
  });

  test('bubbles hurt where the shooter is, and not where it was', () => {
    const livesWith = (y) => {
      const { state, run } = upstairs({ bubbles: [still(30, y, 10, { vx: 100 })] });
      run(150);
      return state.lives;
    };
    expect([livesWith(270), livesWith(480)]).toEqual([2, 3]);
  });

  test('a descending ceiling pushes a shooter through its platform', () => {
    const { state, run } = upstairs({ ceilingSpeed: 60, ceilingStop: 200 });
    run(300);
    expect(state).toMatchObject({ outcome: 'playing', shooters: [{ feet: 500 }] });
  });
});

describe('creatures', () => {
  const among = (creature, more = []) => scene({ creatures: [creature], bubbles: [bystander, ...more] });

  test('a beetle jams the weapon for a while, and costs no life', () => {
    const { state, run, shoot, seen } = among({ kind: 'beetle', x: 280, y: 500, range: 340, speed: 100 });
    run(60);
    shoot(1);
    expect([seen('jam').length, seen('fire').length, state.lives]).toEqual([1, 0, 3]);
    run(150);
    shoot(1);
    expect(seen('fire')).toHaveLength(1);
  });

  test('a toucan takes one shot, lets the next ones by while dazed, and wakes', () => {
    const { state, run, shoot, seen } = among({ kind: 'toucan', x: 320, y: 300, range: 0 }, [
      still(320, 100, 10),
    ]);
    shoot();
    expect([seen('daze').length, seen('pop').length]).toEqual([1, 0]);
    shoot();
    expect(seen('pop')).toHaveLength(1);
    run(180);
    expect(state.creatures[0].dazeTicks).toBe(0);
  });

  test('a tortoise bars the way and pushes', () => {
    const { state, run } = among({ kind: 'tortoise', x: 200, y: 500, range: 200, speed: -60 });
    run(120, { move: 1 });
    expect(state.creatures[0].x).toBeCloseTo(280);
    expect(state.shooters[0].x).toBeCloseTo(280 - 26 - 15);
  });

  test('they are bodies that the inspector can follow', () => {
    const { state, run } = among({ kind: 'toucan', x: 100, y: 300, speed: 90 });
    run(2);
    const { count, vx, radius } = game.bodies(state);
    expect([vx[count - 1], radius[count - 1]]).toEqual([expect.closeTo(90), 22]);
  });
});

test('whatever is built and pressed, a shooter stays in the field and never passes a shut door', () => {
  const within = (min, max) => fc.integer({ min, max });
  const place = { x: within(0, 700), y: within(0, 550) };
  const few = (fields) => fc.array(fc.record(fields), { maxLength: 5 });
  const levels = fc.record({
    platforms: few({ ...place, width: within(20, 600), bridge: fc.boolean() }),
    ladders: few({ x: within(280, 440), y: place.y, height: within(20, 600) }),
    creatures: few({ ...place, kind: fc.constant('tortoise'), speed: within(-400, 400) }),
  });
  const inputs = fc.array(fc.record({ move: within(-1, 1), climb: within(-1, 1) }), { minLength: 10 });
  fc.assert(
    fc.property(levels, inputs, (fields, presses) => {
      const { state, run } = scene({
        ...fields,
        doors: [{ x: 409, clear: 'right' }],
        bubbles: [bystander],
        lives: 99,
      });
      for (const input of presses) {
        run(30, input);
        const [{ x, feet }] = state.shooters;
        expect(x >= 15 && x <= 385 && feet >= 46 && feet <= 500, `${x}, ${feet}`).toBe(true);
      }
    }),
  );
});
