import { decimalMark, withDecimalMark } from './locale.ts';
import { t } from './words.ts';

/** `unfinished` marks text that more typing could turn into a number. */
export type NumberReading = { value: number } | { problem: string; unfinished?: boolean };

/** How a field shows a stored number, and reads one back. */
export interface Notation {
  unit?: string;
  /** One of that unit, as it is stored. 1 by default. */
  size?: number;
  read(typed: string): NumberReading;
  write(value: number): string;
}

const EXPONENT = /\s*(?:e|[x×*·]\s*10\s*\^)\s*([+-]?\d+)$/i;
const SUPERSCRIPT = /⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+$/;
const UNFINISHED = /^[+-]?(?:[.,]?|[\d.,]+\s*(?:e[+-]?|[x×*·][\s10^+-]*))$/i;
const DECIMAL = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)$/;
/** One mark before three digits parts thousands in some countries, and decimals in others. */
const EITHER_WAY = /^[+−–-]?[1-9]\d{0,2}([.,])\d{3}$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([\s.,'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;

function plainDigits(digits: string): string | undefined {
  if (DECIMAL.test(digits)) return digits.replace(',', '.');
  const grouped = GROUPED.exec(digits);
  return grouped ? `${grouped[1].replaceAll(grouped[2], '')}.${grouped[3] ?? ''}` : undefined;
}

/** The mark in a number such as 1,524 or 384.400, which could part thousands or decimals. */
export function doubtfulMark(text: string): string | undefined {
  return EITHER_WAY.exec(text)?.[1];
}

/**
 * Reads a number as people type it: `1.5`, `1,5`, `12 000`, `5.97e24` or `5,97 × 10^24`. A doubtful mark
 * parts decimals if it is `ownMark`, and is refused otherwise.
 */
export function readNumber(typed: string, ownMark = decimalMark()): NumberReading {
  const text = typed
    .trim()
    .replace(SUPERSCRIPT, (power) => `^${power.normalize('NFKC')}`)
    .replace(/[−–]/g, '-');
  const mark = doubtfulMark(text) ?? ownMark;
  if (mark !== ownMark) {
    const whole = text.replace(mark, '');
    const decimal = String(Number(text.replace(mark, '.'))).replace('.', ownMark);
    return { problem: t('could mean {whole} or {decimal}: type one of those', { whole, decimal }) };
  }
  const exponent = EXPONENT.exec(text);
  const digits = plainDigits(text.slice(0, exponent?.index));
  if (digits === undefined)
    return {
      problem: t('must be a number, such as {decimal} or 6e24', { decimal: `1${ownMark}5` }),
      unfinished: UNFINISHED.test(text),
    };
  const value = Number(`${digits}e${exponent?.[1] ?? 0}`);
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  return Number.isFinite(value) ? { value: value + 0 } : { problem: t('is too large') };
}

/** The shortest text for exactly this number, with a decimal point, as files and the command take it. */
export function plainNumber(value: number): string {
  const size = Math.abs(value);
  const isLong = size >= 1e7 && value.toExponential().length < String(value).length;
  const text = isLong || size >= 1e15 || (size > 0 && size < 1e-4) ? value.toExponential() : String(value);
  return text.replace('e+', 'e');
}

/** What a field shows, and `readNumber` reads back as exactly this number. */
export function writeNumber(value: number): string {
  return withDecimalMark(plainNumber(value));
}
