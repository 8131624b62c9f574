import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { HABITS } from '../model/creatures.ts';
import type { Level, Weapon } from '../model/schema.ts';
import { limitOfShot, SHOT_RADIUS, shotSpeed } from '../model/shots.ts';
import { solidAbove } from '../model/solids.ts';
import { type Footing, SHOOTER_HEIGHT, type State } from '../model/state.ts';
import { type Forecast, TICKS_PER_SAMPLE, type Track } from './forecast.ts';

const BRICK_WORTH = 0.35;
const DAZE_WORTH = 0.15;

/** A stretch of floor from which a shot would meet a bubble at height `y`, after `samples`. */
export interface Chance {
  left: number;
  right: number;
  y: number;
  samples: number;
  worth: number;
}

/** Finishing small bubbles first keeps the field from filling up. */
function worthOf(level: Level, { radius, isBoss }: Track): number {
  return isBoss ? 1 : 0.4 + 0.6 * Math.min(1, level.popRadius / radius);
}

/** Everything that a shot fired at sample `from`, with feet at `feet`, could hit. */
export function chancesAt(
  level: Level,
  state: State,
  weapon: Weapon,
  { tracks, creatures }: Forecast,
  from: number,
  feet: number,
): Chance[] {
  const muzzle = feet - SHOOTER_HEIGHT;
  const rise = shotSpeed(level, weapon) * SECONDS_PER_TICK * TICKS_PER_SAMPLE;
  const flight = (muzzle - Math.max(state.ceiling, limitOfShot(level, feet))) / rise;
  const chances: Chance[] = [];
  for (const track of tracks) {
    if (track.doomed) continue;
    const reach = 0.8 * (track.radius + SHOT_RADIUS[weapon]);
    const offset = from - track.first;
    const end = Math.min(track.x.length, offset + flight);
    let i = Math.max(0, offset);
    while (i < end && muzzle - rise * (i - offset) > track.y[i] + track.radius / 2) i++;
    if (i >= end || i + track.first < track.openFrom) continue;
    if (track.y[i] > (weapon === 'bullets' ? muzzle : feet)) continue;
    const worth = worthOf(level, track);
    const chance = {
      left: track.x[i] - reach,
      right: track.x[i] + reach,
      y: track.y[i],
      samples: i - offset,
      worth,
    };
    chances.push(chance);
    if (weapon === 'bullets') continue;
    // A rope also catches what drifts into it later, though that ties the weapon up for longer.
    const later = track.x[Math.ceil(end) - 1];
    const [left, right] = [Math.min(chance.left, later), Math.max(chance.right, later)];
    chances.push({ left, right, y: chance.y, samples: end - offset, worth: 0.6 * worth });
  }
  for (const { id, y, radius, kind } of creatures[from]) {
    const samples = Math.max(0, Math.round((muzzle - y - radius) / rise));
    const met = creatures[from + samples]?.find((later) => later.id === id);
    if (!met || samples > flight || y > (weapon === 'bullets' ? muzzle : feet)) continue;
    const worth = HABITS[kind].dazes ? DAZE_WORTH : 0;
    chances.push({ left: met.x - radius, right: met.x + radius, y, samples, worth });
  }
  return chances;
}

/** What a shot from here is worth: that of the first thing in its way. */
export function worthOfShot(level: Level, state: State, chances: Chance[], { x, feet }: Footing): number {
  const solid = solidAbove(state, x, feet - SHOOTER_HEIGHT);
  const roof = solid ? solid.y + solid.height : 0;
  let worth = solid?.kind === 'brick' && roof >= limitOfShot(level, feet) ? BRICK_WORTH : 0;
  let soonest = Infinity;
  for (const chance of chances) {
    if (x < chance.left || x > chance.right || chance.y < roof || chance.samples >= soonest) continue;
    soonest = chance.samples;
    worth = chance.worth;
  }
  return worth;
}
