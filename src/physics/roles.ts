import type { BodiesView } from '../core/game.ts';
import { DIRECT_SUM_LIMIT } from './multipole/multipole.ts';
import { withRoom } from './scratch.ts';

/** Each heavy body costs a pass over all the others, so only the heaviest few count as heavy. */
const MAX_HEAVY = 32;
/** Enough to judge the mass and spread of a swarm. */
const SAMPLED_BODIES = 256;
const WIDE_LEAD = 10;
export const COARSEST = 2;

/** Which bodies are summed exactly (heavy), which may go into the tree (light), and which are charged. */
export interface Roles {
  /** Body indices: the heavy ones, then the light ones. */
  order: Int32Array;
  heavyCount: number;
  /** The light bodies' pull on each other is summed less finely at 1, and less again at 2. The caller sets it. */
  coarseness: number;
  charged: Int32Array;
  chargedCount: number;
}

export function createRoles(): Roles {
  return {
    order: new Int32Array(),
    heavyCount: 0,
    coarseness: 0,
    charged: new Int32Array(),
    chargedCount: 0,
  };
}

const heaviest = new Float64Array(MAX_HEAVY + 1);

/** Puts the largest masses in `heaviest`, in falling order. The last is that of the first body left out. */
function rankMasses({ count, mass }: BodiesView): void {
  heaviest.fill(0);
  for (let i = 0; i < count; i++) {
    let rank = MAX_HEAVY;
    if (mass[i] <= heaviest[rank]) continue;
    for (; rank > 0 && heaviest[rank - 1] < mass[i]; rank--) heaviest[rank] = heaviest[rank - 1];
    heaviest[rank] = mass[i];
  }
}

/** Negative masses always count as heavy, since a cell that held one might have no centre of mass. */
export function assignRoles(roles: Roles, bodies: BodiesView, { heavyMass }: { heavyMass: number }): void {
  const { count, mass, charge } = bodies;
  roles.order = withRoom(roles.order, count);
  roles.charged = withRoom(roles.charged, count);
  const { order, charged } = roles;
  if (count > MAX_HEAVY) rankMasses(bodies);
  const leftOut = count > MAX_HEAVY ? heaviest[MAX_HEAVY] : 0;
  let heavyCount = 0;
  let chargedCount = 0;
  let firstLight = count;
  for (let i = count - 1; i >= 0; i--) {
    if (mass[i] < 0 || (mass[i] >= heavyMass && mass[i] > leftOut)) order[heavyCount++] = i;
    else order[--firstLight] = i;
    if (charge[i] !== 0 && mass[i] !== 0) charged[chargedCount++] = i;
  }
  roles.heavyCount = heavyCount;
  roles.chargedCount = chargedCount;
}

/**
 * The light bodies' pull on each other is about their mass over the square of their spread. The
 * more the heaviest body outpulls that at their RMS distance from it, the less their errors count. That
 * suits a belt, but tight clumps pull harder than this says, so it is for games and not for `accelerations`.
 */
export function allowedCoarseness({ count, x, y, mass }: BodiesView, { order, heavyCount }: Roles): number {
  if (heavyCount === 0 || count <= DIRECT_SUM_LIMIT) return 0;
  let sun = order[0];
  for (let rank = 1; rank < heavyCount; rank++) if (mass[order[rank]] > mass[sun]) sun = order[rank];
  let lightMass = 0;
  let momentX = 0;
  let momentY = 0;
  let inertia = 0;
  const stride = Math.ceil(count / SAMPLED_BODIES);
  for (let rank = heavyCount; rank < count; rank += stride) {
    const body = order[rank];
    const dx = x[body] - x[sun];
    const dy = y[body] - y[sun];
    lightMass += mass[body];
    momentX += mass[body] * dx;
    momentY += mass[body] * dy;
    inertia += mass[body] * (dx * dx + dy * dy);
  }
  const ownInertia = inertia - (momentX * momentX + momentY * momentY) / lightMass;
  const lead = (mass[sun] * ownInertia) / (stride * lightMass * inertia);
  return lead > WIDE_LEAD ? COARSEST : lead > 1 ? 1 : 0;
}
