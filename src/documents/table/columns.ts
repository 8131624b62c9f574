import type { Measure } from '../../core/units.ts';

interface ColumnKind {
  /** Left out for text. */
  measure?: Measure;
  /** What headings call it, in lower case and without spaces. The first is its name in messages. */
  names: string[];
}

function along(axis: string): { place: ColumnKind; velocity: ColumnKind } {
  const spelt = (words: string[]): string[] => words.flatMap((word) => [word + axis, axis + word]);
  return {
    place: { measure: 'length', names: [axis, `${axis}0`, ...spelt(['pos', 'position'])] },
    velocity: {
      measure: 'speed',
      names: [`v${axis}`, `v${axis}0`, `v0${axis}`, ...spelt(['vel', 'velocity', 'speed'])],
    },
  };
}

export const COLUMNS = {
  name: { names: ['name', 'body', 'bodyname', 'object', 'planet', 'label'] },
  mass: { measure: 'mass', names: ['mass', 'm'] },
  x: along('x').place,
  y: along('y').place,
  z: along('z').place,
  vx: along('x').velocity,
  vy: along('y').velocity,
  vz: along('z').velocity,
  speed: { measure: 'speed', names: ['speed'] },
  direction: { measure: 'angle', names: ['direction', 'heading'] },
  radius: { measure: 'length', names: ['radius'] },
  charge: { measure: 'charge', names: ['charge', 'q'] },
  pinned: { names: ['pinned', 'fixed'] },
  colour: { names: ['colour', 'color'] },
  around: { names: ['around', 'orbits'] },
  a: { measure: 'length', names: ['a', 'semimajoraxis'] },
  e: { measure: 'number', names: ['e', 'eccentricity'] },
  periapsisAngle: { measure: 'angle', names: ['periapsisangle', 'directionofperiapsis'] },
  trueAnomaly: { measure: 'angle', names: ['trueanomaly'] },
  meanAnomaly: { measure: 'angle', names: ['meananomaly'] },
  time: { names: ['t', 'time'] },
  unused: { names: ['notes', 'note', 'comment', 'comments', 'remarks', 'description', 'id'] },
} satisfies Record<string, ColumnKind>;

export type ColumnName = keyof typeof COLUMNS;

export function measureOf(name: ColumnName): Measure | undefined {
  return (COLUMNS[name] as ColumnKind).measure;
}

const BY_SPELLING = new Map(
  Object.entries(COLUMNS).flatMap(([name, { names }]) =>
    names.map((spelling) => [spelling, name as ColumnName] as const),
  ),
);
const LONGEST_HEADING = 80;

/** Reads a heading such as "Velocity X", "x (km)", "mass_kg" or "vx in km/s". */
export function readHeading(heading: string): { name: ColumnName; unit: string } | undefined {
  const text = heading.replace(/^#\s*/, '');
  if (text.length > LONGEST_HEADING) return undefined;
  // The sums over all bodies, in Orbicade's own CSV.
  if (/^total[\s_]/i.test(text)) return { name: 'unused', unit: '' };
  const breaks = [...text.matchAll(/[\s_([/,]/g)].map(({ index }) => index);
  for (const end of [text.length, ...breaks.reverse()]) {
    const name = BY_SPELLING.get(
      text
        .slice(0, end)
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s_.-]/g, ''),
    );
    if (name) return { name, unit: bareUnit(text.slice(end)) };
  }
  return undefined;
}

export function bareUnit(text: string): string {
  return text.replace(/^[\s_([/,]*(?:in\b[\s_]*)?|[\s)\]]*$/gi, '');
}
