import {
  degree,
  derivatives,
  exists,
  minus,
  named,
  plus,
  scaledPowers,
  type Term,
  termsOf,
  timesPower,
} from './terms.ts';

// Writes the multipole method's kernels as straight-line code, which runs several times faster than
// loops over terms. A cell's moments are Σ w·x^a·y^b/(a!·b!) about its centre of weight, where those of
// degree 1 vanish. Its locals are the derivatives there of the potential Σ w/r of the far points.

export const KERNELS_FILE = new URL('../../src/physics/multipole/kernels.generated.ts', import.meta.url);

/** The highest derivative of 1/r that the field uses. Changing it changes the result of every large run. */
const ORDER = 8;
/** Errors in the energy mostly cancel over a scene, so it needs fewer terms. */
const ENERGY_ORDER = 5;

const MOMENTS = termsOf(0, ORDER - 1).filter((term) => degree(term) !== 1);
const LOCALS = termsOf(1, ORDER);

const indexIn = (terms: Term[], term: Term): number =>
  terms.findIndex(({ x, y }) => x === term.x && y === term.y);
const at = (array: string, base: string, offset: number): string =>
  `${array}[${base}${offset ? ` + ${offset}` : ''}]`;
const moment = (cell: string, term: Term): string => at('moments', `${cell}Moments`, indexIn(MOMENTS, term));
const local = (cell: string, term: Term): string => at('locals', `${cell}Locals`, indexIn(LOCALS, term));
const momentsOf = (cell: string): string => `const ${cell}Moments = ${cell} * MOMENT_COUNT;`;
const localsOf = (cell: string): string => `const ${cell}Locals = ${cell} * LOCAL_COUNT;`;

function offsetOf(cell: string, origin: string): string[] {
  return ['X', 'Y'].map(
    (axis) =>
      `const ${axis.toLowerCase()} = discs[${cell} * DISC_SIZE + CENTRE_${axis}] - discs[${origin} * DISC_SIZE + CENTRE_${axis}];`,
  );
}

/** Sums products, in pairs so that the processor can overlap them. `negative` marks those to subtract. */
function signedSum(products: { text: string; negative?: boolean }[]): string {
  const sum = (texts: string[]): string =>
    texts.length <= 4
      ? texts.join(' + ')
      : `${sum(texts.slice(0, texts.length >> 1))} + (${sum(texts.slice(texts.length >> 1))})`;
  const added = sum(products.filter((product) => !product.negative).map(({ text }) => text));
  const subtracted = sum(products.filter((product) => product.negative).map(({ text }) => text));
  return subtracted ? `${added} - (${subtracted})` : added;
}

function kernel(comment: string, signature: string, lines: string[]): string {
  return `/** ${comment} */\nexport function ${signature} {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
}

function overPoints(lines: string[]): string[] {
  return [
    'const centreX = discs[cell * DISC_SIZE + CENTRE_X];',
    'const centreY = discs[cell * DISC_SIZE + CENTRE_Y];',
    'for (let i = start * POINT_SIZE; i < end * POINT_SIZE; i += POINT_SIZE) {',
    ...['const x = points[i + X] - centreX;', 'const y = points[i + Y] - centreY;', ...lines].map(
      (line) => `  ${line}`,
    ),
    '}',
  ];
}

const LEAF = 'points: Float64Array, cell: number, start: number, end: number';
const SERIES = '{ discs, moments }: Tree';

function pointsToMoments(): string {
  return kernel("Sets a leaf's moments from its points.", `pointsToMoments(${SERIES}, ${LEAF}): void`, [
    ...MOMENTS.map((term) => `let ${named('m', term)} = 0;`),
    ...overPoints([
      'const weight = points[i + WEIGHT];',
      ...scaledPowers(ORDER - 1),
      ...MOMENTS.map((term) => `${named('m', term)} += ${timesPower('weight', term)};`),
    ]),
    momentsOf('cell'),
    ...MOMENTS.map((term) => `${moment('cell', term)} = ${named('m', term)};`),
  ]);
}

function raiseMoments(): string {
  const shifted = (term: Term): string =>
    MOMENTS.filter((source) => exists(minus(term, source)))
      .map((source) => timesPower(named('m', source), minus(term, source)))
      .join(' + ');
  const signature = `raiseMoments(${SERIES}, child: number, parent: number): void`;
  return kernel("Adds a child's moments to its parent's.", signature, [
    ...offsetOf('child', 'parent'),
    ...scaledPowers(ORDER - 1),
    momentsOf('child'),
    momentsOf('parent'),
    ...MOMENTS.map((term) => `const ${named('m', term)} = ${moment('child', term)};`),
    ...MOMENTS.map((term) => `${moment('parent', term)} += ${shifted(term)};`),
  ]);
}

const loadMoments = (cell: string, highest: number): string[] => [
  momentsOf(cell),
  ...MOMENTS.filter((term) => degree(term) <= highest).map(
    (term) => `const ${named(cell, term)} = ${moment(cell, term)};`,
  ),
];

/** The derivative `term` of the potential of cell `source`, from the derivatives of 1/r between b and a. */
function potentialOf(source: 'a' | 'b', term: Term, order: number): string {
  return signedSum(
    MOMENTS.filter((other) => degree(term) + degree(other) <= order).map((other) => ({
      text: `${named(source, other)} * ${named('d', plus(term, other))}`,
      negative: source === 'b' && degree(other) % 2 === 1,
    })),
  );
}

function exchangeFields(): string {
  return kernel(
    "Adds each cell's field to the other's locals. One set of derivatives serves both, which conserves momentum.",
    'exchangeFields({ discs, moments, locals }: Tree, a: number, b: number): void',
    [
      ...offsetOf('a', 'b'),
      ...derivatives(ORDER),
      localsOf('a'),
      ...loadMoments('b', ORDER),
      ...LOCALS.map((term) => `${local('a', term)} += ${potentialOf('b', term, ORDER)};`),
      localsOf('b'),
      ...loadMoments('a', ORDER),
      ...LOCALS.map(
        (term) => `${local('b', term)} ${degree(term) % 2 ? '-=' : '+='} ${potentialOf('a', term, ORDER)};`,
      ),
    ],
  );
}

function cellEnergy(): string {
  const products = MOMENTS.filter((term) => degree(term) <= ENERGY_ORDER).map((term) => ({
    text: `${named('a', term)} * (${potentialOf('b', term, ENERGY_ORDER)})`,
  }));
  const signature = `cellEnergy(${SERIES}, a: number, b: number): number`;
  return kernel('Σ w·w/r over the pairs between two cells.', signature, [
    ...offsetOf('a', 'b'),
    ...derivatives(ENERGY_ORDER),
    ...loadMoments('a', ENERGY_ORDER),
    ...loadMoments('b', ENERGY_ORDER),
    `return ${signedSum(products)};`,
  ]);
}

const loadLocals = (cell: string): string[] => [
  localsOf(cell),
  ...LOCALS.map((term) => `const ${named('l', term)} = ${local(cell, term)};`),
];

/** The derivative `term` of the local series at (x, y). */
const localAt = (term: Term): string =>
  signedSum(
    LOCALS.filter((source) => exists(minus(source, term))).map((source) => ({
      text: timesPower(named('l', source), minus(source, term)),
    })),
  );

function lowerLocals(): string {
  const signature = 'lowerLocals({ discs, locals }: Tree, parent: number, child: number): void';
  return kernel("Adds a parent's locals to its child's.", signature, [
    ...offsetOf('child', 'parent'),
    ...scaledPowers(ORDER - 1),
    ...loadLocals('parent'),
    localsOf('child'),
    ...LOCALS.map((term) => `${local('child', term)} += ${localAt(term)};`),
  ]);
}

function localsToPoints(): string {
  const signature = `localsToPoints({ discs, locals }: Tree, ${LEAF}): void`;
  return kernel("Adds a leaf's far field to its points.", signature, [
    ...loadLocals('cell'),
    ...overPoints([
      ...scaledPowers(ORDER - 1),
      `points[i + FIELD_X] += ${localAt({ x: 1, y: 0 })};`,
      `points[i + FIELD_Y] += ${localAt({ x: 0, y: 1 })};`,
    ]),
  ]);
}

function positions(terms: Term[], wanted: Record<string, [number, number]>): string {
  const entries = Object.entries(wanted).map(([name, [x, y]]) => `${name}: ${indexIn(terms, { x, y })}`);
  return `{ ${entries.join(', ')} }`;
}

export function kernelsSource(): string {
  const header = `// Generated by tools/kernels; do not edit. Run \`npx tsx tools/kernels/write.ts\` to write it again.
// biome-ignore-all format: one statement a line, as the generator writes it
import * as pointLayout from '../cloud.ts';
import type { Tree } from './tree.ts';
import * as treeLayout from './tree.ts';

const { X, Y, WEIGHT, FIELD_X, FIELD_Y, POINT_SIZE } = pointLayout;
const { CENTRE_X, CENTRE_Y, DISC_SIZE } = treeLayout;

export const MOMENT_COUNT = ${MOMENTS.length};
export const LOCAL_COUNT = ${LOCALS.length};

/** Where the lowest terms stand among a cell's moments and its locals. */
export const MOMENT = ${positions(MOMENTS, { weight: [0, 0], xx: [2, 0], yy: [0, 2] })};
export const LOCAL = ${positions(LOCALS, { x: [1, 0], y: [0, 1], xx: [2, 0], yy: [0, 2] })};
`;
  const kernels = [pointsToMoments, raiseMoments, exchangeFields, cellEnergy, lowerLocals, localsToPoints];
  return [header, ...kernels.map((write) => write())].join('\n');
}
