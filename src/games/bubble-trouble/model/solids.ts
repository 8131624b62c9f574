import { SECONDS_PER_TICK } from '../../../core/game.ts';
import { spend } from '../../../core/work.ts';
import { DIVIDER_WIDTH, laneOf } from './lanes.ts';
import type { Level } from './schema.ts';
import { type Play, remove, type Solid, type State } from './state.ts';

export const DOOR_WIDTH = 18;
export const PLATFORM_HEIGHT = 16;
const DOOR_SPEED_PX_PER_S = 520;

function dividersOf(level: Level): Solid[] {
  return Array.from({ length: level.versus ? level.players - 1 : 0 }, (_, index) => {
    const x = laneOf(level, index).right;
    return { x, y: 0, width: DIVIDER_WIDTH, height: level.height, kind: 'steel', index: -1, open: false };
  });
}

export function solidsOf(level: Level): Solid[] {
  const { blocks, doors, platforms, height: floor } = level;
  return [
    ...blocks.map(({ x, y, width, height, breakable }, index): Solid => {
      return { x, y, width, height, kind: breakable ? 'brick' : 'steel', index, open: false };
    }),
    ...doors.map(({ x }, index): Solid => {
      return {
        x: x - DOOR_WIDTH / 2,
        y: 0,
        width: DOOR_WIDTH,
        height: floor,
        kind: 'door',
        index,
        open: false,
      };
    }),
    ...platforms.flatMap(({ x, y, width, bridge }, index): Solid[] => {
      return bridge ? [] : [{ x, y, width, height: PLATFORM_HEIGHT, kind: 'platform', index, open: false }];
    }),
    ...dividersOf(level),
  ];
}

/** The lowest solid that a shot rising from (x, y) would meet before the ceiling. */
export function solidAbove(state: State, x: number, y: number): Solid | undefined {
  let lowest: Solid | undefined;
  let roof = state.ceiling;
  for (const solid of state.solids) {
    const underside = solid.y + solid.height;
    if (x < solid.x || x > solid.x + solid.width || solid.y > y || underside <= roof) continue;
    lowest = solid;
    roof = underside;
  }
  return lowest;
}

/** How many bubbles keep a door shut: those between it and the next shut door on its side. */
export function bubblesHolding(level: Level, state: State, door: Solid): number {
  const side = level.doors[door.index].clear === 'left' ? -1 : 1;
  spend(state.solids.length + state.bubbles.length);
  let depth = Infinity;
  for (const other of state.solids) {
    const away = side * (other.x - door.x);
    if (other.kind === 'door' && !other.open && away > 0) depth = Math.min(depth, away);
  }
  let count = 0;
  for (const { x } of state.bubbles) {
    const away = side * (x - door.x - DOOR_WIDTH / 2);
    if (away >= 0 && away < depth) count++;
  }
  return count;
}

export function moveDoors({ level, state, events }: Play): void {
  if (level.doors.length === 0) return;
  for (const door of state.solids.filter(({ kind }) => kind === 'door')) {
    if (door.open) {
      const lintel = level.height - level.doors[door.index].opening;
      door.height = Math.max(lintel, door.height - DOOR_SPEED_PX_PER_S * SECONDS_PER_TICK);
      if (door.height <= 0) remove(state.solids, door);
    } else if (bubblesHolding(level, state, door) === 0) {
      door.open = true;
      events.push({ type: 'open', box: { ...door } });
    }
  }
}
