import { spend } from '../../core/work.ts';
import * as forceLaw from '../force-law.ts';
import type { Group } from '../group.ts';
import { withRoom } from '../scratch.ts';
import type { Rules } from '../world.ts';

/** Offsets within one body's record. Interleaving them keeps a pair's data in a few cache lines. */
export const RECORD = {
  x: 0,
  y: 1,
  /** The way from (x, y) to where the body is now. It is subtracted apart, so that none of it is rounded off. */
  offsetX: 2,
  offsetY: 3,
  /** The acceleration by other bodies. */
  ax: 4,
  ay: 5,
  /** G times the mass. */
  weight: 6,
  /** Inside this, the force is softened. */
  core: 7,
  charge: 8,
  /** k times the charge, over the mass. */
  response: 9,
  size: 10,
} as const;
const { x: X, y: Y, offsetX: OFFSET_X, offsetY: OFFSET_Y, ax: AX, ay: AY, size: SIZE } = RECORD;
const { weight: WEIGHT, core: CORE, charge: CHARGE, response: RESPONSE } = RECORD;
const { LEAST_CONTACT } = forceLaw;

/** Bodies that merge or bounce never overlap, so the corner in their force is moved out of the way. */
const SOLID_CORE = 0.5;
const WORK_PER_PAIR = 3;

/** A group as the exact methods need it, and how quickly each body's surroundings change. */
export class Survey {
  records = new Float64Array();
  isCharged = false;
  /** For each body, 1 / time² of its quickest encounter: the shorter of passing and falling. */
  haste = new Float64Array();
  /** The other body of that encounter. */
  partner = new Int32Array();
  /** For each body, the sizes of all its accelerations, added up. */
  pull = new Float64Array();
  /** The time of the quickest encounter of all, and its two bodies. */
  shortestTime = 0.5;
  quickA = 0;
  quickB = 0;

  /** Also sets the group's accelerations. */
  take(group: Group, rules: Rules): void {
    const { count, sources, vx, vy, ax, ay, held } = group;
    spend(WORK_PER_PAIR * count * (1 + sources / 2));
    this.pack(group, rules);
    const { records, haste, partner, pull } = this;
    let greatest = 0;
    for (let a = 0; a < sources; a++) {
      const i = a * SIZE;
      const isFree = 1 - held[a];
      for (let b = a + 1; b < count; b++) {
        const j = b * SIZE;
        const onA = isFree * (records[j + WEIGHT] - records[i + RESPONSE] * records[j + CHARGE]);
        const onB = (1 - held[b]) * (records[i + WEIGHT] - records[j + RESPONSE] * records[i + CHARGE]);
        const strength = Math.abs(onA) + Math.abs(onB);
        if (strength === 0) continue;
        const dx = records[j + X] - records[i + X] + (records[j + OFFSET_X] - records[i + OFFSET_X]);
        const dy = records[j + Y] - records[i + Y] + (records[j + OFFSET_Y] - records[i + OFFSET_Y]);
        const core = records[i + CORE] + records[j + CORE];
        const squared = Math.max(dx * dx + dy * dy, core * core);
        const inverseSquare = 1 / squared;
        const inverse = Math.sqrt(squared) * inverseSquare;
        const dvx = vx[b] - vx[a];
        const dvy = vy[b] - vy[a];
        const own = Math.max(dvx * dvx + dvy * dvy, strength * inverse) * inverseSquare;
        const falloff = inverse * inverseSquare;
        if (onA !== 0) {
          records[i + AX] += onA * falloff * dx;
          records[i + AY] += onA * falloff * dy;
          pull[a] += Math.abs(onA) * inverseSquare;
          if (own > haste[a]) {
            haste[a] = own;
            partner[a] = b;
          }
        }
        if (onB !== 0) {
          records[j + AX] -= onB * falloff * dx;
          records[j + AY] -= onB * falloff * dy;
          pull[b] += Math.abs(onB) * inverseSquare;
          if (own > haste[b]) {
            haste[b] = own;
            partner[b] = a;
          }
        }
        if (own > greatest) {
          greatest = own;
          this.quickA = a;
          this.quickB = b;
        }
      }
    }
    this.shortestTime = 1 / Math.sqrt(greatest);
    for (let body = 0; body < count; body++) {
      ax[body] = held[body] ? 0 : records[body * SIZE + AX] + rules.uniformGravityX;
      ay[body] = held[body] ? 0 : records[body * SIZE + AY] + rules.uniformGravityY;
    }
  }

  private pack({ count, x, y, xLow, yLow, mass, radius, charge }: Group, rules: Rules): void {
    this.records = withRoom(this.records, count * SIZE);
    this.haste = withRoom(this.haste, count);
    this.partner = withRoom(this.partner, count);
    this.pull = withRoom(this.pull, count);
    const { records, haste, pull } = this;
    const { gravity, coulomb } = rules;
    const coreShare = rules.contact === 'pass' ? 1 : SOLID_CORE;
    this.isCharged = false;
    for (let body = 0; body < count; body++) {
      const at = body * SIZE;
      records[at + X] = x[body];
      records[at + Y] = y[body];
      records[at + OFFSET_X] = xLow[body];
      records[at + OFFSET_Y] = yLow[body];
      records[at + AX] = records[at + AY] = haste[body] = pull[body] = 0;
      records[at + WEIGHT] = gravity * mass[body];
      records[at + CORE] = coreShare * radius[body] + LEAST_CONTACT / 2;
      records[at + CHARGE] = charge[body];
      records[at + RESPONSE] = 0;
      if (charge[body] === 0 || mass[body] === 0) continue;
      records[at + RESPONSE] = (coulomb * charge[body]) / mass[body];
      this.isCharged = true;
    }
  }
}
