import { type Measure, plainLetters } from '../../core/units.ts';
import { tIn } from '../../core/words.ts';

interface ColumnKind {
  /** Left out for text. */
  measure?: Measure;
  /** What headings call it, in lower case and without spaces. */
  names: string[];
  /** The same in Portuguese and Spanish, without accents. They are known whatever the page's language. */
  foreign?: string[];
}

function along(axis: string): { place: ColumnKind; velocity: ColumnKind } {
  const spelt = (words: string[]): string[] => words.flatMap((word) => [word + axis, axis + word]);
  return {
    place: {
      measure: 'length',
      names: [axis, `${axis}0`, ...spelt(['pos', 'position'])],
      foreign: spelt(['posicao', 'posicaoem', 'posicion', 'posicionen']),
    },
    velocity: {
      measure: 'speed',
      names: [`v${axis}`, `v${axis}0`, `v0${axis}`, ...spelt(['vel', 'velocity', 'speed'])],
      foreign: spelt(['velocidade', 'velocidadeem', 'velocidad', 'velocidaden']),
    },
  };
}

export const COLUMNS = {
  name: {
    names: ['name', 'body', 'bodyname', 'object', 'planet', 'label'],
    foreign: ['nome', 'nombre', 'corpo', 'cuerpo', 'objeto', 'planeta', 'astro'],
  },
  mass: { measure: 'mass', names: ['mass', 'm'], foreign: ['massa', 'masa'] },
  x: along('x').place,
  y: along('y').place,
  z: along('z').place,
  vx: along('x').velocity,
  vy: along('y').velocity,
  vz: along('z').velocity,
  speed: { measure: 'speed', names: ['speed'], foreign: ['velocidade', 'velocidad', 'rapidez'] },
  direction: { measure: 'angle', names: ['direction', 'heading'], foreign: ['direcao', 'direccion'] },
  radius: { measure: 'length', names: ['radius'], foreign: ['raio', 'radio'] },
  charge: { measure: 'charge', names: ['charge', 'q'], foreign: ['carga'] },
  pinned: { names: ['pinned', 'fixed'], foreign: ['fixo', 'fijo'] },
  colour: { names: ['colour', 'color'], foreign: ['cor'] },
  around: {
    names: ['around', 'orbits'],
    foreign: ['emtornode', 'aoredorde', 'alrededorde', 'entornoa', 'orbita'],
  },
  a: { measure: 'length', names: ['a', 'semimajoraxis'], foreign: ['semieixomaior', 'semiejemayor'] },
  e: { measure: 'number', names: ['e', 'eccentricity'], foreign: ['excentricidade', 'excentricidad'] },
  periapsisAngle: {
    measure: 'angle',
    names: ['periapsisangle', 'directionofperiapsis'],
    foreign: ['direcaodoperiastro', 'direcciondelperiastro'],
  },
  trueAnomaly: {
    measure: 'angle',
    names: ['trueanomaly'],
    foreign: ['anomaliaverdadeira', 'anomaliaverdadera'],
  },
  meanAnomaly: { measure: 'angle', names: ['meananomaly'], foreign: ['anomaliamedia'] },
  time: { names: ['t', 'time'], foreign: ['tempo', 'tiempo'] },
  unused: {
    names: ['notes', 'note', 'comment', 'comments', 'remarks', 'description', 'id'],
    foreign: ['notas', 'nota', 'observacoes', 'observaciones', 'comentarios', 'descricao', 'descripcion'],
  },
} satisfies Record<string, ColumnKind>;

export type ColumnName = keyof typeof COLUMNS;

/** What messages suggest. A translation must be one of the column's spellings. */
export const USUAL_HEADINGS: Partial<Record<ColumnName, string>> = {
  name: tIn('column', 'name'),
  mass: tIn('column', 'mass'),
  x: 'x',
  y: 'y',
  vx: 'vx',
  vy: 'vy',
  radius: tIn('column', 'radius'),
  charge: tIn('column', 'charge'),
  speed: tIn('column', 'speed'),
  direction: tIn('column', 'direction'),
  pinned: tIn('column', 'pinned'),
  colour: tIn('column', 'colour'),
  around: tIn('column', 'around'),
  a: 'a',
  e: 'e',
  unused: tIn('column', 'notes'),
};

/** What messages call a column, or the field of a body that it fills. */
export function headingOf(name: string): string {
  return USUAL_HEADINGS[name as ColumnName] ?? name;
}

export function measureOf(name: ColumnName): Measure | undefined {
  return (COLUMNS[name] as ColumnKind).measure;
}

const BY_SPELLING = new Map(
  Object.entries<ColumnKind>(COLUMNS).flatMap(([name, { names, foreign = [] }]) =>
    [...names, ...foreign].map(
      (spelling) => [spelling, { name: name as ColumnName, isForeign: foreign.includes(spelling) }] as const,
    ),
  ),
);
const LONGEST_HEADING = 80;

export interface Heading {
  name: ColumnName;
  unit: string;
  /** It is in Portuguese or Spanish. */
  isForeign: boolean;
}

/** Reads a heading such as "Velocity X", "x (km)", "mass_kg" or "vx in km/s". */
export function readHeading(heading: string): Heading | undefined {
  const text = heading.replace(/^#\s*/, '');
  if (text.length > LONGEST_HEADING) return undefined;
  // The sums over all bodies, in Orbicade's own CSV.
  if (/^total[\s_]/i.test(text)) return { name: 'unused', unit: '', isForeign: false };
  const breaks = [...text.matchAll(/[\s_([/,]/g)].map(({ index }) => index);
  for (const end of [text.length, ...breaks.reverse()]) {
    const known = BY_SPELLING.get(
      plainLetters(text.slice(0, end))
        .toLowerCase()
        .replace(/[\s_.-]/g, ''),
    );
    if (known) return { ...known, unit: bareUnit(text.slice(end)) };
  }
  return undefined;
}

export function bareUnit(text: string): string {
  return text.replace(/^[\s_([/,]*(?:(?:in|e[mn])\b[\s_]*)?|[\s)\]]*$/gi, '');
}
