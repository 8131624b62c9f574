import { length } from '../../core/geometry.ts';
import type { Group } from '../group.ts';
import { withRoom } from '../scratch.ts';
import type { World } from '../world.ts';
import type { ContactList } from './contact-list.ts';
import { rubOnWalls } from './impacts.ts';
import { Pushes } from './push-solver.ts';

// A body at rest on another makes one tiny hop in each substep: a push at the start that is just
// enough to bring it back to the surface at the end, and a push there that stops it (Andersen's
// RATTLE). Both act along the line of centres, so momentum and angular momentum are kept exactly.

/** The height of a hop, as a part of the body's size. */
export const HOP = { timed: 1e-4, lumped: 1e-3 };
/** Up to this many contacts are solved to rounding. A pile is solved to a part of what gravity adds in a hop. */
export const FEW_CONTACTS = 40;
const TOLERANCE = { few: 1e-13, pile: 3e-4 };
const MOST_ROUNDS = 400;
/** Where forces turn during a hop it lands a trace too deep, so the next wins back up to this part of its height. */
const RECOVERY = 0.1;

export class Supports {
  private readonly pushes = new Pushes();
  private takeOffs = new Float64Array();
  private span = 0.5;
  private tolerance = 0.5;

  /** Keeps every contact from closing within `span`; a span of 0 asks for nothing. `loads` are last hop's forces. */
  takeOff(
    group: Group,
    world: World,
    list: ContactList,
    loads: Float64Array,
    span: number,
    recovers: boolean,
  ): void {
    const { pushes } = this;
    const { vx, vy, ax, ay, radius } = group;
    const { count, a, b, wall, gap } = list;
    pushes.count = 0;
    this.span = span;
    if (span === 0) return;
    let scale = 0;
    for (let c = 0; c < count; c++)
      scale = Math.max(
        scale,
        (length(ax[a[c]], ay[a[c]]) + length(ax[b[c]], ay[b[c]])) * span,
        gap[c] < -list.along(c, vx, vy) * span ? -list.along(c, vx, vy) : 0,
      );
    for (let c = 0; c < count; c++) {
      if (wall[c] < 0 && world.rules.contact === 'merge') continue;
      const fall = (list.along(c, ax, ay) * span) / 2;
      const recovered = recovers && wall[c] < 0 ? Math.max(0, (-RECOVERY * fall * span) / 4) : 0;
      // A timed impact must be let through to the surface.
      let room = gap[c] > list.touch[c] ? gap[c] + list.touch[c] / 2 : Math.max(gap[c], -recovered);
      if (wall[c] < 0) {
        // Sliding across the line of centres also opens the gap.
        const contact = radius[a[c]] + radius[b[c]];
        const slide = (list.across(c, vx, vy) + (list.across(c, ax, ay) * span) / 2) * span;
        room += (slide * slide) / (contact + Math.sqrt(Math.max(0, contact * contact - slide * slide)));
      }
      const least = -room / span - fall;
      if (list.along(c, vx, vy) - least < 2 * scale) pushes.add(c, least, (loads[c] * span) / 2);
    }
    this.tolerance = scale * (pushes.count > FEW_CONTACTS ? TOLERANCE.pile : TOLERANCE.few);
    pushes.solve(group, list, vx, vy, this.tolerance, MOST_ROUNDS);
    rubOnWalls(group, world, list, pushes, span);
  }

  land(group: Group, world: World, list: ContactList): void {
    const { pushes, span } = this;
    if (pushes.count === 0) return;
    list.measure(group, world.rules);
    this.takeOffs = withRoom(this.takeOffs, pushes.count);
    const listed = pushes.count;
    pushes.count = 0;
    for (let k = 0; k < listed; k++) {
      const c = pushes.contact[k];
      const impulse = pushes.impulse[k];
      const isNear = list.gap[c] <= HOP.lumped * list.size[c];
      if (impulse === 0 && isNear) world.loads.set(list.key(group, c), 0);
      if (impulse === 0) continue;
      this.takeOffs[pushes.count] = impulse;
      pushes.add(c, isNear ? 0 : -list.gap[c] / span, impulse);
    }
    pushes.solve(group, list, group.vx, group.vy, this.tolerance, MOST_ROUNDS);
    rubOnWalls(group, world, list, pushes, 0);
    // An impact shows in one of the two pushes only, and a lasting load in both.
    for (let k = 0; k < pushes.count; k++)
      world.loads.set(
        list.key(group, pushes.contact[k]),
        (2 * Math.min(this.takeOffs[k], pushes.impulse[k])) / span,
      );
  }
}
