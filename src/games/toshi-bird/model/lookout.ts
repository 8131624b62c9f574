import { clearance } from './contact.ts';
import type { Part } from './course.ts';
import type { Flight } from './flight-state.ts';

/** Neighbours in the list, such as a wall's rocks, are passed over this many at a time. */
const BLOCK = 8;

/**
 * Finds the parts that are near Toshi. A part seen at some clearance cannot matter until he and the
 * fastest part have together travelled that far, so it is not looked at again before then.
 */
export class Lookout {
  /** Only the first `count` mean anything. */
  readonly nearby: Part[] = [];
  count = 0;
  /** The distance travelled at which some part is next due. */
  nextDue = 0;
  private partDue = new Float64Array();
  private blockDue = new Float64Array();

  /** Makes every part due, as after a jump. */
  forget(parts: Part[]): void {
    if (this.partDue.length < parts.length) {
      this.partDue = new Float64Array(parts.length);
      this.blockDue = new Float64Array(parts.length);
    }
    for (let i = 0; i < parts.length; i++) this.partDue[i] = this.blockDue[i] = 0;
    this.nextDue = 0;
  }

  /** Lists what may come within `slack` of Toshi while the distance travelled goes `from` `to`. */
  scan(parts: Part[], flight: Flight, from: number, to: number, slack: number): void {
    const { partDue, blockDue, nearby } = this;
    let count = 0;
    let nextDue = Infinity;
    for (let first = 0; first < parts.length; first += BLOCK) {
      if (blockDue[first] <= to) {
        let soonest = Infinity;
        for (let i = first, end = Math.min(parts.length, first + BLOCK); i < end; i++) {
          const due = partDue[i] <= to ? from + clearance(parts[i], flight) - slack : partDue[i];
          partDue[i] = due;
          if (due <= to) nearby[count++] = parts[i];
          if (due < soonest) soonest = due;
        }
        blockDue[first] = soonest;
      }
      if (blockDue[first] < nextDue) nextDue = blockDue[first];
    }
    this.count = count;
    this.nextDue = nextDue;
  }
}
