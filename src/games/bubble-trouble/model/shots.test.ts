import { describe, expect, test } from 'vitest';
import classic from '../levels/classic.json' with { type: 'json' };
import { bystander, scene, still } from './test-scene.ts';

describe('shots', () => {
  test('a hit removes the bullet, scores 1 and splits the bubble into opposite halves', () => {
    const { state, run } = scene({
      ...classic,
      rounds: undefined,
      bubbles: [{ x: 320, y: 420, radius: 20 }],
    });
    run(1, { fire: 1 });
    expect(state).toMatchObject({ score: 1, shots: [] });
    expect(state.bubbles).toMatchObject([
      { radius: 10, vx: -90, vy: -220 },
      { radius: 10, vx: 90, vy: -220 },
    ]);
  });

  test('a bubble of radius 10 pops', () => {
    const { state, shoot } = scene({ bubbles: [still(320, 200, 10)] });
    shoot();
    expect(state).toMatchObject({ bubbles: [], outcome: 'won', stars: 3 });
  });

  test.each([
    ['bullets', 5],
    ['harpoon', 1],
    ['double', 2],
  ])('%s: at most %i fly at once', (weapon, limit) => {
    const { state, shoot } = scene({ weapon, reloadSeconds: 0.05, bubbles: [bystander] });
    for (let i = 0; i < 8; i++) shoot(3);
    expect(state.shots).toHaveLength(limit);
  });

  test.each([
    ['bullets', 11],
    ['harpoon', 1],
  ])('%s: a press held for two seconds fires %i', (weapon, shots) => {
    const { run, seen } = scene({ weapon, bubbles: [bystander] });
    run(120, { fire: 1 });
    expect(seen('fire')).toHaveLength(shots);
  });

  test('every hit of a tick counts', () => {
    const { state, run } = scene({ players: 2, bubbles: [still(298, 440, 10), still(342, 440, 10)] });
    run(1, { fire: 1, fire2: 1 });
    expect(state.outcome).toBe('won');
  });

  test('the fastest bullet cannot pass through the smallest bubble', () => {
    for (let y = 100; y < 150; y += 5) {
      const { state, shoot } = scene({ weapon: 'bullets', bulletSpeed: 3000, bubbles: [still(320, y, 5)] });
      shoot(12);
      expect(state.outcome).toBe('won');
    }
  });

  test.each([
    ['bullets', 0, 0],
    ['harpoon', 1, 0],
    ['hook', 1, 1],
  ])('%s: catches %i that crosses behind its tip, and %i that comes late', (weapon, behind, late) => {
    const pops = (x) => {
      const { shoot, seen } = scene({ weapon, bubbles: [still(x, 400, 10, { vx: 100 })] });
      shoot(200);
      return seen('pop').length;
    };
    expect([pops(260), pops(60)]).toEqual([behind, late]);
  });

  test('steel stops a shot; a brick breaks and drops what it holds', () => {
    const behind = (breakable) => {
      const blocks = [{ x: 280, y: 300, breakable, holds: 'life' }];
      const { state, shoot } = scene({ blocks, bubbles: [still(320, 100, 10)] });
      shoot(90);
      shoot(90);
      return [state.outcome, state.lives];
    };
    expect(behind(false)).toEqual(['playing', 3]);
    expect(behind(true)).toEqual(['won', 4]);
  });

  test('quick hits multiply the points, and a pause ends the combo', () => {
    const { state, shoot, run } = scene({ bubbles: [still(320, 400, 10, { armour: 3 }), bystander] });
    for (let i = 0; i < 3; i++) shoot(20);
    run(120);
    shoot(20);
    expect(state.score).toBe(10 + 20 + 30 + 10);
  });
});
