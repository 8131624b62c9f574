import { burnToward } from '../src/games/space-junk/model/input.ts';
import { shipMotion } from '../src/games/space-junk/model/state.ts';

// Ways of playing that pull off what a bot never tries. Each yields attempts: a player, and the ticks that it gets.

const SECOND = 60;
const range = (from, to, step = 1) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, i) => from + i * step);

function* spaceJunk(level, model) {
  const along = (state, way) => burnToward(way * shipMotion(state).vx, way * shipMotion(state).vy);
  yield [() => ({}), 90 * SECOND];
  for (const way of [1, -1]) yield [(state) => ({ burn: along(state, way) }), 20 * SECOND];
  for (const burns of range(1, 12))
    yield [(state) => ({ burn: state.burns < burns ? along(state, 1) : 0 }), 120 * SECOND];
  // Steers for the circular orbit that runs the other way.
  let sense = 0;
  const reverse = (state) => {
    const { x, y, vx, vy } = shipMotion(state);
    const height = Math.hypot(x, y);
    sense ||= -Math.sign(x * vy - y * vx);
    const spin = (sense * Math.sqrt((level.gravity * state.reference.mass) / height)) / height;
    const [lackX, lackY] = [-y * spin - vx, x * spin - vy];
    return { burn: Math.hypot(lackX, lackY) > level.kick ? burnToward(lackX, lackY) : 0 };
  };
  yield [reverse, 60 * SECOND];
  for (const wait of [15, 30]) {
    const bot = model.bot(level);
    yield [(state) => (state.tick < wait * SECOND ? {} : bot(state)), 90 * SECOND];
  }
  for (const burn of range(1, 120)) yield [(state) => ({ burn: state.burns < 1 ? burn : 0 }), 20 * SECOND];
}

function* toshiBird(level, model) {
  const bot = model.bot(level);
  const giveUp = (state) => (state.flight ? { abort: 1 } : { launch: 1, power: 100 });
  yield [(state) => (state.misses < 5 ? giveUp(state) : bot(state)), 60 * SECOND];
  const powers = range(0, 100 - level.stages[0].minPower, 10).map((less) => 100 - less);
  for (const offset of [0, 10, 5, 15])
    for (const power of powers)
      for (const angle of range(-1800 + offset, 1799, 20))
        yield [
          ({ shot, flight }) => (!shot ? { launch: 1, angle, power } : flight?.outcome === 'flying' && {}),
          20 * SECOND,
        ];
}

function* bubbleTrouble(level, model) {
  for (const every of [2, 20, 45, 70])
    yield [({ tick }) => ({ fire: Number(tick % every === 0) }), 90 * SECOND];
  // Stands still, and fires only at a bubble that is about to pass overhead.
  for (const lead of range(0, 0.8, 0.05)) {
    const isDue = ({ shooters: [pip], bubbles, shots }) =>
      shots.length === 0 && bubbles.some(({ x, vx, radius }) => Math.abs(x + vx * lead - pip.x) < radius / 2);
    yield [(state) => ({ fire: Number(isDue(state)) }), 90 * SECOND];
  }
  const dodger = model.bot(level);
  yield [(state) => ({ ...dodger(state), fire: 0 }), 25 * SECOND];
  const late = model.bot(level);
  yield [(state) => (state.hitsTaken < 2 ? {} : late(state)), 120 * SECOND];
  // Runs for a pickup, whatever else happens.
  const greedy = model.bot(level);
  yield [
    (state) => {
      const dynamite = state.pickups.find(({ kind }) => kind === 'dynamite');
      return dynamite ? { move: Math.sign(dynamite.x - state.shooters[0].x) } : greedy(state);
    },
    30 * SECOND,
  ];
}

export const TRICK_PLAYERS = {
  'space-junk': spaceJunk,
  'toshi-bird': toshiBird,
  'bubble-trouble': bubbleTrouble,
};
