import { clamp } from '../../../core/geometry.ts';
import type { BossSpec, Level } from './schema.ts';
import { addBubble, type Bubble, type Play, type State, ticksOf, WARNING_TICKS } from './state.ts';

export const BOSS_HUES: Record<BossSpec['look'], number> = {
  king: 330,
  golem: 175,
  warden: 45,
  ember: 15,
  luna: 255,
  owl: 28,
};

/** Landings add minions only below this many bubbles, so a boss left alone cannot fill the field. */
const CROWD = 12;
const MINION_SPEED_PX_PER_S = 110;
const SHAKEN_SPACING_PX = 110;

export function isGuarded({ level, state }: Pick<Play, 'level' | 'state'>, boss: Bubble): boolean {
  return level.bosses[boss.boss].guarded && state.bubbles.some(({ minion }) => minion);
}

/** Spreads `count` places evenly about 0, one apart. */
function fan(count: number): number[] {
  return Array.from({ length: count }, (_, i) => i - (count - 1) / 2);
}

function addMinion(state: State, spec: BossSpec, values: Pick<Bubble, 'x' | 'y' | 'vx' | 'vy'>): Bubble {
  return addBubble(state, { ...values, radius: spec.minionRadius, hue: BOSS_HUES[spec.look], minion: true });
}

export function provokeBoss({ level, state, events }: Play, boss: Bubble): void {
  const spec = level.bosses[boss.boss];
  const heading = boss.vx < 0 ? -1 : 1;
  boss.safeTicks = ticksOf(spec.recoverySeconds);
  boss.vx += heading * spec.rage;
  for (const place of fan(spec.minionsPerHit)) {
    const vx =
      MINION_SPEED_PX_PER_S * (place === 0 ? -heading : Math.sign(place) * (0.6 + Math.abs(place) / 2));
    addMinion(state, spec, { x: boss.x, y: boss.y, vx, vy: -level.splitSpeed }).touching = boss.touching;
  }
  // It rises first, which gives whoever stands under it time to move.
  if (spec.swoopSpeed > 0) boss.vy = -spec.swoopSpeed;
  if (spec.flipsGravity) {
    state.gravityX = -state.gravityX;
    events.push({ type: 'flip' });
  }
}

/** A swoop ends as the boss comes back up to the height at which it began. */
export function levelOff(level: Level, boss: Bubble): void {
  const { y, swoopSpeed } = level.bosses[boss.boss];
  if (swoopSpeed > 0 && boss.fromY > y && boss.y <= y) boss.vy = 0;
}

/** A landing shakes minions loose from the ceiling, on the far side of the field. */
export function landBoss({ level, state }: Play, boss: Bubble): void {
  const spec = level.bosses[boss.boss];
  if (state.bubbles.length >= CROWD) return;
  const radius = spec.minionRadius;
  for (const place of fan(spec.minionsPerLanding)) {
    const x = clamp(level.width - boss.x + place * SHAKEN_SPACING_PX, radius, level.width - radius);
    const vx = MINION_SPEED_PX_PER_S * (x < level.width / 2 ? 0.7 : -0.7);
    const y = Math.min(state.ceiling + 2 * radius, level.height - radius);
    addMinion(state, spec, { x, y, vx, vy: 0 }).waitTicks = WARNING_TICKS;
  }
}
