import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { length } from '../../../core/geometry.ts';
import { nextRandom, randomBetween } from '../../../core/random.ts';
import { spend } from '../../../core/work.ts';
import { burn, type Thrust } from './burn.ts';
import { isGoal, Kind, TRAITS } from './kinds.ts';
import type { Level } from './level.ts';
import { drawTimer } from './lifecycle.ts';
import { missileAim, missileBurnRate, missileMass } from './missile.ts';
import { AT_REST_PX_PER_S, type JunkEvent, SHIP, type State } from './state.ts';

type Behaviour = (level: Level, state: State, index: number, events: JunkEvent[]) => void;

function happens({ random }: State, perSecond: number): boolean {
  return nextRandom(random) < perSecond * SECONDS_PER_TICK;
}

/** Up to one kick along each axis. */
function randomThrust({ random }: State): Thrust {
  const x = randomBetween(random, -1, 1);
  const y = randomBetween(random, -1, 1);
  return { x, y, kicks: length(x, y) };
}

function whenDue(act: Behaviour): Behaviour {
  return (level, state, index, events) => {
    const { timer, kind } = state.bodies;
    if (timer[index] === 0 || --timer[index] > 0) return;
    timer[index] = drawTimer(level, state, kind[index]);
    act(level, state, index, events);
  };
}

const twitch: Behaviour = (level, state, index, events) =>
  burn(level, state, index, randomThrust(state), events);

const spawn: Behaviour = (level, state, index, events) => {
  if (state.spawners >= level.spawner.limit) return;
  burn(level, state, index, { ...randomThrust(state), throws: Kind.spawner }, events);
};

/** Each mine leaves at up to this speed, so that they spread round the pirate's orbit. */
const MINE_PX_PER_S = 20;
/** No mine is laid while there is this much junk. */
const MOST_MINES = 8;

const layMine: Behaviour = (level, state, index, events) => {
  const { count, kind, mass } = state.bodies;
  spend(count);
  if (kind.subarray(0, count).filter((each) => each === Kind.junk).length >= MOST_MINES) return;
  const { x, y, kicks } = randomThrust(state);
  const recoil = (kicks * MINE_PX_PER_S * level.junk.mass) / mass[index] / level.kick;
  burn(level, state, index, { x, y, kicks: recoil, throws: Kind.junk }, events);
};

export const launch: Behaviour = (level, state, index, events) => {
  const { x, y } = state.bodies;
  const recoil = { x: x[index] - x[SHIP], y: y[index] - y[SHIP], kicks: level.shooter.recoil };
  burn(level, state, index, { ...recoil, throws: Kind.missile }, events);
};

export const burnMissile: Behaviour = (level, state, index, events) => {
  const { x, y, vx, vy, fuel } = state.bodies;
  const mass = missileMass(level, --fuel[index]);
  const aim = missileAim(
    level,
    x[SHIP] - x[index],
    y[SHIP] - y[index],
    vx[SHIP] - vx[index],
    vy[SHIP] - vy[index],
  );
  burn(level, state, index, { ...aim, kicks: level.missile.mass / mass, mass }, events);
};

const home: Behaviour = (level, state, index, events) => {
  const fuel = state.bodies.fuel[index];
  if (fuel > 0 && happens(state, missileBurnRate(level, fuel))) burnMissile(level, state, index, events);
};

const flee: Behaviour = (level, state, index, events) => {
  const x = state.bodies.x[index] - state.bodies.x[SHIP];
  const y = state.bodies.y[index] - state.bodies.y[SHIP];
  const { shyRadius } = level.pickup;
  if (x * x + y * y < shyRadius * shyRadius && happens(state, level.burnRate))
    burn(level, state, index, { x, y, kicks: 1 }, events);
};

const turnBackAtRim: Behaviour = (level, state, index, events) => {
  const { bodies, reference } = state;
  const x = reference.x - bodies.x[index];
  const y = reference.y - bodies.y[index];
  if (x * x + y * y <= level.rim * level.rim) return;
  const approach = x * (bodies.vx[index] - reference.vx) + y * (bodies.vy[index] - reference.vy);
  if (approach < -AT_REST_PX_PER_S * length(x, y) && happens(state, level.burnRate))
    burn(level, state, index, { x, y, kicks: 1 }, events);
};

const OWN: Record<number, Behaviour> = {
  [Kind.junk]: whenDue(twitch),
  [Kind.spawner]: whenDue(spawn),
  [Kind.shooter]: whenDue(launch),
  [Kind.missile]: home,
  [Kind.pirate]: whenDue(layMine),
};
const BEHAVIOURS = TRAITS.map((traits, kind): Behaviour | undefined => (traits.shy ? flee : OWN[kind]));

/** Lets every body but the ship act. Those born in this tick wait for the next. */
export function runBehaviours(level: Level, state: State, events: JunkEvent[]): void {
  const { count, kind } = state.bodies;
  for (let index = SHIP + 1; index < count; index++) {
    if (kind[index] === Kind.propellant) continue;
    BEHAVIOURS[kind[index]]?.(level, state, index, events);
    if (isGoal(level, kind[index])) turnBackAtRim(level, state, index, events);
  }
}
