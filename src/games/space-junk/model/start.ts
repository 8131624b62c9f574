import { TICKS_PER_SECOND } from '../../../core/game.ts';
import { lerp, TAU } from '../../../core/geometry.ts';
import { cos, sin } from '../../../core/maths.ts';
import { createRandom, nextRandom, type Random, randomBetween } from '../../../core/random.ts';
import { cloneState } from '../../../core/state.ts';
import { Kind } from './kinds.ts';
import { createLedger } from './ledger.ts';
import type { Group, Level } from './level.ts';
import { place } from './lifecycle.ts';
import { HEAVY_MASS, locateReference } from './motion.ts';
import { countGoals, shipInBelt } from './outcome.ts';
import { createJunkBodies, type Motion, type State } from './state.ts';
import { step } from './step.ts';

const MAX_DRAWS = 50;
/** Bounds the search for a safe start. A tick costs one pass over the bodies, and one more for each heavy body. */
const SEARCH_BUDGET = 1_500_000;
const MAX_PASSES = 32;
/** A crowd may be a heap, where overlaps and contacts grow with the square of the count. */
const BODIES_PER_CROWDING_PASS = 500;

function startingOrbit(level: Level, { random, reference }: State, group: Group): Motion {
  const distance = lerp(group.inner, group.outer, Math.sqrt(nextRandom(random)));
  const angle = TAU * nextRandom(random);
  const clockwise = group.turn === 'either' ? nextRandom(random) < 0.5 : group.turn === 'clockwise';
  const circular = Math.sqrt((level.gravity * reference.mass) / distance);
  const speed = (clockwise ? circular : -circular) * randomBetween(random, group.minSpeed, group.maxSpeed);
  return {
    x: reference.x + distance * cos(angle),
    y: reference.y + distance * sin(angle),
    vx: reference.vx - speed * sin(angle),
    vy: reference.vy + speed * cos(angle),
  };
}

/** The ship has id 0, `level.bodies[i]` has id i + 1, and the groups follow in order. */
function layOut(level: Level, random: Random): State {
  const state: State = {
    phase: 'playing',
    score: 0,
    stars: 0,
    tick: 0,
    random,
    bodies: createJunkBodies(),
    // V8 shares shapes by their first keys, and boxes `x` if any such object holds more than a number there.
    reference: { mass: 0, x: 0, y: 0, vx: 0, vy: 0 },
    lostBy: '',
    health: level.ship.health,
    damage: 0,
    burns: 0,
    refuelled: 0,
    readyTick: 0,
    heldBurn: 0,
    queuedBurn: 0,
    goalsLeft: 0,
    goalsAtStart: 0,
    spawners: 0,
    inBelt: false,
    beltTicks: 0,
    ledger: createLedger(),
  };
  const { bodies } = state;
  place(level, state, Kind.ship, level.ship);
  for (const body of level.bodies) place(level, state, Kind[body.kind], body);
  locateReference(state.reference, bodies);
  for (const group of level.groups)
    for (let n = 0; n < group.count; n++)
      place(level, state, Kind[group.kind], startingOrbit(level, state, group));
  locateReference(state.reference, bodies);
  for (let i = 0; i < bodies.count; i++)
    if (bodies.kind[i] === Kind.shooter) bodies.timer[i] = Math.max(bodies.timer[i], safeTicks(level) + 1);
  state.goalsAtStart = state.goalsLeft = countGoals(level, state);
  state.inBelt = shipInBelt(level, state);
  return state;
}

function safeTicks(level: Level): number {
  return Math.ceil(level.safeSeconds * TICKS_PER_SECOND);
}

const IDLE = { burn: 0 };

/** Draws the groups again until a ship that does nothing is unhurt for the level's safe time. */
export function start(level: Level, seed: number): State {
  const random = createRandom(seed);
  let budget = SEARCH_BUDGET;
  for (let draw = 1; ; draw++) {
    const state = layOut(level, random);
    if (level.groups.length === 0 || draw === MAX_DRAWS) return state;
    const passes = 1 + Math.min(MAX_PASSES, state.bodies.mass.filter((mass) => mass >= HEAVY_MASS).length);
    const trial = cloneState(state);
    while (trial.tick < safeTicks(level) && trial.damage === 0 && trial.phase === 'playing' && budget > 0) {
      step(level, trial, IDLE, []);
      budget -= trial.bodies.count * (passes + trial.bodies.count / BODIES_PER_CROWDING_PASS);
    }
    if (trial.damage === 0 || budget <= 0) return state;
  }
}
