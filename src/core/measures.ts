import { TAU } from './geometry.ts';
import { atan2, cos, sin } from './maths.ts';
import { type Notation, type NumberReading, readNumber, writeNumber } from './number-text.ts';
import { formatQuantity, roundDown } from './numbers.ts';
import { nameOfLabel, unitLabel } from './unit-names.ts';
import { findUnit, isMultiple, type Measure, storedUnit, type Unit, type Units, unitFor } from './units.ts';
import { t } from './words.ts';

export function formatIn({ name, size }: Unit, value: number, digits = 3): string {
  // The plural goes by the number that is shown, in which 0.9999 is 1.
  const count = Number(Math.abs(value / size).toPrecision(digits));
  return formatQuantity(value / size, unitLabel(name, count), digits);
}

/** A stored number in the school unit that suits it: "24.1 million km", "2.94 km/s", "259 days". */
export function formatMeasure(units: Units, measure: Measure, value: number, digits = 3): string {
  return formatIn(unitFor(units, measure, value), value, digits);
}

/** The largest stored number up to `most` that is 1, 2 or 5 times a power of ten as it is shown. */
export function roundMeasure(units: Units, measure: Measure, most: number): number {
  const { size } = unitFor(units, measure, most);
  return roundDown(most / size) * size;
}

/** Where a unit starts: at a letter or sign that is no part of a power of ten. */
const UNIT_START = /(?!e\s*[+−-]?\s*(?:\d|$)|x[\s\d^+-]*(?:$|[\d⁰¹²³⁴⁵⁶⁷⁸⁹⁻]))[\p{L}°]/iu;

/** Parts "2.9 km/s" into its number and its unit, which may be ''. */
export function splitUnit(typed: string): [number: string, unit: string] {
  const start = typed.search(UNIT_START);
  return start > 0 ? [typed.slice(0, start).trim(), typed.slice(start)] : [typed, ''];
}

/**
 * Reads "2,9 km/s" or "24 million km" as a stored number. Without a unit the number is in `assumed`,
 * which is the unit shown beside the field.
 */
export function readMeasure(units: Units, measure: Measure, typed: string, assumed: Unit): NumberReading {
  const [digits, written] = splitUnit(typed);
  const number = readNumber(digits);
  if ('problem' in number) return number;
  const unit = written
    ? (findUnit(units, measure, written) ??
      // `findUnit` knows three languages, and a page may speak another.
      findUnit(units, measure, nameOfLabel(written, storedUnit(units, measure).name) ?? written) ??
      // "24 million" in a field of km. In one of million km it could mean two things.
      (isMultiple(written) && findUnit(units, measure, `${written} ${assumed.name}`)))
    : assumed;
  if (unit)
    return Number.isFinite(number.value * unit.size)
      ? { value: number.value * unit.size }
      : { problem: t('is too large') };
  const problem = assumed.name
    ? t('needs a unit that fits, such as {unit}', { unit: unitLabel(assumed.name) })
    : t('must be a number with no unit');
  return { problem, unfinished: true };
}

// Levels, files and the canvas have y pointing down. People read and type it pointing up, as in a textbook,
// with angles in degrees anticlockwise from the right. The picture is the same either way.

/** A stored y, y component or angular momentum as people read it, or the other way round. */
export function upward(y: number): number {
  return 0 - y;
}

/** What a stored y is multiplied by to show it: −1, unless numbers are shown as in the file. */
export function signOfY({ numbers }: Units): number {
  return numbers === 'file' ? 1 : -1;
}

/** A converted number has endless digits, of which a field shows these. The stored one changes only if it is edited. */
export const FIELD_DIGITS = 7;

/** For a field whose stored numbers are about as large as `typical`. `sign` is `signOfY` for one along y. */
export function notationFor(units: Units, measure: Measure, typical: number, sign = 1): Notation {
  const unit = unitFor(units, measure, typical);
  return {
    unit: unitLabel(unit.name),
    size: unit.size,
    read(typed) {
      const reading = readMeasure(units, measure, typed, unit);
      return 'value' in reading ? { value: sign * reading.value + 0 } : reading;
    },
    write(value) {
      const shown = (sign * value) / unit.size + 0;
      return writeNumber(unit.size === 1 ? shown : Number(shown.toPrecision(FIELD_DIGITS)));
    },
  };
}

/** The direction of a stored vector, from 0 up to 360. */
export function directionOf(x: number, y: number): number {
  return ((atan2(upward(y), x) * 360) / TAU + 360) % 360;
}

/** The stored vector of this length and direction. It is exact at right angles. */
export function vectorToward(size: number, degrees: number): { x: number; y: number } {
  const exact = (part: number): number => size * (degrees % 90 === 0 ? Math.round(part) : part) + 0;
  const angle = (degrees / 360) * TAU;
  return { x: exact(cos(angle)), y: upward(exact(sin(angle))) };
}
