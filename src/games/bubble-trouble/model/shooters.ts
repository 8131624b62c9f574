import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { clamp } from '../../../core/geometry.ts';
import { type Capsule, timeOfTouch } from './contact.ts';
import { stride } from './footing.ts';
import type { PlayerInput } from './input.ts';
import { laneOf } from './lanes.ts';
import { hurt } from './lives.ts';
import type { Level } from './schema.ts';
import { type Play, SHOOTER_HEIGHT, SHOOTER_RADIUS, type Shooter } from './state.ts';

const PARTNER_GAP_PX = 44;
/** A player who is down can still crawl toward help, at this share of a walk. */
export const CRAWL_SHARE = 0.3;

function startingX(level: Level, seat: number): number {
  if (level.versus) {
    const { left, right } = laneOf(level, seat);
    return (left + right) / 2;
  }
  const x = level.startX + (seat - (level.players - 1) / 2) * PARTNER_GAP_PX;
  return clamp(x, SHOOTER_RADIUS, level.width - SHOOTER_RADIUS);
}

/** Where a seat's shooter is as a round begins. */
export function startingPlace(
  level: Level,
  seat: number,
): Pick<Shooter, 'x' | 'y' | 'fromX' | 'fromY' | 'feet' | 'climbing' | 'fallSpeed'> {
  const x = startingX(level, seat);
  const y = level.height - SHOOTER_HEIGHT / 2;
  return { x, y, fromX: x, fromY: y, feet: level.height, climbing: false, fallSpeed: 0 };
}

export function createShooter(level: Level, id: number): Shooter {
  return {
    id,
    ...startingPlace(level, id),
    move: 0,
    weapon: level.weapon,
    reloadTicks: 0,
    triggerSpent: false,
    graceTicks: 0,
    shielded: false,
    touched: false,
    jamTicks: 0,
    lives: level.lives,
    score: 0,
    down: false,
    downAt: 0,
    reviveTicks: 0,
    wins: 0,
    charge: 0,
    sentTo: id,
  };
}

export function moveShooter({ level, state, events }: Play, shooter: Shooter, input: PlayerInput): void {
  const wasFalling = shooter.fallSpeed > 0;
  shooter.move = input.move;
  shooter.fromX = shooter.x;
  shooter.fromY = shooter.y;
  const crawl = level.versus ? 0 : CRAWL_SHARE * input.move;
  stride(level, state, shooter, shooter.down ? { move: crawl, climb: 0 } : input, SECONDS_PER_TICK);
  shooter.y = shooter.feet - SHOOTER_HEIGHT / 2;
  if (wasFalling && shooter.fallSpeed === 0) events.push({ type: 'land', x: shooter.x, y: shooter.feet });
  if (shooter.reloadTicks > 0) shooter.reloadTicks--;
  if (shooter.graceTicks > 0) shooter.graceTicks--;
  if (shooter.jamTicks > 0) shooter.jamTicks--;
}

export function capsuleOf({ x, y, fromX, fromY, feet }: Shooter): Capsule {
  return {
    x,
    top: feet - SHOOTER_HEIGHT + SHOOTER_RADIUS,
    bottom: feet - SHOOTER_RADIUS,
    radius: SHOOTER_RADIUS,
    movedX: x - fromX,
    movedY: y - fromY,
  };
}

/** Each bubble's contact counts once, when it begins. Frozen bubbles are harmless. */
export function touchBubbles(play: Play, shooter: Shooter): void {
  const { state } = play;
  const bit = 1 << shooter.id;
  const body = capsuleOf(shooter);
  shooter.touched = false;
  for (const bubble of state.bubbles) {
    if (shooter.down || bubble.waitTicks > 0 || timeOfTouch(bubble, body) > 1) {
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
