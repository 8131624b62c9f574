import { Kind, TRAITS } from './kinds.ts';
import type { Level } from './level.ts';
import { SHIP, type State } from './state.ts';

const AUTOMATIC = new RegExp(`^(ship|sun|(${TRAITS.map((traits) => traits.label).join('|')}) \\d+)$`);

/**
 * A placed body's own name, unless an earlier body has it or it could be an automatic one. Otherwise
 * "ship", "sun" for the first placed sun, or the kind and id, as in "planet 3".
 */
export function bodyName(level: Level, { bodies }: State, index: number): string {
  if (index === SHIP) return 'ship';
  const id = bodies.id[index];
  const given = level.bodies[id - 1]?.name;
  if (given && !AUTOMATIC.test(given) && level.bodies.findIndex((body) => body.name === given) === id - 1)
    return given;
  const kind = bodies.kind[index];
  if (kind === Kind.sun && level.bodies.findIndex((body) => body.kind === 'sun') === id - 1) return 'sun';
  return `${TRAITS[kind].label} ${id}`;
}
