import { cos } from '../../core/maths.ts';

/** Where to sample within a step of length 1, and what each sample counts for. */
export interface Quadrature {
  nodes: Float64Array;
  weights: Float64Array;
}

const NEWTON_ROUNDS = 8;

/** Exact for polynomials of degree below 2 × count. The nodes are the roots of Legendre's polynomial. */
export function gaussLegendre(count: number): Quadrature {
  const nodes = new Float64Array(count);
  const weights = new Float64Array(count);
  for (let k = 0; k < count; k++) {
    let root = -cos((Math.PI * (k + 0.75)) / (count + 0.5));
    let slope = 0;
    for (let round = 0; round < NEWTON_ROUNDS; round++) {
      let [lower, value] = [1, root];
      for (let n = 2; n <= count; n++)
        [lower, value] = [value, ((2 * n - 1) * root * value - (n - 1) * lower) / n];
      slope = (count * (root * value - lower)) / (root * root - 1);
      root -= value / slope;
    }
    nodes[k] = (1 + root) / 2;
    weights[k] = 1 / ((1 - root * root) * slope * slope);
  }
  return { nodes, weights };
}
