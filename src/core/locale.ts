import { language } from './words.ts';

/** Numbers, dates and lists as the user's locale writes them. Files use none of this. */

/** Making one of Intl's formats takes far longer than using it. */
const formats = new Map<string, unknown>();

function kept<Format, Options>(
  Kind: new (locale: string, options: Options) => Format,
  options: Options,
): Format {
  const { locale } = language();
  const key = `${Kind.name} ${locale} ${JSON.stringify(options)}`;
  if (!formats.has(key)) formats.set(key, new Kind(locale, options));
  return formats.get(key) as Format;
}

function numberFormat(options: Intl.NumberFormatOptions): Intl.NumberFormat {
  return kept(Intl.NumberFormat, { numberingSystem: 'latn', ...options });
}

const marks = new Map<string, string>();

/** `.` or `,` */
export function decimalMark(): string {
  const { locale } = language();
  if (!marks.has(locale)) marks.set(locale, numberFormat({}).format(0.5).charAt(1));
  return marks.get(locale) as string;
}

/** A number as JavaScript writes it, such as `1.5` or `6.2e24`, with the locale's decimal mark. */
export function withDecimalMark(number: number | string): string {
  return String(number).replace('.', decimalMark());
}

export function formatFixed(value: number, decimals: number): string {
  return withDecimalMark(value.toFixed(decimals));
}

/** A score or a count, with its thousands marked. */
export function formatCount(value: number): string {
  return numberFormat({}).format(value);
}

/** 0.25 is 25%. */
export function formatPercent(share: number, mostDecimals = 0): string {
  return numberFormat({ style: 'percent', maximumFractionDigits: mostDecimals }).format(share);
}

export function formatDate(atMs: number, options: Intl.DateTimeFormatOptions): string {
  return kept(Intl.DateTimeFormat, options).format(atMs);
}

/** "Ana, Bia and Caio", or with `disjunction` "Ana, Bia or Caio". */
export function formatList(items: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  // Plain English would put a comma before "and", which no other sentence of ours does.
  const locale = language().tag === 'en' ? 'en-GB' : language().locale;
  return new Intl.ListFormat(locale, { type }).format(items);
}
