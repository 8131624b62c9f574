import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { spend } from '../../../core/work.ts';
import { type Capsule, timeOfTouch } from './contact.ts';
import { shootCreature } from './creatures.ts';
import { release, strike } from './hits.ts';
import type { Level, Weapon } from './schema.ts';
import { solidAbove } from './solids.ts';
import {
  type Bubble,
  type Creature,
  type Play,
  remove,
  SHOOTER_HEIGHT,
  type Shooter,
  type Shot,
  type Solid,
  type State,
  ticksOf,
} from './state.ts';

export const SHOT_RADIUS: Record<Weapon, number> = { bullets: 5, harpoon: 3, double: 3, hook: 3 };

export function shotSpeed(level: Level, weapon: Weapon): number {
  return weapon === 'bullets' ? level.bulletSpeed : level.harpoonSpeed;
}

export function canFire(
  level: Level,
  state: State,
  { id, weapon, reloadTicks, triggerSpent, jamTicks, down }: Shooter,
): boolean {
  if (reloadTicks > 0 || triggerSpent || jamTicks > 0 || down) return false;
  const limit = { bullets: level.maxBullets, harpoon: 1, double: 2, hook: 1 }[weapon];
  return state.shots.filter((shot) => shot.owner === id && shot.stuckTicks === 0).length < limit;
}

/** A press made too early waits, while it is held, until the weapon is ready. */
export function pullTrigger({ level, state, events }: Play, shooter: Shooter, held: number): void {
  if (!held) shooter.triggerSpent = false;
  if (!held || !canFire(level, state, shooter)) return;
  const { x, feet: base, weapon } = shooter;
  const y = base - SHOOTER_HEIGHT;
  shooter.reloadTicks = ticksOf(level.reloadSeconds);
  shooter.triggerSpent = weapon !== 'bullets';
  state.shots.push({ id: state.nextId++, x, y, fromY: y, base, owner: shooter.id, weapon, stuckTicks: 0 });
  events.push({ type: 'fire', player: shooter.id, weapon, x, y });
}

/** The y beyond which a shot fired from `base` does not rise. */
export function limitOfShot(level: Level, base: number): number {
  return base - SHOOTER_HEIGHT - level.shotRange;
}

function firstHit({ state }: Play, shot: Shot): Bubble | Creature | undefined {
  spend(state.bubbles.length + state.solids.length);
  const capsule: Capsule = {
    x: shot.x,
    top: shot.y,
    bottom: shot.weapon === 'bullets' ? shot.y : shot.base,
    radius: SHOT_RADIUS[shot.weapon],
    movedX: 0,
    movedY: shot.y - shot.fromY,
  };
  let first: Bubble | Creature | undefined;
  let soonest = Infinity;
  for (const bubble of state.bubbles) {
    const time = bubble.waitTicks > 0 ? Infinity : timeOfTouch(bubble, capsule);
    if (time >= soonest) continue;
    first = bubble;
    soonest = time;
  }
  for (const creature of state.creatures) {
    const time = creature.dazeTicks > 0 ? Infinity : timeOfTouch(creature, capsule);
    if (time >= soonest) continue;
    first = creature;
    soonest = time;
  }
  return first;
}

/** Returns whether the shot stays. */
function meetRoof(play: Play, shot: Shot, solid: Solid | undefined): boolean {
  const { level, state, events } = play;
  if (solid?.kind === 'brick') {
    remove(state.solids, solid);
    release(play, level.blocks[solid.index].holds, { x: solid.x + solid.width / 2, y: solid.y });
    events.push({ type: 'break', box: solid });
    return false;
  }
  if (shot.weapon === 'hook') {
    // A shooter has one hook set at a time.
    for (const older of state.shots)
      if (older.owner === shot.owner && older.stuckTicks > 0) older.stuckTicks = 1;
    shot.stuckTicks = ticksOf(level.hookSeconds);
  }
  events.push({ type: shot.stuckTicks > 0 ? 'stick' : 'miss', x: shot.x, y: shot.y });
  return shot.stuckTicks > 0;
}

function moveShot(play: Play, shot: Shot): boolean {
  const { level, state } = play;
  const solid = solidAbove(state, shot.x, shot.y);
  const roof = solid ? solid.y + solid.height : state.ceiling;
  shot.fromY = shot.y;
  const limit = limitOfShot(level, shot.base);
  shot.y = Math.max(roof, limit, shot.y - shotSpeed(level, shot.weapon) * SECONDS_PER_TICK);
  const hit = firstHit(play, shot);
  if (hit) {
    if ('heading' in hit) shootCreature(play, hit);
    else strike(play, hit, 'shot', shot.owner);
    return false;
  }
  if (shot.stuckTicks > 0) return --shot.stuckTicks > 0;
  return shot.y > roof ? shot.y > limit : meetRoof(play, shot, solid);
}

export function moveShots(play: Play): void {
  const { state } = play;
  if (state.shots.length > 0) state.shots = state.shots.filter((shot) => moveShot(play, shot));
}
