import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { spend } from '../../../core/work.ts';
import { platformUnder } from './footing.ts';
import { canSplit, strike } from './hits.ts';
import { setLives } from './lives.ts';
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
  dynamite({ state }, shooter) {
    state.fuseLitBy = shooter.id;
    state.fuseTicks = 1;
  },
  time({ level, state }) {
    if (level.seconds > 0) state.clock += level.bonusSeconds;
  },
  life({ level, state }, shooter) {
    setLives(level, state, shooter, shooter.lives + 1);
  },
};

function isLevelWith({ y }: Pickup, feet: number): boolean {
  return y >= feet - SHOOTER_HEIGHT - PICKUP_RADIUS && y < feet + PICKUP_RADIUS;
}

/** Returns whether the pickup stays. It falls past blocks, which may have no way up, and rests on platforms. */
function movePickup(play: Play, pickup: Pickup): boolean {
  const { level, state, events } = play;
  if (pickup.waitTicks > 0) {
    pickup.waitTicks--;
    return true;
  }
  const ground = platformUnder(level, pickup.x, pickup.y);
  pickup.y = Math.min(ground - PICKUP_RADIUS, pickup.y + PICKUP_FALL_PX_PER_S * SECONDS_PER_TICK);
  const taker = state.shooters.find(
    ({ x, feet, down }) =>
      !down && Math.abs(x - pickup.x) < SHOOTER_RADIUS + PICKUP_RADIUS && isLevelWith(pickup, feet),
  );
  if (!taker) return pickup.lifeTicks < 0 || !isLevelWith(pickup, ground) || --pickup.lifeTicks > 0;
  EFFECTS[pickup.kind](play, taker);
  events.push({ type: 'collect', kind: pickup.kind, x: pickup.x, y: pickup.y });
  return false;
}

export function movePickups(play: Play): void {
  const { state } = play;
  spend(state.pickups.length * (1 + play.level.platforms.length));
  if (state.pickups.length > 0) state.pickups = state.pickups.filter((pickup) => movePickup(play, pickup));
}

/** Dynamite hits every bubble that can split, blast after blast, until only the smallest are left. */
export function burnFuse(play: Play): void {
  const { level, state } = play;
  if (state.fuseTicks === 0 || --state.fuseTicks > 0) return;
  const targets = state.bubbles.filter((bubble) => bubble.waitTicks === 0 && canSplit(level, bubble));
  for (const bubble of targets) strike(play, bubble, 'blast', state.fuseLitBy);
  if (targets.length > 0) state.fuseTicks = TICKS_BETWEEN_BLASTS;
}
