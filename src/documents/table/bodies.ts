import { splitUnit, vectorToward } from '../../core/measures.ts';
import { findUnit, UNIT_SYSTEMS, UNITS, type UnitSystem } from '../../core/units.ts';
import { DocumentError, quote } from '../error.ts';
import { didYouMean } from '../validate.ts';
import { numberReader, readFlag, readName } from './cells.ts';
import { bareUnit, COLUMNS, type ColumnName, measureOf, readHeading } from './columns.ts';
import { type Row, readGrid } from './grid.ts';

interface Column {
  name: ColumnName;
  heading: string;
  unit: string;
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

const USUAL_HEADINGS = [
  'name',
  'mass',
  'x',
  'y',
  'vx',
  'vy',
  'radius',
  'charge',
  'speed',
  'direction',
  'pinned',
  'colour',
  'around',
  'a',
  'e',
  'notes',
];
/** As many as a scene may list. */
const MOST_BODIES = 50_000;
const OF_ORBIT = ['a', 'e', 'periapsisAngle', 'trueAnomaly', 'meanAnomaly'] as const;

function columnsOf(headings: Row, rows: readonly Row[]): Column[] {
  const columns: Column[] = [];
  for (const [index, heading] of headings.cells.entries()) {
    if (!heading) continue;
    const known = readHeading(heading);
    // Words after a text column's name, as in "Body type", make it another column.
    if (!known || (known.unit && !measureOf(known.name) && !['time', 'unused'].includes(known.name))) {
      const advice =
        didYouMean(heading, USUAL_HEADINGS) || ` Name it one of ${USUAL_HEADINGS.join(', ')}, or delete it.`;
      throw new DocumentError(`The column ${quote(heading)} is not known.${advice}`);
    }
    const twin = known.name !== 'unused' && columns.find(({ name }) => name === known.name);
    if (twin)
      throw new DocumentError(
        `The columns ${quote(twin.heading)} and ${quote(heading)} both give ${COLUMNS[twin.name].names[0]}. Delete one.`,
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
      stray >= headings.cells.length ? ' If commas part the columns, write decimals with a point.' : '';
    throw new DocumentError(
      `Row ${number} has ${quote(cells[stray])} in column ${stray + 1}, which has no heading.${advice}`,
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
  if (missing) throw new DocumentError(`The table has no column "${missing}".`);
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
    if (Number.isNaN(value))
      throw new DocumentError(`Row ${number}: ${quote(cell)} under ${quote(time.heading)} must be a number.`);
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
      `The column ${quote(bare.heading)} has no unit, although ${quote(stated[0].heading)} has one. Give a unit to all of them, or to none.`,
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
  if (/^(total|sum)s?:?$/i.test(textOf('name'))) refuse('this is a sum and not a body. Delete the row');
  if (speed && (vx || vy)) refuse('give vx and vy, or speed and direction, but not both');
  if (speed && direction === undefined) refuse('direction is missing');
  const velocity = speed ? vectorToward(speed, direction ?? 0) : { x: vx ?? 0, y: 0 - (vy ?? 0) };
  const orbit = Object.fromEntries(OF_ORBIT.map((name) => [name, numbers[name]]));
  const around = readName(textOf('around'));
  if (!around && numbers.a) refuse('around is missing');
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
    pinned: readFlag(textOf('pinned')) ?? refuse(`pinned must be yes or no, not ${quote(textOf('pinned'))}`),
    colour: textOf('colour'),
  };
}

/** Throws a DocumentError that names the row or the column. */
export function readBodies(text: string): BodyTable {
  const grid = readGrid(text);
  const columns = columnsOf(grid.headings, grid.rows);
  checkComplete(columns);
  const rows = atFirstTime(columns, takeUnitRow(columns, grid.rows));
  if (rows.length === 0) throw new DocumentError('The table has headings, but no bodies under them.');
  if (rows.length > MOST_BODIES)
    throw new DocumentError(
      `The table has more than the limit of ${MOST_BODIES.toLocaleString('en')} bodies.`,
    );
  const numeric = columns.filter(({ name }) => measureOf(name));
  for (const column of numeric) column.unit ||= unitInCells(column, rows);
  const read = numberReader(
    rows.flatMap(({ cells }) => numeric.map(({ index }) => splitUnit(cells[index] ?? '')[0])),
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
      `The unit ${quote(column.unit)} of the column ${quote(column.heading)} is not known as a unit of ${measureOf(column.name)}.`,
    );
  });
  const bodies = rows.map(({ number, cells }) => {
    const refuse = (cause: string): never => {
      throw new DocumentError(`Row ${number}: ${cause}.`);
    };
    const numbers: Numbers = {};
    for (const [i, column] of numeric.entries()) {
      const { name, heading, index } = column;
      if (index >= cells.length) refuse(`it ends before the column ${quote(heading)}`);
      const [digits, unit] = splitUnit(cells[index]);
      const size = unit ? column.unit && sizeIn(system.units ?? 'si', { ...column, unit }) : sizes[i];
      if (!size)
        return refuse(
          `${quote(cells[index])} under ${quote(heading)} must be a number, in the unit of its column`,
        );
      const reading = digits ? read(digits) : { value: undefined };
      if ('problem' in reading)
        return refuse(`${quote(cells[index])} under ${quote(heading)} ${reading.problem}`);
      if (reading.value && (name === 'z' || name === 'vz'))
        refuse(`${quote(heading)} is ${reading.value}, but the Lab is flat, so it must be 0`);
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
