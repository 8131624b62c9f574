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
/** One comma before three digits: a thousands mark in English, and a decimal mark in most of Europe. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const GROUPED = /^([+-]?[1-9]\d{0,2}([\s.,'’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/;

function plainDigits(digits: string): string | undefined {
  if (DECIMAL.test(digits)) return digits.replace(',', '.');
  const grouped = GROUPED.exec(digits);
  return grouped ? `${grouped[1].replaceAll(grouped[2], '')}.${grouped[3] ?? ''}` : undefined;
}

/** Reads a number as people type it: `1.5`, `1,5`, `12 000`, `5.97e24` or `5,97 × 10^24`. */
export function readNumber(typed: string): NumberReading {
  const text = typed
    .trim()
    .replace(SUPERSCRIPT, (power) => `^${power.normalize('NFKC')}`)
    .replace(/[−–]/g, '-');
  if (AMBIGUOUS.test(text)) {
    const [whole, decimal] = [text.replace(',', ''), Number(text.replace(',', '.'))];
    return { problem: `could mean ${whole} or ${decimal}: type one of those` };
  }
  const exponent = EXPONENT.exec(text);
  const digits = plainDigits(text.slice(0, exponent?.index));
  if (digits === undefined)
    return { problem: 'must be a number, such as 1.5 or 6e24', unfinished: UNFINISHED.test(text) };
  const value = Number(`${digits}e${exponent?.[1] ?? 0}`);
  // Adding 0 turns −0, which JSON cannot hold, into 0.
  return Number.isFinite(value) ? { value: value + 0 } : { problem: 'is too large' };
}

/** The shortest text that `readNumber` reads back as exactly this number. */
export function writeNumber(value: number): string {
  const size = Math.abs(value);
  const isLong = size >= 1e7 && value.toExponential().length < String(value).length;
  const text = isLong || size >= 1e15 || (size > 0 && size < 1e-4) ? value.toExponential() : String(value);
  return text.replace('e+', 'e');
}
