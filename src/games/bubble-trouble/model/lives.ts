import { distance } from '../../../core/geometry.ts';
import type { Level } from './schema.ts';
import { type Play, type Shooter, type State, ticksOf } from './state.ts';

/** A partner revives from this near. */
export const REVIVE_REACH_PX = 50;

export function hasOwnLives(level: Level): boolean {
  return level.ownLives || level.versus !== undefined;
}

/** Bots take the last seats. */
export function isBot(level: Level, seat: number): boolean {
  return seat >= level.players - level.bots;
}

export function setLives(level: Level, state: State, shooter: Shooter, lives: number): void {
  if (hasOwnLives(level)) {
    state.lives += lives - shooter.lives;
    shooter.lives = lives;
  } else {
    state.lives = lives;
    for (const each of state.shooters) each.lives = lives;
  }
}

export function hurt({ level, state, events }: Play, shooter: Shooter): void {
  const { id: player, x, y } = shooter;
  events.push({ type: shooter.shielded ? 'unshield' : 'hurt', player, x, y });
  shooter.graceTicks = ticksOf(level.graceSeconds);
  if (shooter.shielded) {
    shooter.shielded = false;
    return;
  }
  setLives(level, state, shooter, Math.max(0, shooter.lives - 1));
  if (!isBot(level, player)) state.hitsTaken++;
  state.combo = 0;
}

/** Gives one life, and twice the usual grace, since the partners are then side by side among bubbles. */
export function revive({ level, state, events }: Play, shooter: Shooter): void {
  setLives(level, state, shooter, 1);
  shooter.down = false;
  shooter.reviveTicks = 0;
  shooter.graceTicks = 2 * ticksOf(level.graceSeconds);
  events.push({ type: 'revive', player: shooter.id, x: shooter.x, y: shooter.y });
}

/** Lays down each player who has run out of lives, and raises one whom a partner has stood by for long enough. */
export function tendFallen(play: Play): void {
  const { level, state, events } = play;
  if (state.lives === 0 && !level.versus) return;
  for (const shooter of state.shooters) {
    if (shooter.lives > 0) continue;
    if (!shooter.down) {
      Object.assign(shooter, { down: true, downAt: state.tick, climbing: false, touched: false });
      events.push({ type: 'down', player: shooter.id, x: shooter.x, y: shooter.y });
    }
    const isHelped =
      !level.versus &&
      state.shooters.some((other) => other.lives > 0 && distance(other, shooter) <= REVIVE_REACH_PX);
    // Progress is kept, so that a partner can dodge and come back.
    if (isHelped && ++shooter.reviveTicks >= ticksOf(level.reviveSeconds)) revive(play, shooter);
  }
}
