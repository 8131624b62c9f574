import { clamp, type Point } from '../../../core/geometry.ts';
import { spend } from '../../../core/work.ts';
import { isGuarded, provokeBoss } from './bosses.ts';
import { isBot } from './lives.ts';
import type { BubbleSpec, Level } from './schema.ts';
import { addBubble, type Bubble, type Play, type PopCause, remove, ticksOf } from './state.ts';
import { chargeUp } from './versus.ts';

/** The halves of a bubble that had no sideways speed still have to part. */
const MIN_PARTING_PX_PER_S = 60;

export function canSplit(level: Level, bubble: Bubble): boolean {
  return bubble.radius > level.popRadius && bubble.boss < 0;
}

export function release({ level, state }: Play, kind: BubbleSpec['holds'], { x, y }: Point): void {
  if (kind === 'nothing') return;
  state.pickups.push({
    id: state.nextId++,
    x,
    y,
    kind,
    waitTicks: 0,
    lifeTicks: ticksOf(level.pickupSeconds),
  });
}

/** Scores hits on a bubble for whoever made them, and returns their points. Partners share a combo; rivals have none. */
function award(play: Play, bubble: Bubble, hits: number): number {
  const { level, state } = play;
  if (!level.versus) state.combo++;
  state.comboTicks = ticksOf(level.comboSeconds);
  state.ceiling = Math.max(0, state.ceiling - level.ceilingLift);
  const points = hits * level.pointsPerHit * clamp(state.combo, 1, level.maxCombo);
  if (!(level.versus && isBot(level, bubble.hitBy))) state.score += points;
  const shooter = state.shooters.at(bubble.hitBy);
  if (shooter) shooter.score += points;
  if (shooter && level.versus) chargeUp(play, level.versus, shooter, bubble);
  return points;
}

function hitsToClear(level: Level, radius: number): number {
  return radius > level.popRadius ? 1 + 2 * hitsToClear(level, radius / 2) : 1;
}

function addHalves({ level, state }: Play, bubble: Bubble, cause: PopCause): void {
  const radius = bubble.radius / 2;
  const speed = Math.max(Math.abs(bubble.vx), MIN_PARTING_PX_PER_S);
  const rise = bubble.floats ? Math.abs(bubble.vy) : level.splitSpeed;
  for (const side of [-1, 1]) {
    // Both halves lie inside their parent, so neither can start inside a wall.
    const x = bubble.x + side * radius;
    const vy = cause === 'spikes' ? Math.abs(rise) : -rise;
    addBubble(state, {
      ...bubble,
      x,
      vx: side * speed,
      vy,
      radius,
      holds: 'nothing',
      thrown: cause === 'shot',
    });
  }
}

/** Splits or pops a bubble. A slam bursts it whole; the spikes' own work scores nothing. */
export function burst(play: Play, bubble: Bubble, cause: PopCause): void {
  const { level, state, events } = play;
  const split = cause !== 'slam' && canSplit(level, bubble);
  const points = cause === 'spikes' ? 0 : award(play, bubble, split ? 1 : hitsToClear(level, bubble.radius));
  spend(state.bubbles.length);
  remove(state.bubbles, bubble);
  if (split) addHalves(play, bubble, cause);
  release(play, bubble.holds, bubble);
  events.push({ type: 'pop', bubble, cause, split, points, combo: state.combo });
}

export function strike(play: Play, bubble: Bubble, cause: PopCause, by: number): void {
  const { state, events } = play;
  bubble.hitBy = by;
  const isBoss = bubble.boss >= 0;
  if (isBoss && (bubble.safeTicks > 0 || isGuarded(play, bubble))) {
    events.push({ type: 'parry', bubble: { ...bubble } });
  } else if (bubble.armour > 0) {
    bubble.armour--;
    award(play, bubble, 1);
    if (isBoss) provokeBoss(play, bubble);
    events.push({ type: 'dent', bubble: { ...bubble } });
  } else {
    burst(play, bubble, cause);
    if (isBoss && !state.bubbles.some(({ boss }) => boss >= 0)) {
      for (const follower of [...state.bubbles]) {
        follower.hitBy = by;
        burst(play, follower, 'slam');
      }
    }
  }
}

export function meetSpikes(play: Play, bubble: Bubble): void {
  if (bubble.armour > 0 || bubble.boss >= 0) return;
  if (bubble.thrown) burst(play, bubble, 'slam');
  else if (canSplit(play.level, bubble)) burst(play, bubble, 'spikes');
}
