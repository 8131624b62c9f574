import { withDecimalMark } from './locale.ts';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export function superscript(power: number): string {
  return String(power).replace(/./g, (digit) => SUPERSCRIPTS[Number(digit)] ?? '⁻');
}

/** A number as a textbook prints it, such as −0.25 or 5.972 × 10²⁴, to at most this many digits. */
export function formatNumber(value: number, digits = 5): string {
  if (Number.isNaN(value)) return '–';
  if (value < 0) return `−${formatNumber(-value, digits)}`;
  if (value === Infinity) return '∞';
  const [mantissa, power] = value
    .toExponential(digits - 1)
    .split('e')
    .map(Number);
  if (power >= -3 && power < 6) return withDecimalMark(Number(value.toPrecision(digits)));
  return `${withDecimalMark(mantissa)} × 10${superscript(power)}`.replaceAll(' ', '\u00a0');
}

export function formatQuantity(value: number, unit: string, digits?: number): string {
  const gap = unit === '' || unit === '°' ? '' : '\u00a0';
  return `${formatNumber(value, digits)}${gap}${unit}`;
}

/** The largest of 1, 2 and 5 times a power of ten that is at most `value`. */
export function roundDown(value: number): number {
  const [mantissa, power] = value.toExponential().split('e').map(Number);
  return Number(`${mantissa >= 5 ? 5 : mantissa >= 2 ? 2 : 1}e${power}`);
}
