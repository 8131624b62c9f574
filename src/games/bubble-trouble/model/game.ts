import { type Game, SECONDS_PER_TICK, type Status } from '../../../core/game.ts';
import { clamp } from '../../../core/geometry.ts';
import { createRandom } from '../../../core/random.ts';
import { bringArrivals } from './arrivals.ts';
import { bodiesOf } from './bodies.ts';
import { landBoss } from './bosses.ts';
import { fly, MET_CEILING, MET_FLOOR } from './flight.ts';
import { meetSpikes } from './hits.ts';
import { burnFuse, movePickups } from './pickups.ts';
import { clockRate, layOut, roundOf } from './rounds.ts';
import { GAME_ID, type Input, inputSchema, type Level, levelSchema } from './schema.ts';
import { createShooter, moveShooter, touchBubbles } from './shooters.ts';
import { moveShots, pullTrigger } from './shots.ts';
import { moveDoors } from './solids.ts';
import { type Bubble, type GameEvent, type Play, SHOOTER_HEIGHT, type State, ticksOf } from './state.ts';

const COUNTDOWN_SECONDS = 5;
/** Subtracting a sixtieth 1,500 times does not leave exactly 0. */
const CLOCK_ROUNDING_S = 1e-6;

function start(level: Level, seed: number): State {
  const state: State = {
    random: createRandom(seed),
    seed,
    tick: 0,
    nextId: level.players,
    outcome: 'playing',
    stage: 0,
    score: 0,
    stars: 0,
    lives: level.lives,
    hitsTaken: 0,
    clock: 0,
    combo: 0,
    comboTicks: 0,
    ceiling: 0,
    gravityX: 0,
    freezeTicks: 0,
    slowTicks: 0,
    fuseTicks: 0,
    arrivals: 0,
    arrivalTicks: 0,
    shooters: Array.from({ length: level.players }, (_, id) => createShooter(level, id)),
    bubbles: [],
    shots: [],
    solids: [],
    pickups: [],
  };
  layOut(level, state);
  return state;
}

/** Slow and freeze scale the bubbles' own time, so their paths keep their shape. */
function moveField(play: Play): void {
  const { level, state, events } = play;
  const rate = state.freezeTicks > 0 ? 0 : state.slowTicks > 0 ? level.slowRate : 1;
  const seconds = rate * SECONDS_PER_TICK;
  const lowest = Math.max(0, level.height - level.ceilingStop);
  state.ceiling = Math.min(lowest, state.ceiling + level.ceilingSpeed * seconds);
  const spiked: Bubble[] = [];
  for (const bubble of state.bubbles) {
    bubble.fromX = bubble.x;
    bubble.fromY = bubble.y;
    if (bubble.safeTicks > 0) bubble.safeTicks--;
    // A bubble that is still to come stays in sight under a descending ceiling.
    if (bubble.waitTicks > 0)
      bubble.y = clamp(bubble.y, state.ceiling + bubble.radius, level.height - bubble.radius);
    if (bubble.waitTicks > 0 || rate === 0) continue;
    const met = fly(level, state, bubble, seconds);
    if (met & MET_CEILING && level.spikes) spiked.push(bubble);
    else if (bubble.vy > 0) bubble.thrown = false;
    if (met & MET_FLOOR) {
      events.push({ type: 'bounce', bubble });
      if (bubble.boss >= 0) landBoss(play, bubble);
    }
  }
  for (const bubble of spiked) meetSpikes(play, bubble);
}

function runTimers({ level, state, events }: Play): void {
  state.tick++;
  if (state.freezeTicks > 0) state.freezeTicks--;
  if (state.slowTicks > 0) state.slowTicks--;
  if (state.comboTicks > 0) state.comboTicks--;
  else state.combo = 0;
  if (level.seconds === 0) return;
  const shown = Math.ceil(state.clock);
  state.clock -= clockRate(level, state) * SECONDS_PER_TICK;
  if (state.clock < CLOCK_ROUNDING_S) state.clock = 0;
  else if (state.clock <= COUNTDOWN_SECONDS && Math.ceil(state.clock) < shown)
    events.push({ type: 'countdown' });
}

/** The three stars, each earned on its own: the win, its speed, and its care. */
export function featsOf(level: Level, state: State): [boolean, boolean, boolean] {
  const won = state.outcome === 'won';
  return [won, won && state.tick <= ticksOf(level.parSeconds), won && state.hitsTaken <= level.parHits];
}

function clearField({ level, state, events }: Play): void {
  state.shots = [];
  state.score += Math.floor(state.clock) * level.pointsPerSecond;
  events.push({ type: 'clear' });
  if (level.rounds && roundOf(level, state) !== level.rounds.last) {
    state.stage++;
    layOut(level, state);
  } else {
    state.outcome = 'won';
    state.stars = featsOf(level, state).filter(Boolean).length;
  }
}

function judge(play: Play): void {
  const { level, state } = play;
  if (state.lives === 0) state.outcome = 'lives';
  else if (state.bubbles.length === 0 && !level.panic) clearField(play);
  else if (state.ceiling >= level.height - SHOOTER_HEIGHT) state.outcome = 'crushed';
  else if (level.seconds > 0 && state.clock === 0) state.outcome = 'time';
}

function step(level: Level, state: State, input: Input, events: GameEvent[]): void {
  if (state.outcome !== 'playing') return;
  const play = { level, state, events };
  runTimers(play);
  for (const shooter of state.shooters) {
    moveShooter(play, shooter, shooter.id === 0 ? input.move : input.move2);
    pullTrigger(play, shooter, shooter.id === 0 ? input.fire : input.fire2);
  }
  moveField(play);
  // Shots come before contact, so a bubble shot at the last moment does no harm.
  moveShots(play);
  for (const shooter of state.shooters) touchBubbles(play, shooter);
  movePickups(play);
  burnFuse(play);
  moveDoors(play);
  bringArrivals(play);
  judge(play);
}

function status({ outcome, stage, score, stars }: State): Status {
  return { phase: outcome === 'playing' || outcome === 'won' ? outcome : 'lost', stage, score, stars };
}

export const game: Game<Level, State, Input, GameEvent> = {
  id: GAME_ID,
  rulesVersion: 1,
  levelSchema,
  inputSchema,
  secondsPerTick: () => SECONDS_PER_TICK,
  start,
  step,
  status,
  bodies: bodiesOf,
};
