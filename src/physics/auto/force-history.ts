import { withRoom } from '../scratch.ts';

// Adams's method, with a step and an order that vary. A body's recent accelerations are joined by a
// polynomial, whose integrals carry it forward for one force evaluation a step. Each polynomial's
// unit of time is its body's last step, so that no power of a tiny time underflows.

const MOST_TERMS = 12;
/** Each body has x and y for each term. */
export const PATH_SIZE = 2 * MOST_TERMS;

const ONCE = Float64Array.from({ length: MOST_TERMS }, (_, k) => (k % 2 ? -1 : 1) / (k + 1));
const MOMENT = Float64Array.from({ length: MOST_TERMS }, (_, k) => (k % 2 ? -1 : 1) / (k + 2));
const TWICE = Float64Array.from({ length: MOST_TERMS }, (_, k) => 1 / ((k + 1) * (k + 2)));
const sizes = new Float64Array(MOST_TERMS + 1);

/** What `add` takes, and what it finds. They pass through fields, since arguments would be boxed. */
export const sample = {
  ax: 0.5,
  ay: 0.5,
  /** The sizes of the body's accelerations, added up. */
  pull: 0.5,
  /** This step over the one before. */
  stretch: 0.5,
  /** Over the step, the gain in velocity is step × mean, and the departure from a straight line step² × bend. */
  meanX: 0.5,
  meanY: 0.5,
  bendX: 0.5,
  bendY: 0.5,
  /** By how much the acceleration will be mispredicted after another such step. */
  error: 0.5,
};

export class ForceHistory {
  /** The departure from a straight line after u units is time² × Σ path[k] · uᵏ. */
  paths = new Float64Array();
  terms = new Int32Array();
  /** Newton's divided differences, and how long ago each sample was taken. */
  private differences = new Float64Array();
  private ages = new Float64Array();

  makeRoom(count: number): void {
    this.paths = withRoom(this.paths, count * PATH_SIZE);
    this.differences = withRoom(this.differences, count * PATH_SIZE);
    this.ages = withRoom(this.ages, count * MOST_TERMS);
    this.terms = withRoom(this.terms, count);
  }

  /** Forgets all but the present acceleration. */
  restart(body: number, ax: number, ay: number): void {
    const at = body * PATH_SIZE;
    this.terms[body] = 1;
    this.ages[body * MOST_TERMS] = 0;
    this.differences[at] = ax;
    this.differences[at + 1] = ay;
    this.paths[at] = ax / 2;
    this.paths[at + 1] = ay / 2;
  }

  add(body: number): void {
    const { differences, ages, paths } = this;
    const at = body * PATH_SIZE;
    const first = body * MOST_TERMS;
    const { stretch } = sample;
    const shrink = 1 / stretch;
    const before = Math.min(this.terms[body], MOST_TERMS - 1);
    let x = sample.ax;
    let y = sample.ay;
    let scale = 1;
    let age = 0;
    let product = 1;
    sizes[0] = sample.pull;
    for (let k = 0; k < before; k++) {
      const oldX = differences[at + 2 * k] * scale;
      const oldY = differences[at + 2 * k + 1] * scale;
      const nextAge = 1 + ages[first + k] * shrink;
      differences[at + 2 * k] = x;
      differences[at + 2 * k + 1] = y;
      ages[first + k] = age;
      age = nextAge;
      const perAge = 1 / age;
      x = (x - oldX) * perAge;
      y = (y - oldY) * perAge;
      scale *= stretch;
      product *= age;
      sizes[k + 1] = (Math.abs(x) + Math.abs(y)) * product;
    }
    differences[at + 2 * before] = x;
    differences[at + 2 * before + 1] = y;
    ages[first + before] = age;

    // Terms that have stopped shrinking hold noise, or motion too quick to matter.
    let top = before;
    while (top > 2 && top > before - 2 && sizes[top] > sizes[top - 1] && sizes[top] > sizes[top - 2] / 2)
      top--;
    this.terms[body] = top + 1;
    sample.error =
      top < 4 && top === before ? sizes[top] * Math.min(1, sizes[top] / sizes[top - 1] || 0) : sizes[top];

    // From Newton's form to powers, by Horner's rule.
    paths[at + 2 * top] = differences[at + 2 * top];
    paths[at + 2 * top + 1] = differences[at + 2 * top + 1];
    for (let k = top - 1; k >= 0; k--) {
      const ago = ages[first + k];
      let lowerX = differences[at + 2 * k];
      let lowerY = differences[at + 2 * k + 1];
      for (let slot = at + 2 * k; slot < at + 2 * top; slot += 2) {
        const higherX = paths[slot + 2];
        const higherY = paths[slot + 3];
        paths[slot] = lowerX + ago * higherX;
        paths[slot + 1] = lowerY + ago * higherY;
        lowerX = higherX;
        lowerY = higherY;
      }
    }

    let meanX = 0;
    let meanY = 0;
    let bendX = 0;
    let bendY = 0;
    for (let k = top; k >= 0; k--) {
      const termX = paths[at + 2 * k];
      const termY = paths[at + 2 * k + 1];
      meanX += termX * ONCE[k];
      meanY += termY * ONCE[k];
      bendX += termX * MOMENT[k];
      bendY += termY * MOMENT[k];
      paths[at + 2 * k] = termX * TWICE[k];
      paths[at + 2 * k + 1] = termY * TWICE[k];
    }
    sample.meanX = meanX;
    sample.meanY = meanY;
    sample.bendX = bendX;
    sample.bendY = bendY;
  }
}
