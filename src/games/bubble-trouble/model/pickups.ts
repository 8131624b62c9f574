import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { canSplit, strike } from './hits.ts';
import type { PickupKind, Weapon } from './schema.ts';
import {
  PICKUP_RADIUS,
  type Pickup,
  type Play,
  SHOOTER_HEIGHT,
  SHOOTER_RADIUS,
  type Shooter,
  ticksOf,
} from './state.ts';

const PICKUP_FALL_PX_PER_S = 200;
const TICKS_BETWEEN_BLASTS = 14;

type Effect = (play: Play, shooter: Shooter) => void;

function arm(weapon: Weapon): Effect {
  return (_, shooter) => {
    shooter.weapon = weapon;
  };
}

const EFFECTS: Record<PickupKind, Effect> = {
  bullets: arm('bullets'),
  harpoon: arm('harpoon'),
  double: arm('double'),
  hook: arm('hook'),
  shield(_, shooter) {
    shooter.shielded = true;
  },
  freeze({ level, state }) {
    state.freezeTicks = ticksOf(level.freezeSeconds);
  },
  slow({ level, state }) {
    state.slowTicks = ticksOf(level.slowSeconds);
  },
  dynamite({ state }) {
    state.fuseTicks = 1;
  },
  time({ level, state }) {
    if (level.seconds > 0) state.clock += level.bonusSeconds;
  },
  life({ state }) {
    state.lives++;
  },
};

/** Returns whether the pickup stays. It falls past blocks, so that it can always be reached. */
function movePickup(play: Play, pickup: Pickup): boolean {
  const { level, state, events } = play;
  if (pickup.waitTicks > 0) {
    pickup.waitTicks--;
    return true;
  }
  const rest = level.height - PICKUP_RADIUS;
  pickup.y = Math.min(rest, pickup.y + PICKUP_FALL_PX_PER_S * SECONDS_PER_TICK);
  if (pickup.y < level.height - SHOOTER_HEIGHT - PICKUP_RADIUS) return true;
  const taker = state.shooters.find(({ x }) => Math.abs(x - pickup.x) < SHOOTER_RADIUS + PICKUP_RADIUS);
  if (!taker) return pickup.lifeTicks < 0 || --pickup.lifeTicks > 0;
  EFFECTS[pickup.kind](play, taker);
  events.push({ type: 'collect', kind: pickup.kind, x: pickup.x, y: pickup.y });
  return false;
}

export function movePickups(play: Play): void {
  const { state } = play;
  if (state.pickups.length > 0) state.pickups = state.pickups.filter((pickup) => movePickup(play, pickup));
}

/** Dynamite hits every bubble that can split, blast after blast, until only the smallest are left. */
export function burnFuse(play: Play): void {
  const { level, state } = play;
  if (state.fuseTicks === 0 || --state.fuseTicks > 0) return;
  const targets = state.bubbles.filter((bubble) => bubble.waitTicks === 0 && canSplit(level, bubble));
  for (const bubble of targets) strike(play, bubble, 'blast');
  if (targets.length > 0) state.fuseTicks = TICKS_BETWEEN_BLASTS;
}
