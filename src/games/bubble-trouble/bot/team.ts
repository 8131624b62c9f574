import { dequal } from 'dequal/lite';
import { createRandom, nextRandom, randomBetween } from '../../../core/random.ts';
import { IDLE, type PlayerInput } from '../model/input.ts';
import type { Level } from '../model/schema.ts';
import type { Bubble, State } from '../model/state.ts';
import { forecast } from './forecast.ts';
import { choose, type Style } from './plan.ts';
import { type Distance, distanceToGoal, TICKS_PER_CHOICE, TICKS_PER_LOOK } from './route.ts';

/** Plays some seats: called once a tick, it gives an input for each. */
export type Team = (state: State) => PlayerInput[];

/** Finding the way by ladders is dear, and the way seldom changes sooner. */
const TICKS_PER_ROUTE = 30;

/** `misjudge` blurs its view of each bubble. */
export function createTeam(
  level: Level,
  seats: number[],
  style: Style,
  misjudge?: (bubble: Bubble) => void,
): Team {
  let inputs = seats.map(() => IDLE);
  let waitTicks = 0;
  let distances: Distance[] = [];
  let routedAt = -Infinity;
  return (state) => {
    if (--waitTicks > 0 || seats.length === 0) return inputs;
    const ahead = forecast(level, state, misjudge);
    const shooters = seats.map((seat) => state.shooters[seat]);
    if (level.ladders.length === 0 || state.tick >= routedAt + TICKS_PER_ROUTE) {
      distances = shooters.map((shooter) => distanceToGoal(level, state, shooter, ahead.tracks));
      routedAt = state.tick;
    }
    const before = inputs;
    inputs = shooters.map((shooter, i) =>
      choose({ ...ahead, level, state, shooter, style, distanceFrom: distances[i] }),
    );
    waitTicks = dequal(inputs, before) ? TICKS_PER_LOOK : TICKS_PER_CHOICE;
    return inputs;
  };
}

const DELAY_TICKS = 6;
const BLUR_PX = 12;
const SPEED_ERROR = 0.2;
/** How often, per tick, its attention wanders, and for how long its fingers then stay as they are. */
const LAPSE_CHANCE = 0.01;
const LAPSE_TICKS = 18;

function isStill({ floats, vx, vy }: Bubble): boolean {
  return floats && vx === 0 && vy === 0;
}

/** Reacts late, misjudges bubbles and now and then looks away, as a person does. */
export function createClumsyTeam(level: Level, seats: number[], seed: number): Team {
  const random = createRandom(seed);
  const team = createTeam(level, seats, { marginPx: 30, greed: 0.7 }, (bubble) => {
    if (isStill(bubble)) return;
    bubble.x += randomBetween(random, -BLUR_PX, BLUR_PX);
    bubble.vx *= 1 + randomBetween(random, -SPEED_ERROR, SPEED_ERROR);
    bubble.vy *= 1 + randomBetween(random, -SPEED_ERROR, SPEED_ERROR);
  });
  let inputs = seats.map(() => IDLE);
  const pending = Array.from({ length: DELAY_TICKS }, () => inputs);
  let lapseTicks = 0;
  return (state) => {
    if (nextRandom(random) < LAPSE_CHANCE) lapseTicks = LAPSE_TICKS;
    if (lapseTicks-- <= 0) inputs = team(state);
    // With nothing on the move there is nothing to be late for.
    if (state.bubbles.every((bubble) => bubble.waitTicks > 0 || isStill(bubble))) pending.fill(inputs);
    pending.push(inputs);
    return pending.shift() ?? inputs;
  };
}

export function peopleSeats({ players, bots }: Level): number[] {
  return Array.from({ length: players - bots }, (_, seat) => seat);
}

/** Plays the seats that a level gives to bots. Their inputs are recorded like anyone's, so a replay needs no bot. */
export function fillSeats(level: Level, seed: number): Team {
  const first = level.players - level.bots;
  const teams = Array.from({ length: level.bots }, (_, i) =>
    createClumsyTeam(level, [first + i], seed + 1000 * (i + 1)),
  );
  return (state) => teams.flatMap((team) => team(state));
}
