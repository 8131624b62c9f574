import { type Game, SECONDS_PER_TICK, type Status } from '../../../core/game.ts';
import { clamp } from '../../../core/geometry.ts';
import { createRandom } from '../../../core/random.ts';
import { spend } from '../../../core/work.ts';
import { bringArrivals } from './arrivals.ts';
import { bodiesOf } from './bodies.ts';
import { landBoss, levelOff } from './bosses.ts';
import { meetCreatures, moveCreatures } from './creatures.ts';
import { fly, MET_CEILING, MET_FLOOR, MET_PLATFORM } from './flight.ts';
import { meetSpikes } from './hits.ts';
import { type Input, inputSchema, splitInput } from './input.ts';
import { hasOwnLives, isBot, revive, tendFallen } from './lives.ts';
import { burnFuse, movePickups } from './pickups.ts';
import { clockRate, layOut, roundOf } from './rounds.ts';
import { GAME_ID, type Level, levelSchema } from './schema.ts';
import { createShooter, moveShooter, touchBubbles } from './shooters.ts';
import { moveShots, pullTrigger } from './shots.ts';
import { moveDoors } from './solids.ts';
import { type Bubble, type GameEvent, type Play, SHOOTER_HEIGHT, type State, ticksOf } from './state.ts';
import { referee, resetRivals } from './versus.ts';

const COUNTDOWN_SECONDS = 5;
const TICK_WORK = 200;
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
    lives: level.lives * (hasOwnLives(level) ? level.players : 1),
    hitsTaken: 0,
    clock: 0,
    combo: 0,
    comboTicks: 0,
    ceiling: 0,
    gravityX: 0,
    freezeTicks: 0,
    slowTicks: 0,
    fuseTicks: 0,
    fuseLitBy: 0,
    roundWinner: -1,
    restTicks: 0,
    arrivals: 0,
    arrivalTicks: 0,
    shooters: Array.from({ length: level.players }, (_, id) => createShooter(level, id)),
    bubbles: [],
    shots: [],
    solids: [],
    pickups: [],
    creatures: [],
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
  moveCreatures(play, seconds);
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
    if (met & (MET_FLOOR | MET_PLATFORM)) events.push({ type: 'bounce', bubble });
    if (bubble.boss < 0) continue;
    if (met & MET_FLOOR) landBoss(play, bubble);
    levelOff(level, bubble);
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

/** The three stars, each earned on its own: the win, its speed or in versus its margin, and its care. */
export function featsOf(level: Level, state: State): [boolean, boolean, boolean] {
  const won = state.outcome === 'won';
  const isClear = level.versus
    ? state.shooters.every(({ id, wins }) => wins === 0 || id === state.roundWinner)
    : state.tick <= ticksOf(level.parSeconds);
  return [won, won && isClear, won && state.hitsTaken <= level.parHits];
}

function win(level: Level, state: State): void {
  state.outcome = 'won';
  state.stars = featsOf(level, state).filter(Boolean).length;
}

function clearField(play: Play): void {
  const { level, state, events } = play;
  state.shots = [];
  state.score += Math.floor(state.clock) * level.pointsPerSecond;
  events.push({ type: 'clear' });
  for (const shooter of state.shooters) if (shooter.down) revive(play, shooter);
  if (level.rounds && roundOf(level, state) !== level.rounds.last) {
    state.stage++;
    layOut(level, state);
  } else win(level, state);
}

/** A match is won when a person takes it, and lost when a bot does. */
function endRound({ level, state, events }: Play, winsNeeded: number): void {
  const champion = state.shooters.find(({ wins }) => wins >= winsNeeded);
  if (!champion) {
    state.stage++;
    resetRivals(level, state);
    layOut(level, state);
  } else if (isBot(level, champion.id)) state.outcome = 'beaten';
  else {
    events.push({ type: 'clear' });
    win(level, state);
  }
}

function judge(play: Play): void {
  const { level, state } = play;
  const isCrushed = state.ceiling >= level.height - SHOOTER_HEIGHT;
  const isOutOfTime = level.seconds > 0 && state.clock === 0;
  if (level.versus) {
    if (referee(play, level.versus, isCrushed || isOutOfTime)) endRound(play, level.versus.wins);
  } else if (state.lives === 0) state.outcome = 'lives';
  else if (state.bubbles.length === 0 && !level.panic) clearField(play);
  else if (isCrushed) state.outcome = 'crushed';
  else if (isOutOfTime) state.outcome = 'time';
}

function step(level: Level, state: State, input: Input, events: GameEvent[]): void {
  if (state.outcome !== 'playing') return;
  const play = { level, state, events };
  const players = splitInput(input, state.shooters.length);
  spend(TICK_WORK + state.shooters.length * (state.bubbles.length + state.solids.length));
  runTimers(play);
  for (const shooter of state.shooters) {
    moveShooter(play, shooter, players[shooter.id]);
    pullTrigger(play, shooter, players[shooter.id].fire);
  }
  moveField(play);
  // Shots come before contact, so a bubble shot at the last moment does no harm.
  moveShots(play);
  for (const shooter of state.shooters) {
    meetCreatures(play, shooter);
    touchBubbles(play, shooter);
  }
  movePickups(play);
  tendFallen(play);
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
