import { clamp } from '../../../core/geometry.ts';
import { timeOfTouch } from './contact.ts';
import { slide } from './footing.ts';
import type { CreatureKind, Level } from './schema.ts';
import { capsuleOf } from './shooters.ts';
import {
  type Creature,
  type Footing,
  type Play,
  SHOOTER_HEIGHT,
  SHOOTER_RADIUS,
  type Shooter,
  type State,
  ticksOf,
} from './state.ts';

interface Habits {
  radius: number;
  /** What it does to a shooter that it meets. None costs a life. */
  touch: 'jams' | 'shoves' | 'nothing';
  /** Whether a shot dazes it. Either way the shot is spent. */
  dazes: boolean;
}

export const HABITS: Record<CreatureKind, Habits> = {
  beetle: { radius: 14, touch: 'jams', dazes: true },
  toucan: { radius: 22, touch: 'nothing', dazes: true },
  tortoise: { radius: 26, touch: 'shoves', dazes: false },
};

/** A shooter that is deeper than this in a tortoise was dropped or squeezed there, and walks out freely. */
const MOST_SHOVE_PX = 24;

export function creaturesOf(level: Level, state: State): Creature[] {
  return level.creatures.map(({ kind, x: left, y: feet, range, speed }) => {
    const { radius } = HABITS[kind];
    const x = speed < 0 ? left + range : left;
    const y = feet - radius;
    const heading = speed < 0 ? -1 : 1;
    return { id: state.nextId++, kind, x, y, fromX: x, fromY: y, radius, heading, dazeTicks: 0 };
  });
}

export function moveCreatures({ level, state }: Play, seconds: number): void {
  for (const [index, creature] of state.creatures.entries()) {
    const { x: left, range, speed } = level.creatures[index];
    creature.fromX = creature.x;
    if (creature.dazeTicks > 0) {
      creature.dazeTicks--;
      continue;
    }
    const to = creature.x + creature.heading * Math.abs(speed) * seconds;
    creature.x = clamp(to, left, left + range);
    if (creature.x !== to && range > 0) creature.heading = -creature.heading;
  }
}

export function shootCreature({ level, events }: Play, creature: Creature): void {
  const { kind, x, y } = creature;
  const { dazes } = HABITS[kind];
  if (dazes) creature.dazeTicks = ticksOf(level.dazeSeconds);
  events.push({ type: dazes ? 'daze' : 'glance', kind, x, y });
}

/** Whether a shooter with its feet here is level with a creature. */
export function isLevelWith(feet: number, { y, radius }: Pick<Creature, 'y' | 'radius'>): boolean {
  return feet > y - radius && feet - SHOOTER_HEIGHT < y + radius;
}

export function meetCreatures({ level, state, events }: Play, shooter: Shooter): void {
  for (const creature of state.creatures) {
    if (creature.dazeTicks > 0 || shooter.down) continue;
    const { touch } = HABITS[creature.kind];
    if (touch === 'shoves') shove(level, state, shooter, creature);
    else if (touch === 'jams' && timeOfTouch(creature, capsuleOf(shooter)) <= 1) {
      if (shooter.jamTicks === 0)
        events.push({ type: 'jam', player: shooter.id, x: shooter.x, y: shooter.y });
      shooter.jamTicks = ticksOf(level.jamSeconds);
    }
  }
}

function shove(level: Level, state: State, at: Footing, creature: Creature): void {
  if (at.climbing || !isLevelWith(at.feet, creature)) return;
  const depth = creature.radius + SHOOTER_RADIUS - Math.abs(at.x - creature.x);
  if (depth > 0 && depth <= MOST_SHOVE_PX)
    at.x = slide(level, state, at, at.x + Math.sign(at.x - creature.x) * depth);
}
