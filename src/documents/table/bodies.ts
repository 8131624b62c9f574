import { formatCount } from '../../core/locale.ts';
import { splitUnit, vectorToward } from '../../core/measures.ts';
import { writeNumber } from '../../core/number-text.ts';
import { findUnit, type Measure, UNIT_SYSTEMS, UNITS, type UnitSystem } from '../../core/units.ts';
import { t, tIn } from '../../core/words.ts';
import { DocumentError, quote } from '../error.ts';
import { didYouMean } from '../validate.ts';
import { numberReader, readFlag, readName } from './cells.ts';
import {
  bareUnit,
  type ColumnName,
  type Heading,
  headingOf,
  measureOf,
  readHeading,
  USUAL_HEADINGS,
} from './columns.ts';
import { type Row, readGrid } from './grid.ts';

interface Column extends Heading {
  heading: string;
  index: number;
}

/** The bodies of a table, as a scene's file would list them if the table's y points up. */
export interface BodyTable {
  bodies: object[];
  rowNumbers: number[];
  /** What the numbers are now in, if the headings give units. */
  units?: UnitSystem;
  /** They were written in others. */
  isConverted: boolean;
  /** It is Orbicade's own CSV, whose y points down. */
  isOwn: boolean;
}

/** As many as a scene may list. */
const MOST_BODIES = 50_000;
const OF_ORBIT = ['a', 'e', 'periapsisAngle', 'trueAnomaly', 'meanAnomaly'] as const;

const MEASURE_NAMES: Partial<Record<Measure, string>> = {
  length: tIn('unit of', 'length'),
  mass: tIn('unit of', 'mass'),
  speed: tIn('unit of', 'speed'),
  angle: tIn('unit of', 'angle'),
  charge: tIn('unit of', 'charge'),
  number: tIn('unit of', 'number'),
};

export function rowError(number: number, cause: string): DocumentError {
  return new DocumentError(t('Row {number}: {cause}', { number, cause }));
}

function cellFault(cell: string, { heading }: Column, problem: string): string {
  return t('{cell} under {heading} {problem}.', { cell: quote(cell), heading: quote(heading), problem });
}

function columnsOf(headings: Row, rows: readonly Row[]): Column[] {
  const columns: Column[] = [];
  for (const [index, heading] of headings.cells.entries()) {
    if (!heading) continue;
    const known = readHeading(heading);
    // Words after a text column's name, as in "Body type", make it another column.
    if (!known || (known.unit && !measureOf(known.name) && !['time', 'unused'].includes(known.name))) {
      const usual = Object.values(USUAL_HEADINGS);
      const advice =
        didYouMean(heading, usual) ||
        ` ${t('Name it one of {headings}, or delete it.', { headings: usual.join(', ') })}`;
      throw new DocumentError(t('The column {heading} is not known.', { heading: quote(heading) }) + advice);
    }
    const twin = known.name !== 'unused' && columns.find(({ name }) => name === known.name);
    if (twin)
      throw new DocumentError(
        t('The columns {first} and {second} both give {quantity}. Delete one.', {
          first: quote(twin.heading),
          second: quote(heading),
          quantity: headingOf(twin.name),
        }),
      );
    columns.push({ ...known, heading, index });
  }
  for (const { number, cells } of rows) {
    // Programs number their rows in a first column with no heading.
    const stray = cells.findIndex(
      (cell, index) => cell && !headings.cells[index] && (index > 0 || !/^\d+$/.test(cell)),
    );
    if (stray < 0) continue;
    const advice =
      stray >= headings.cells.length
        ? ` ${t('If commas part the columns, write decimals with a point.')}`
        : '';
    throw new DocumentError(
      t('Row {number} has {cell} in column {column}, which has no heading.', {
        number,
        cell: quote(cells[stray]),
        column: stray + 1,
      }) + advice,
    );
  }
  return columns;
}

function checkComplete(columns: readonly Column[]): void {
  const has = (name: ColumnName): boolean => columns.some((column) => column.name === name);
  const pairs: [given: boolean, needs: ColumnName[]][] = [
    [true, ['mass']],
    [has('x') || has('y') || !has('around'), ['x', 'y']],
    [has('vx') || has('vy'), ['vx', 'vy']],
    [has('speed') || has('direction'), ['speed', 'direction']],
    [has('around') || OF_ORBIT.some(has), ['around', 'a']],
  ];
  const missing = pairs.flatMap(([given, needs]) => (given ? needs : [])).find((name) => !has(name));
  if (missing)
    throw new DocumentError(t('The table has no column {heading}.', { heading: quote(headingOf(missing)) }));
}

/** Units may have a row of their own under the headings. Returns the rows that are left. */
function takeUnitRow(columns: Column[], rows: Row[]): Row[] {
  const numeric = columns.filter(({ name }) => measureOf(name));
  const unitAt = ({ index }: Column): string => bareUnit(rows[0]?.cells[index] ?? '').replace(/^[-–]$/, '');
  const isUnit = (cell: string): boolean => !/^[-+−.,\d]/.test(cell) || /^10[\^⁻⁰¹²³⁴⁵⁶⁷⁸⁹]/.test(cell);
  const isUnits = numeric.every(
    (column) => isUnit(unitAt(column)) && (!column.unit || ['', column.unit].includes(unitAt(column))),
  );
  if (!isUnits || !numeric.some(unitAt)) return rows;
  for (const column of numeric) column.unit ||= unitAt(column);
  return rows.slice(1);
}

/** The first unit of a column in which every number but 0 is followed by one. */
function unitInCells({ index }: Column, rows: readonly Row[]): string {
  const parts = rows.map(({ cells }) => splitUnit(cells[index] ?? ''));
  const isComplete = parts.every(([number, unit]) => unit || !/[1-9]/.test(number));
  return (isComplete && parts.find(([, unit]) => unit)?.[1]) || '';
}

function atFirstTime(columns: readonly Column[], rows: Row[]): Row[] {
  const time = columns.find(({ name }) => name === 'time');
  if (!time) return rows;
  const times = rows.map(({ number, cells }) => {
    const cell = cells[time.index] ?? '';
    const value = cell ? Number(cell.replace(',', '.')) : Number.NaN;
    if (Number.isNaN(value)) throw rowError(number, cellFault(cell, time, t('must be a number')));
    return value;
  });
  const first = times.reduce((least, each) => Math.min(least, each), Infinity);
  return rows.filter((_, index) => times[index] === first);
}

function sizeIn(system: UnitSystem, { name, unit }: Column): number | undefined {
  const measure = measureOf(name) ?? 'number';
  // As in "vx_km_s".
  const spellings = [unit, unit.replace(/_(?!per_)/, '/')];
  return unit ? spellings.map((each) => findUnit(UNITS[system], measure, each)?.size).find(Boolean) : 1;
}

/** The system that the headings' units already are, or else SI. */
function systemOf(
  columns: readonly Column[],
  isUsed: (column: Column) => boolean,
): Pick<BodyTable, 'units' | 'isConverted'> {
  const sized = columns.filter(({ name }) => ['length', 'mass', 'speed'].includes(measureOf(name) ?? ''));
  const stated = sized.filter(({ unit }) => unit);
  if (stated.length === 0) return { isConverted: false };
  const own = UNIT_SYSTEMS.find((system) =>
    stated.every((column) => Math.abs((sizeIn(system, column) ?? 0) - 1) < 1e-12),
  );
  const bare = sized.find((column) => !column.unit && isUsed(column));
  if (bare && stated.every((column) => sizeIn(own ?? 'si', column)))
    throw new DocumentError(
      t(
        'The column {heading} has no unit, although {other} has one. Give a unit to all of them, or to none.',
        { heading: quote(bare.heading), other: quote(stated[0].heading) },
      ),
    );
  return { units: own ?? 'si', isConverted: !own };
}

type Numbers = Partial<Record<ColumnName, number>>;

function bodyOf(
  numbers: Numbers,
  textOf: (name: ColumnName) => string,
  refuse: (cause: string) => never,
): object {
  const { mass, x, y, vx, vy, speed, direction, radius, charge } = numbers;
  if (/^(total|sum|totais|totales|soma|suma)s?:?$/i.test(textOf('name')))
    refuse(t('this is a sum and not a body. Delete the row.'));
  if (speed && (vx || vy)) refuse(t('give vx and vy, or speed and direction, but not both.'));
  if (speed && direction === undefined) refuse(t('direction is missing.'));
  const velocity = speed ? vectorToward(speed, direction ?? 0) : { x: vx ?? 0, y: 0 - (vy ?? 0) };
  const orbit = Object.fromEntries(OF_ORBIT.map((name) => [name, numbers[name]]));
  const around = readName(textOf('around'));
  if (!around && numbers.a) refuse(t('around is missing.'));
  // In a table of orbits, the body in the middle needs no place.
  const middle = 'x' in numbers || around ? undefined : 0;
  return {
    name: readName(textOf('name')),
    mass,
    x: x ?? middle,
    y: y === undefined ? middle : 0 - y,
    vx: velocity.x,
    vy: velocity.y,
    ...(around && { orbit: { around, ...orbit } }),
    radius,
    charge,
    pinned:
      readFlag(textOf('pinned')) ??
      refuse(t('pinned must be yes or no, not {cell}.', { cell: quote(textOf('pinned')) })),
    colour: textOf('colour'),
  };
}

/** Throws a DocumentError that names the row or the column. */
export function readBodies(text: string): BodyTable {
  const grid = readGrid(text);
  const columns = columnsOf(grid.headings, grid.rows);
  checkComplete(columns);
  const rows = atFirstTime(columns, takeUnitRow(columns, grid.rows));
  if (rows.length === 0) throw new DocumentError(t('The table has headings, but no bodies under them.'));
  if (rows.length > MOST_BODIES)
    throw new DocumentError(
      t('The table has more than the limit of {most} bodies.', { most: formatCount(MOST_BODIES) }),
    );
  const numeric = columns.filter(({ name }) => measureOf(name));
  for (const column of numeric) column.unit ||= unitInCells(column, rows);
  const read = numberReader(
    rows.flatMap(({ cells }) => numeric.map(({ index }) => splitUnit(cells[index] ?? '')[0])),
    columns.some(({ isForeign }) => isForeign),
  );
  const system = systemOf(
    numeric,
    ({ name, index }) =>
      !['z', 'vz'].includes(name) && rows.some(({ cells }) => /[1-9]/.test(cells[index] ?? '')),
  );
  const sizes = numeric.map((column) => {
    const size = sizeIn(system.units ?? 'si', column);
    if (size) return size;
    throw new DocumentError(
      t('The unit {unit} of the column {heading} is not known as a unit of {measure}.', {
        unit: quote(column.unit),
        heading: quote(column.heading),
        measure: MEASURE_NAMES[measureOf(column.name) ?? 'number'] ?? '',
      }),
    );
  });
  const bodies = rows.map(({ number, cells }) => {
    const refuse = (cause: string): never => {
      throw rowError(number, cause);
    };
    const numbers: Numbers = {};
    for (const [i, column] of numeric.entries()) {
      const { name, heading, index } = column;
      if (index >= cells.length)
        refuse(t('it ends before the column {heading}.', { heading: quote(heading) }));
      const [digits, unit] = splitUnit(cells[index]);
      const size = unit ? column.unit && sizeIn(system.units ?? 'si', { ...column, unit }) : sizes[i];
      if (!size)
        return refuse(cellFault(cells[index], column, t('must be a number, in the unit of its column')));
      const reading = digits ? read(digits) : { value: undefined };
      if ('problem' in reading) return refuse(cellFault(cells[index], column, reading.problem));
      if (reading.value && (name === 'z' || name === 'vz'))
        refuse(
          t('{heading} is {value}, but the Lab is flat, so it must be 0.', {
            heading: quote(heading),
            value: writeNumber(reading.value),
          }),
        );
      numbers[name] = reading.value && reading.value * size;
    }
    return bodyOf(
      numbers,
      (wanted) => cells[columns.find(({ name }) => name === wanted)?.index ?? -1] ?? '',
      refuse,
    );
  });
  const isOwn = ['t', 'body'].every((wanted) =>
    columns.some(({ heading }) => heading.toLowerCase() === wanted),
  );
  return { bodies, rowNumbers: rows.map(({ number }) => number), ...system, isOwn };
}
