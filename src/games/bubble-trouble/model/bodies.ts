import { type BodiesView, TICKS_PER_SECOND } from '../../../core/game.ts';
import type { BodyValues } from '../../../physics/bodies.ts';
import { SHOT_RADIUS } from './shots.ts';
import { PICKUP_RADIUS, SHOOTER_RADIUS, type State } from './state.ts';

/** A bubble of this radius has mass 1; mass goes with area. It is for plots, and changes no motion. */
const UNIT_MASS_RADIUS = 10;

interface Row {
  id: number;
  name: string;
  values: BodyValues;
}

function rowsOf(state: State): Row[] {
  const shooters = state.shooters.map(({ id, x, y, fromX }) => ({
    id,
    name: `player ${id + 1}`,
    values: { x, y, vx: (x - fromX) * TICKS_PER_SECOND, radius: SHOOTER_RADIUS, held: 1 },
  }));
  const bubbles = state.bubbles
    .filter(({ waitTicks }) => waitTicks === 0)
    .map(({ id, x, y, vx, vy, radius, floats, boss }) => {
      const size = radius / UNIT_MASS_RADIUS;
      const name = `${boss < 0 ? 'bubble' : 'boss'} ${id}`;
      return { id, name, values: { x, y, vx, vy, radius, mass: size * size, held: Number(floats) } };
    });
  const shots = state.shots.map(({ id, x, y, fromY, weapon }) => ({
    id,
    name: `shot ${id}`,
    values: { x, y, vy: (y - fromY) * TICKS_PER_SECOND, radius: SHOT_RADIUS[weapon], held: 1 },
  }));
  const pickups = state.pickups
    .filter(({ waitTicks }) => waitTicks === 0)
    .map(({ id, x, y, kind }) => ({
      id,
      name: `${kind} ${id}`,
      values: { x, y, radius: PICKUP_RADIUS, held: 1 },
    }));
  return [...shooters, ...bubbles, ...shots, ...pickups].sort((a, b) => a.id - b.id);
}

export function bodiesOf(state: State): BodiesView {
  const rows = rowsOf(state);
  const column = (name: keyof BodyValues): number[] => rows.map(({ values }) => values[name] ?? 0);
  return {
    count: rows.length,
    id: rows.map(({ id }) => id),
    x: column('x'),
    y: column('y'),
    vx: column('vx'),
    vy: column('vy'),
    mass: column('mass'),
    radius: column('radius'),
    charge: column('charge'),
    held: column('held'),
  };
}

export function nameOfBody(state: State, index: number): string {
  return rowsOf(state)[index].name;
}
