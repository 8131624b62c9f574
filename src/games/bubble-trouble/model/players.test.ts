import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { TooMuchWork, withWorkLimit } from '../../../core/work.ts';
import { game } from './game.ts';
import { joinInputs, splitInput } from './input.ts';
import { laneOf } from './lanes.ts';
import { withPeople } from './seats.ts';
import { addBubble } from './state.ts';
import { bystander, scene, still } from './test-scene.ts';

const livesOf = ({ shooters }) => shooters.map(({ lives }) => lives);

/** Puts a small bubble in a shooter's lap for one tick. */
function hit({ state, run }, ...seats) {
  const added = seats.map((seat) => {
    const shooter = Object.assign(state.shooters[seat], { graceTicks: 0 });
    return addBubble(state, { x: shooter.x, y: shooter.y, vx: 0, vy: 0, radius: 5, hue: 0 });
  });
  run(1);
  state.bubbles = state.bubbles.filter((bubble) => !added.includes(bubble));
}

/** Hangs a small bubble over a shooter, who pops it. */
function pop({ state, run }, seat) {
  addBubble(state, { x: state.shooters[seat].x, y: 400, vx: 0, vy: 0, radius: 5, hue: 0, floats: true });
  run(1, { [`fire${seat ? seat + 1 : ''}`]: 1 });
  run(12);
}

test('the list of players and the flat input say the same', () => {
  const player = fc.record({
    move: fc.constantFrom(-1, 0, 1),
    climb: fc.constantFrom(-1, 0, 1),
    fire: fc.nat(1),
  });
  fc.assert(
    fc.property(fc.array(player, { minLength: 1, maxLength: 4 }), (players) => {
      expect(splitInput(v.parse(game.inputSchema, joinInputs(players)), players.length)).toEqual(players);
    }),
  );
  expect(splitInput({ move2: -1, fire2: 1 }, 2)[1]).toEqual({ move: -1, climb: 0, fire: 1 });
});

describe('partners', () => {
  const team = (fields) => scene({ players: 2, ownLives: true, lives: 1, bubbles: [bystander], ...fields });
  const apart = (fields) => {
    const played = team(fields);
    played.run(30, { move: -1, move2: 1 });
    return played;
  };

  test('share their lives unless the level gives each their own', () => {
    const played = apart({ ownLives: false });
    hit(played, 1);
    expect(played.state.outcome).toBe('lives');
  });

  test('one plays on while the other is down, and the game ends with the last', () => {
    const played = apart();
    hit(played, 0);
    played.run(60, { fire: 1, fire2: 1 });
    expect(played.state).toMatchObject({
      outcome: 'playing',
      lives: 1,
      shooters: [{ down: true }, { down: false }],
    });
    expect(played.seen('fire')).toHaveLength(1);
    hit(played, 1);
    expect(played.state.outcome).toBe('lives');
  });

  test('standing by revives, and the time spent is kept through a dodge', () => {
    const played = team();
    const { state, run } = played;
    hit(played, 0);
    run(50);
    run(30, { move2: 1 });
    run(200);
    expect(state.shooters[0].down).toBe(true);
    run(30, { move2: -1 });
    run(25);
    expect([state.shooters[0].down, livesOf(state), state.lives]).toEqual([false, [1, 1], 2]);
  });

  test('a new round brings everyone back', () => {
    const played = apart({ rounds: {}, bubbles: [] });
    hit(played, 1);
    played.state.bubbles = [];
    played.run(1);
    expect(played.state).toMatchObject({ stage: 1, lives: 2, shooters: [{ down: false }, { down: false }] });
  });

  test('each of four scores their own hits, and takes their own extra life', () => {
    const played = team({ players: 4, pickups: [{ kind: 'life', x: 390, y: 490 }] });
    for (const seat of [2, 3, 3]) pop(played, seat);
    expect(played.state.shooters.map(({ score }) => score)).toEqual([0, 0, 10, 50]);
    expect([played.state.score, livesOf(played.state)]).toEqual([60, [1, 1, 1, 2]]);
  });
});

describe('versus', () => {
  const match = (fields) => scene({ players: 2, lives: 1, width: 1000, versus: {}, ...fields });
  const takeRound = (played, ...losers) => {
    hit(played, ...losers);
    played.run(90);
  };

  test('every lane gets the same bubbles, and keeps them', () => {
    const { level, state, run } = match({ players: 4, lives: 99 });
    run(1500);
    const lanes = [0, 1, 2, 3].map((seat) => {
      const { left, right } = laneOf(level, seat);
      const own = state.bubbles.filter(({ x }) => x > left && x < right);
      return own.map(({ x, y, radius }) => [x - left, y, radius].map((value) => value.toFixed(3)));
    });
    expect(lanes[0].length).toBeGreaterThan(2);
    expect(lanes).toEqual(Array(4).fill(lanes[0]));
  });

  test('hits send bubbles to each rival in turn, past any who is out', () => {
    const played = match({ players: 4, lives: 1, gravity: 20, versus: { hitsToSend: 2 } });
    hit(played, 3);
    for (let i = 0; i < 6; i++) pop(played, 1);
    const seats = played.seen('send').map(({ bubble }) => Math.floor(bubble.x / 254));
    expect(seats).toEqual([2, 0, 2]);
  });

  test('the first to two rounds wins, and each round starts level', () => {
    const played = match();
    takeRound(played, 0);
    expect(played.state).toMatchObject({
      stage: 1,
      lives: 2,
      shooters: [{ wins: 0, down: false }, { wins: 1 }],
    });
    takeRound(played, 1);
    expect(played.state.outcome).toBe('playing');
    takeRound(played, 0);
    expect(played.state).toMatchObject({ outcome: 'won', stage: 2, roundWinner: 1 });
  });

  test('two who fall together are parted by their points, or play the round again', () => {
    const played = match();
    takeRound(played, 0, 1);
    expect(played.state).toMatchObject({ stage: 1, roundWinner: -1, shooters: [{ wins: 0 }, { wins: 0 }] });
    pop(played, 1);
    takeRound(played, 0, 1);
    expect(played.state.roundWinner).toBe(1);
  });

  test('a bot’s win is a loss, its points are its own, and nobody waits for bots to finish', () => {
    const played = match({ players: 3, bots: 2 });
    pop(played, 2);
    takeRound(played, 0);
    takeRound(played, 0);
    expect(game.status(played.state)).toMatchObject({ phase: 'lost', score: 0 });
    expect(played.state.roundWinner).toBe(2);
  });

  test('people take the seats of bots, as far as there are lanes', () => {
    const { level } = match({ players: 3, bots: 2 });
    expect([2, 3].map((people) => withPeople(level, people).bots)).toEqual([1, 0]);
    expect(withPeople(level, 4)).toBe(level);
  });

  test.each([
    [{ players: 1 }, 'needs at least 2 players'],
    [{ bots: 2 }, 'must leave a seat for a person'],
    [{ panic: {} }, 'cannot go with rounds or panic'],
  ])('%j is refused', (fields, message) => {
    expect(() => match(fields)).toThrow(message);
  });
});

test('a crowded level counts its work, as it starts and as it runs', () => {
  const { level, state } = scene({
    bubbles: Array(1500).fill(still(100, 100, 10)),
    blocks: Array(500).fill({ x: 300, y: 100 }),
  });
  const idle = v.parse(game.inputSchema, {});
  expect(() => withWorkLimit(50_000, () => game.start(level, 1))).toThrow(TooMuchWork);
  expect(() => withWorkLimit(500_000, () => game.step(level, state, idle, []))).toThrow(TooMuchWork);
});
