import { clamp, lerp, type Point } from '../../../core/geometry.ts';
import { pow } from '../../../core/maths.ts';
import { nextRandom, randomIndex } from '../../../core/random.ts';
import { laneOf, seatAt } from './lanes.ts';
import { isBot, setLives } from './lives.ts';
import type { BubbleSpec, Level } from './schema.ts';
import { createShooter } from './shooters.ts';
import {
  addBubble,
  type Bubble,
  PLAYER_HUES,
  type Play,
  type Shooter,
  type State,
  ticksOf,
  WARNING_TICKS,
} from './state.ts';

type Versus = NonNullable<Level['versus']>;

/** Nothing arrives or is sent while the field holds this many, which bounds the work of a tick. */
const CROWD = 200;
const MIN_GAP_TICKS = 60;
const MAX_SPEED_PX_PER_S = 400;
/** The pause in which everyone sees who took the round. */
const REST_TICKS = 90;
/** No player's colour. */
const NEUTRAL_HUE = 275;
const DROPS: BubbleSpec['holds'][] = ['nothing', 'nothing', 'double', 'bullets', 'shield', 'hook'];

interface Drop extends Pick<Bubble, 'radius' | 'hue'>, Partial<Pick<Bubble, 'holds'>> {
  /** How far across the lane, from 0 to 1. */
  across: number;
}

function dropInto({ level, state }: Play, versus: Versus, seat: number, { across, ...values }: Drop): Bubble {
  const { left, right } = laneOf(level, seat);
  const radius = Math.min(values.radius, (right - left) / 3);
  const speed = Math.min(MAX_SPEED_PX_PER_S, versus.speed + versus.speedPerArrival * state.arrivals);
  return addBubble(state, {
    ...values,
    radius,
    x: lerp(left + radius, right - radius, across),
    y: clamp(state.ceiling + 0.3 * level.height, radius, level.height - radius),
    vx: across < 0.5 ? speed : -speed,
    vy: 0,
    waitTicks: WARNING_TICKS,
  });
}

/** Counts a hit, and on every `hitsToSend` drops a bubble on the next rival in turn. */
export function chargeUp(play: Play, versus: Versus, shooter: Shooter, from: Point): void {
  const { state, events } = play;
  if (++shooter.charge < versus.hitsToSend) return;
  shooter.charge = 0;
  const rivals = state.shooters.filter((other) => other !== shooter && !other.down);
  const rival = rivals.find(({ id }) => id > shooter.sentTo) ?? rivals[0];
  if (!rival || state.bubbles.length >= CROWD) return;
  shooter.sentTo = rival.id;
  const drop = { across: nextRandom(state.random), radius: versus.sentRadius, hue: PLAYER_HUES[shooter.id] };
  const bubble = dropInto(play, versus, rival.id, drop);
  events.push({ type: 'send', player: shooter.id, bubble: { ...bubble }, x: from.x, y: from.y });
}

/** Every lane gets the same bubble at once. An empty lane calls it early, so quick play presses the rivals too. */
function supplyLanes(play: Play, versus: Versus): void {
  const { level, state } = play;
  const standing = state.shooters.filter(({ down }) => !down);
  const isEmpty = ({ id }: Shooter): boolean => !state.bubbles.some(({ x }) => seatAt(level, x) === id);
  if ((--state.arrivalTicks > 0 && !standing.some(isEmpty)) || state.bubbles.length >= CROWD) return;
  const drop = {
    across: nextRandom(state.random),
    radius: state.arrivals % 2 ? 20 : 36,
    hue: NEUTRAL_HUE,
    holds: DROPS[randomIndex(state.random, DROPS.length)],
  };
  for (const { id } of standing) dropInto(play, versus, id, drop);
  const gapSeconds = versus.firstGapSeconds * pow(versus.gapFactor, state.arrivals++);
  state.arrivalTicks = Math.max(MIN_GAP_TICKS, ticksOf(gapSeconds));
}

function clearLanes({ level, state, events }: Play, isCleared: (seat: number) => boolean): void {
  state.bubbles = state.bubbles.filter((bubble) => {
    if (!isCleared(seatAt(level, bubble.x))) return true;
    if (bubble.waitTicks === 0)
      events.push({ type: 'pop', bubble, cause: 'spikes', split: false, points: 0, combo: 0 });
    return false;
  });
}

/** The seat with the most lives and then the most points, or −1 if two are level. */
function leaderOf(shooters: Shooter[]): number {
  const lead = (a: Shooter, b: Shooter): number => b.lives - a.lives || b.score - a.score;
  const [first, second] = shooters.toSorted(lead);
  return second && lead(first, second) === 0 ? -1 : first.id;
}

/** Nobody waits for bots to finish each other, and the clock or the ceiling ends a round too. */
function isDecided({ level, state }: Play, isOutOfTime: boolean): boolean {
  const standing = state.shooters.filter(({ down }) => !down);
  return isOutOfTime || standing.length <= 1 || standing.every(({ id }) => isBot(level, id));
}

/** Runs a tick of the match. Returns whether a round has ended and its pause is over. */
export function referee(play: Play, versus: Versus, isOutOfTime: boolean): boolean {
  const { state, events } = play;
  if (state.restTicks > 0) return --state.restTicks === 0;
  if (!isDecided(play, isOutOfTime)) {
    clearLanes(play, (seat) => state.shooters[seat].down);
    supplyLanes(play, versus);
    return false;
  }
  const winner = leaderOf(state.shooters.filter(({ down, downAt }) => !down || downAt === state.tick));
  if (winner >= 0) state.shooters[winner].wins++;
  state.roundWinner = winner;
  state.restTicks = REST_TICKS;
  clearLanes(play, () => true);
  events.push({ type: 'round', winner });
  return false;
}

/** Everyone begins a round alike, but for their wins and points. */
export function resetRivals(level: Level, state: State): void {
  state.arrivals = state.arrivalTicks = 0;
  state.shots = [];
  for (const shooter of state.shooters) {
    const { id, wins, score } = shooter;
    setLives(level, state, shooter, level.lives);
    Object.assign(shooter, createShooter(level, id), { wins, score });
  }
}
