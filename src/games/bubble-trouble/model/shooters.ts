import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { clamp } from '../../../core/geometry.ts';
import { type Capsule, timeOfTouch } from './contact.ts';
import type { Level } from './schema.ts';
import { type Play, SHOOTER_HEIGHT, SHOOTER_RADIUS, type Shooter, type State, ticksOf } from './state.ts';

const PARTNER_GAP_PX = 44;

export function startingX(level: Level, player: number): number {
  const x = level.startX + (player - (level.players - 1) / 2) * PARTNER_GAP_PX;
  return clamp(x, SHOOTER_RADIUS, level.width - SHOOTER_RADIUS);
}

export function createShooter(level: Level, id: number): Shooter {
  const x = startingX(level, id);
  const { weapon } = level;
  const y = level.height - SHOOTER_HEIGHT / 2;
  return {
    id,
    x,
    y,
    fromX: x,
    move: 0,
    weapon,
    reloadTicks: 0,
    triggerSpent: false,
    graceTicks: 0,
    shielded: false,
    touched: false,
  };
}

/** Where a shooter at `x` gets to, carried by belts and stopped by walls, doors and low blocks. */
export function walk(level: Level, state: State, x: number, move: number, seconds: number): number {
  let speed = move * level.walkSpeed;
  for (const belt of level.belts) if (x >= belt.x && x < belt.x + belt.width) speed += belt.speed;
  let to = x + speed * seconds;
  for (const solid of state.solids) {
    if (solid.y + solid.height <= level.height - SHOOTER_HEIGHT || solid.y >= level.height) continue;
    if (x < solid.x + solid.width / 2) to = Math.min(to, Math.max(x, solid.x - SHOOTER_RADIUS));
    else to = Math.max(to, Math.min(x, solid.x + solid.width + SHOOTER_RADIUS));
  }
  return clamp(to, SHOOTER_RADIUS, level.width - SHOOTER_RADIUS);
}

export function moveShooter({ level, state }: Play, shooter: Shooter, move: number): void {
  shooter.move = move;
  shooter.fromX = shooter.x;
  shooter.x = walk(level, state, shooter.x, move, SECONDS_PER_TICK);
  if (shooter.reloadTicks > 0) shooter.reloadTicks--;
  if (shooter.graceTicks > 0) shooter.graceTicks--;
}

function hurt({ level, state, events }: Play, shooter: Shooter): void {
  events.push({ type: shooter.shielded ? 'unshield' : 'hurt', x: shooter.x, y: shooter.y });
  shooter.graceTicks = ticksOf(level.graceSeconds);
  if (shooter.shielded) {
    shooter.shielded = false;
    return;
  }
  state.lives = Math.max(0, state.lives - 1);
  state.hitsTaken++;
  state.combo = 0;
}

/** Each bubble's contact counts once, when it begins. Frozen bubbles are harmless. */
export function touchBubbles(play: Play, shooter: Shooter): void {
  const { level, state } = play;
  const bit = 1 << shooter.id;
  const body: Capsule = {
    x: shooter.x,
    top: level.height - SHOOTER_HEIGHT + SHOOTER_RADIUS,
    bottom: level.height - SHOOTER_RADIUS,
    radius: SHOOTER_RADIUS,
    movedX: shooter.x - shooter.fromX,
    movedY: 0,
  };
  shooter.touched = false;
  for (const bubble of state.bubbles) {
    if (bubble.waitTicks > 0 || timeOfTouch(bubble, body) > 1) {
      bubble.touching &= ~bit;
      continue;
    }
    const begins = !(bubble.touching & bit);
    bubble.touching |= bit;
    if (state.freezeTicks > 0) continue;
    shooter.touched = true;
    if (begins && shooter.graceTicks === 0) hurt(play, shooter);
  }
}
