/** The powers of x and y in one term of a Taylor series. */
export interface Term {
  x: number;
  y: number;
}

export const degree = (term: Term): number => term.x + term.y;
export const plus = (a: Term, b: Term): Term => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Term, b: Term): Term => ({ x: a.x - b.x, y: a.y - b.y });
export const exists = (term: Term): boolean => term.x >= 0 && term.y >= 0;

/** A variable's name, such as `d21` for the derivative taken twice in x and once in y. */
export const named = (prefix: string, term: Term): string => `${prefix}${term.x}${term.y}`;

/** Every term with a degree from `lowest` to `highest`. */
export function termsOf(lowest: number, highest: number): Term[] {
  const terms: Term[] = [];
  for (let total = lowest; total <= highest; total++) {
    for (let y = 0; y <= total; y++) terms.push({ x: total - y, y });
  }
  return terms;
}

/** Defines `p<term>` as x^a · y^b / (a! · b!) up to a degree. `p00` is 1, and is left out. */
export function scaledPowers(highest: number): string[] {
  return termsOf(1, highest).map((term) => {
    const axis = term.y > 0 ? 'y' : 'x';
    const lower = { ...term, [axis]: term[axis] - 1 };
    const factor = term[axis] === 1 ? axis : `(${axis} * ${1 / term[axis]})`;
    return `const ${named('p', term)} = ${timesPower(factor, lower)};`;
  });
}

export function timesPower(value: string, term: Term): string {
  return degree(term) === 0 ? value : `${value} * ${named('p', term)}`;
}

/**
 * Defines `d<term>` as that derivative of 1/r at (x, y). Differentiating r² · ∂(1/r)/∂x = −x/r by
 * Leibniz's rule gives each one from at most four lower ones, and never a power of r that could overflow.
 */
export function derivatives(highest: number): string[] {
  const lines = [
    'const q = -1 / (x * x + y * y);',
    'const qx = q * x;',
    'const qy = q * y;',
    'const d00 = Math.sqrt(-q);',
  ];
  for (const term of termsOf(1, highest)) {
    const [main, other] = term.y === 0 || (term.x > 0 && term.x <= term.y) ? ['x', 'y'] : ['y', 'x'];
    const a = term[main as keyof Term];
    const b = term[other as keyof Term];
    const parts: [factor: number, variable: string, lower: Term][] = [
      [2 * a - 1, `q${main}`, { ...term, [main]: a - 1 }],
      [(a - 1) * (a - 1), 'q', { ...term, [main]: a - 2 }],
      [2 * b, `q${other}`, { ...term, [other]: b - 1 }],
      [b * (b - 1), 'q', { ...term, [other]: b - 2 }],
    ];
    const sum = parts
      .filter(([, , lower]) => exists(lower))
      .map(
        ([factor, variable, lower]) =>
          `${factor === 1 ? '' : `${factor} * `}${variable} * ${named('d', lower)}`,
      );
    lines.push(`const ${named('d', term)} = ${sum.join(' + ')};`);
  }
  return lines;
}
