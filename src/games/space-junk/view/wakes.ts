import { indexOfBody } from '../../../core/body-index.ts';
import { Trail } from '../../../render/trail.ts';
import { Kind } from '../model/kinds.ts';
import { nearest } from '../model/nearest.ts';
import { type JunkEvent, SHIP, type State } from '../model/state.ts';
import { LOOKS } from './art/looks.ts';
import { CROWD, type Scene } from './scene.ts';

const TICKS_PER_POINT = 4;
const POINTS = 21;
const MOST_TRAILS = 24;
export const PLUME_TICKS = 14;
const TICKS_PER_SWEEP = 30;

interface Burn {
  tick: number;
  /** The way the body was pushed, in radians. */
  angle: number;
}

/** What the view remembers of the last moments: trails and burns. */
export class Wakes {
  /** Each body's latest burn, by id. A missile's is kept for good, as the way its nose points. */
  readonly burns = new Map<number, Burn>();
  /** By id, and measured from the reference point. */
  private trails = new Map<number, Trail>();

  reset(): void {
    this.burns.clear();
    this.trails.clear();
  }

  record(state: State, events: readonly JunkEvent[]): void {
    const { tick, bodies } = state;
    for (const { type, id, dirX, dirY } of events)
      if (type === 'burn') this.burns.set(id, { tick, angle: Math.atan2(dirY, dirX) });
    if (tick % TICKS_PER_POINT === 0) this.extendTrails(state);
    if (tick % TICKS_PER_SWEEP !== 0) return;
    for (const id of this.burns.keys()) if (indexOfBody(bodies, id) < 0) this.burns.delete(id);
  }

  drawTrails({ viewport: { pen }, state: { bodies }, motion, centre, px }: Scene, shipColour: string): void {
    pen.translate(centre.x, centre.y);
    for (const [id, trail] of this.trails) {
      const index = indexOfBody(bodies, id);
      if (index < 0) continue;
      // Reaches the body as drawn, between two recorded points.
      trail.points.push(motion.x[index] - centre.x, motion.y[index] - centre.y);
      const ship = index === SHIP;
      trail.draw(pen, ship ? shipColour : LOOKS[bodies.kind[index]].colour, (ship ? 3 : 2) * px, 0.45);
      trail.points.pop();
      trail.points.pop();
    }
    pen.translate(-centre.x, -centre.y);
  }

  private extendTrails(state: State): void {
    const { bodies, reference } = state;
    // In a crowd, trails on the few nearest pieces of junk would only mislead.
    const leavesTrail = (kind: number): boolean =>
      kind !== Kind.propellant && (kind !== Kind.junk || bodies.count < CROWD);
    const followed = [SHIP, ...nearest(state, MOST_TRAILS, leavesTrail)];
    this.trails = new Map(
      followed.map((index) => {
        const trail = this.trails.get(bodies.id[index]) ?? new Trail(POINTS);
        trail.add(bodies.x[index] - reference.x, bodies.y[index] - reference.y);
        return [bodies.id[index], trail];
      }),
    );
  }
}
