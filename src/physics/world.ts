import type { Laws } from '../core/model.ts';
import type { Loads } from './collisions/loads.ts';
import type { Group } from './group.ts';

/** A scene's laws, and what happens when its bodies touch. */
export interface Rules extends Laws {
  contact: 'pass' | 'merge' | 'bounce';
  restitution: number;
  walls?: NonNullable<Laws['walls']> & { friction: number };
}

/** Bodies are given by id. After a merge, `a` is the one that remains. */
export type BodyEvent =
  { type: 'merge' | 'bounce'; a: number; b: number } | { type: 'wall' | 'impulse'; a: number };

/** What every part of one tick shares. */
export interface World {
  rules: Rules;
  events: BodyEvent[];
  loads: Loads;
  /** The bodies with mass are copies that only lead the tracers, so their own events are not news. */
  leadsTracers: boolean;
}

export function canCollide({ contact, walls }: Rules): boolean {
  return contact !== 'pass' || walls !== undefined;
}

export function reportPair(world: World, group: Group, type: 'merge' | 'bounce', a: number, b: number): void {
  if (!world.leadsTracers || Math.max(a, b) >= group.sources)
    world.events.push({ type, a: group.id[a], b: group.id[b] });
}

export function reportOne(world: World, group: Group, type: 'wall' | 'impulse', a: number): void {
  if (!world.leadsTracers || a >= group.sources) world.events.push({ type, a: group.id[a] });
}
