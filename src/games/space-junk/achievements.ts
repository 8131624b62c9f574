import { type Achievement, counting, type Goals, type Watcher } from '../../core/achievement.ts';
import { TICKS_PER_SECOND } from '../../core/game.ts';
import { length, TAU } from '../../core/geometry.ts';
import { atan2 } from '../../core/maths.ts';
import { t } from '../../core/words.ts';
import { hasFuel } from './model/engine.ts';
import { Kind } from './model/kinds.ts';
import type { Level } from './model/level.ts';
import { type JunkEvent, SHIP, type State } from './model/state.ts';

function heightOf({ bodies, reference }: State): number {
  return length(bodies.x[SHIP] - reference.x, bodies.y[SHIP] - reference.y);
}

function speedOf({ bodies, reference }: State): number {
  return length(bodies.vx[SHIP] - reference.vx, bodies.vy[SHIP] - reference.vy);
}

/** The energy that each unit of the ship's mass lacks to escape. It halves as the orbit doubles in size. */
function bindingOf({ gravity }: Level, state: State): number {
  const speed = speedOf(state);
  return (gravity * state.reference.mass) / heightOf(state) - (speed * speed) / 2;
}

/** Gives the laps of the sun flown so far. Those against the ship's first direction count as less than 0. */
function lapCounter(start: State): (state: State) => number {
  const bearingIn = ({ bodies, reference }: State): number =>
    atan2(bodies.y[SHIP] - reference.y, bodies.x[SHIP] - reference.x) / TAU;
  let bearing = bearingIn(start);
  let laps = 0;
  let way = 0;
  return (state) => {
    const turn = bearingIn(state) - bearing;
    const step = turn - Math.round(turn);
    bearing += turn;
    way ||= Math.sign(step);
    laps += way * step;
    return laps;
  };
}

/** Whether the gap to some body of a kind is less than so many of its radii. */
function isNear({ bodies }: State, kind: number, radii: number): boolean {
  for (let i = 0; i < bodies.count; i++) {
    if (bodies.kind[i] !== kind) continue;
    const apart = length(bodies.x[i] - bodies.x[SHIP], bodies.y[i] - bodies.y[SHIP]);
    if (apart - bodies.radius[SHIP] < (1 + radii) * bodies.radius[i]) return true;
  }
  return false;
}

function thenWin(happens: Watcher<State, JunkEvent, boolean>): Watcher<State, JunkEvent, boolean> {
  let happened = false;
  return (state, events) => {
    happened ||= happens(state, events);
    return happened && state.phase === 'won';
  };
}

const achievements: Achievement<Level, State, JunkEvent>[] = [
  {
    id: 'three-orbits',
    name: t('Three Orbits Before Lunch'),
    task: t('Go round the sun three times in one run.'),
    emblem: 'M12 10a2 2 0 1 0 .01 0M12 6a6 6 0 1 1-6 6M12 2a10 10 0 1 1-10 10',
    tryOn: 'catch-up',
    watch(_, start) {
      const laps = lapCounter(start);
      return (state) => Math.abs(laps(state)) >= 3;
    },
  },
  {
    id: 'one-burn',
    name: t('One Good Kick'),
    task: t('Win with a single burn.'),
    emblem: 'M12 3c1 5 6 6 6 12a6 6 0 0 1-12 0c0-3 2-4 3-6c2 1 3-2 3-6zM11 14l1.5-1v5',
    tryOn: 'backfire',
    watch: () => (state) => state.phase === 'won' && state.burns === 1,
  },
  {
    id: 'hands-off',
    name: t('Hands Off'),
    task: t('Coast a whole orbit with the engine off, then win.'),
    emblem: 'M12 3a9 9 0 1 0 .01 0M10 9v6M14 9v6',
    tryOn: 'catch-up',
    watch(_, start) {
      const lapsIn = lapCounter(start);
      let lastBurn = { burns: 0, laps: 0 };
      return thenWin((state) => {
        const laps = lapsIn(state);
        if (state.burns > lastBurn.burns) lastBurn = { burns: state.burns, laps };
        return Math.abs(laps - lastBurn.laps) >= 1;
      });
    },
  },
  {
    id: 'dead-stop',
    name: t('Dead Stop'),
    task: t('Brake until you hang almost still above the sun.'),
    emblem: 'M8 3h8l5 5v8l-5 5H8l-5-5V8zM8 12h8',
    tryOn: 'first-burn',
    watch(_, start) {
      const crawl = speedOf(start) / 10;
      const ceiling = 1.5 * heightOf(start);
      return (state) => speedOf(state) < crawl && heightOf(state) < ceiling;
    },
  },
  {
    id: 'wrong-way',
    name: t('Wrong Way Round'),
    task: t('Turn your orbit around and fly a whole lap backward.'),
    emblem: 'M4 4v5h5M4.6 9a8 8 0 1 1-.3 5M12 10.5a1.5 1.5 0 1 0 .01 0',
    tryOn: 'catch-up',
    watch(_, start) {
      const lapsIn = lapCounter(start);
      let most = 0;
      return (state) => {
        const laps = lapsIn(state);
        most = Math.max(most, laps);
        return most - laps >= 1;
      };
    },
  },
  {
    id: 'escape',
    name: t('Escape Speed'),
    task: t('Fly so fast that the sun can never pull you back.'),
    emblem: 'M7 14a3 3 0 1 0 .01 0M3 10Q12 12 20 4M14 4h6v6',
    tryOn: 'first-burn',
    watch: (level) => (state) => {
      const speed = speedOf(state);
      const pull = level.gravity * state.reference.mass;
      return state.burns > 0 && speed * speed * heightOf(state) > 2 * pull;
    },
  },
  {
    id: 'comet',
    name: t('Be a Comet'),
    task: t('Climb to three times your starting height, then fall all the way back.'),
    emblem: 'M7 13a4 4 0 1 0 .01 0M6 12L14 4M12 18l8-8M11 13L21 3',
    tryOn: 'catch-up',
    watch(_, start) {
      const home = heightOf(start);
      let highest = home;
      return (state) => {
        highest = Math.max(highest, heightOf(state));
        return highest >= 3 * home && heightOf(state) <= 1.05 * home;
      };
    },
  },
  {
    id: 'sun-tan',
    name: t('Sun Tan'),
    task: t('Pass within a sun’s width of a sun, and still win.'),
    emblem:
      'M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5',
    tryOn: 'classic-mode',
    watch: () => thenWin((state) => isNear(state, Kind.sun, 2)),
  },
  {
    id: 'own-exhaust',
    name: t('What Goes Around'),
    task: t('Run into exhaust. It orbits too!'),
    emblem: 'M12 20a8 8 0 1 1 8-8M17 10l3 3l2-4M17 17.5a1 1 0 1 0 .01 0M12 11.5v1',
    tryOn: 'backfire',
    watch: () => (state, events) =>
      state.burns > 0 && events.some(({ type, kind }) => type === 'hull' && kind === Kind.propellant),
  },
  {
    id: 'fumes',
    name: t('Running on Fumes'),
    task: t('Win with an empty tank.'),
    emblem: 'M3 18a9.5 9.5 0 1 1 18 0zM12 15L6 12M12 7v1.5M17.5 10l-1 1',
    tryOn: 'sun-dive',
    watch: (level) => (state) => state.phase === 'won' && !hasFuel(level, state),
  },
  {
    id: 'fireworks',
    name: t('Fireworks'),
    task: t('Be there for four explosions within two seconds.'),
    emblem: 'M12 2l2 6l6-3l-3 6l5 3l-6 1l1 6l-5-4l-5 4l1-6l-6-2l5-2l-3-6l6 3z',
    tryOn: 'chain-reaction',
    watch() {
      const ticks: number[] = [];
      return ({ tick }, events) => {
        for (const { type } of events) if (type === 'explosion') ticks.push(tick);
        return tick - (ticks.at(-4) ?? -Infinity) <= 2 * TICKS_PER_SECOND;
      };
    },
  },
  {
    id: 'matador',
    name: t('Matador'),
    task: t('Dodge two missiles in one run, so that they blow up without hurting you.'),
    emblem: 'M12 3l8 3v6q0 6-8 9q-8-3-8-9V6zM8.5 12l2.5 2.5l4.5-5',
    tryOn: 'crossfire',
    watch() {
      let dodged = 0;
      return (_, events) => {
        if (events.every(({ damage }) => damage === 0))
          dodged += events.filter(({ type, kind }) => type === 'explosion' && kind === Kind.missile).length;
        return dodged >= 2;
      };
    },
  },
  {
    id: 'soft-touch',
    name: t('Soft Touch'),
    task: t('Match speeds with a station, and dock without a scratch.'),
    emblem: 'M2 8h6l3 4l-3 4H2zM22 5h-6v5l-2 2l2 2v5h6M19 9v6',
    tryOn: 'rendezvous',
    watch: () => (state, events) =>
      state.damage === 0 && events.some(({ type, kind }) => type === 'collect' && kind === Kind.station),
  },
  {
    id: 'free-ride',
    name: t('Free Ride'),
    task: t('On a planned voyage, let a planet double the size of your orbit, and win.'),
    emblem: 'M9 10a3.5 3.5 0 1 0 .01 0M2 7q-1 14 9 13T20 4M16 7l4-3l2 4',
    tryOn: 'slingshot',
    watch(level, start) {
      let lastBurn = { burns: 0, binding: bindingOf(level, start) };
      return (state) => {
        const binding = bindingOf(level, state);
        if (state.burns > lastBurn.burns) lastBurn = { burns: state.burns, binding };
        const hasDoubled = lastBurn.binding > 0 && binding <= lastBurn.binding / 2;
        return level.planner && state.phase === 'won' && hasDoubled;
      };
    },
  },
];

export const goals: Goals<Level, State, JunkEvent> = {
  achievements,
  tallies: [
    {
      id: 'orbits',
      label: t('Orbits flown'),
      watch(_, start) {
        const lapsIn = lapCounter(start);
        let laps = 0;
        return (state) => {
          const before = laps;
          laps = lapsIn(state);
          return Math.abs(laps - before);
        };
      },
    },
    {
      id: 'burns',
      label: t('Burns'),
      watch: () => (_, events) => events.filter(({ type, id }) => type === 'burn' && id === SHIP).length,
    },
    { id: 'explosions', label: t('Explosions'), watch: counting<JunkEvent>('explosion') },
  ],
};
