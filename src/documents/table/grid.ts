import Papa from 'papaparse';
import { formatCount } from '../../core/locale.ts';
import { t } from '../../core/words.ts';
import { DocumentError } from '../error.ts';
import { LIMITS } from '../limits.ts';
import { readHeading } from './columns.ts';

export interface Row {
  /** Counts from 1, as a spreadsheet does. */
  number: number;
  cells: string[];
}

/** A title and notes may stand above the headings. */
const MOST_ROWS_ABOVE = 30;
const HEAD_CHARACTERS = 20_000;
/** Fewer headings than this could be chance. */
const LEAST_KNOWN = 2;
/** Digits and brackets as an East Asian keyboard types them. */
const FULL_WIDTH = /[（）－．０-９]/g;
const SEPARATORS = ['\t', ';', ',', '|'];

/** Columns that are lined up with spaces. A unit in brackets stays with its heading, and quotes hold their text. */
function withTabs(text: string, gap: RegExp): string {
  return text.replace(/^ +/gm, '').replace(gap, (match) => (match.startsWith(' ') ? '\t' : match));
}
const GAPS = [/"[^"\n]*"| {2,}/g, /"[^"\n]*"|\([^)\n]{0,40}\)|\[[^\]\n]{0,40}\]|^# | +(?![ ([])/gm];

interface Layout {
  prepare(text: string): string;
  separator: string;
  headingRow: number;
}

/** The separator, and the row, that give the most headings that are known. */
function bestOf(text: string, ways: Omit<Layout, 'headingRow'>[]): Layout | undefined {
  let best: Layout | undefined;
  let mostKnown = LEAST_KNOWN - 1;
  for (const way of ways) {
    const head = way.prepare(text.slice(0, HEAD_CHARACTERS));
    const { data } = Papa.parse<string[]>(head, {
      delimiter: way.separator,
      newline: '\n',
      preview: MOST_ROWS_ABOVE,
    });
    for (const [headingRow, cells] of data.entries()) {
      const known = new Set(cells.flatMap((cell) => readHeading(cell.trim())?.name ?? [])).size;
      if (known > mostKnown) [best, mostKnown] = [{ ...way, headingRow }, known];
    }
  }
  return best;
}

/** Spaces also part the words of a title, so they count only where no separator does. */
function findLayout(text: string): Layout | undefined {
  const separated = SEPARATORS.map((separator) => ({ separator, prepare: (all: string) => all }));
  const spaced = GAPS.map((gap) => ({ separator: '\t', prepare: (all: string) => withTabs(all, gap) }));
  return bestOf(text, separated) ?? bestOf(text, spaced);
}

function withPlainLines(text: string): string {
  return text
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'));
}

/** Whether this is a table of bodies, and not JSON, a link or anything else. */
export function isTable(text: string, fileName = ''): boolean {
  const head = withPlainLines(text.slice(0, HEAD_CHARACTERS));
  return !/^\s*[{[<]/.test(head) && (/\.[ct]sv$/i.test(fileName) || findLayout(head) !== undefined);
}

/** From the headings down. It stops at the limit, without reading on. */
function filledRows(text: string, { prepare, separator, headingRow }: Layout): Row[] {
  const rows: Row[] = [];
  let number = 0;
  Papa.parse<string[]>(prepare(text), {
    delimiter: separator,
    newline: '\n',
    step({ data, errors }) {
      if (++number <= headingRow) return;
      if (errors.length > 0)
        throw new DocumentError(t('Row {number} has a quotation mark that is never closed.', { number }));
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean) && rows.push({ number, cells }) > LIMITS.entries)
        throw new DocumentError(
          t('The table has more than the limit of {most} rows.', { most: formatCount(LIMITS.entries) }),
        );
    },
  });
  return rows;
}

/** The row of headings, and the rows under it that hold something. */
export function readGrid(source: string): { headings: Row; rows: Row[] } {
  const text = withPlainLines(source);
  const layout = findLayout(text);
  if (!layout)
    throw new DocumentError(t('A table needs a row of headings, such as name, mass, x, y, vx, vy.'));
  const [headings, ...rows] = filledRows(text, layout);
  const isRule = (cell: string): boolean => /^(:?[-=]*:?|```\w*)$/.test(cell);
  const isComment = ([first, ...rest]: string[]): boolean =>
    first.startsWith('#') && !rest.some((cell) => /^[-+.\d]/.test(cell));
  const isRepeat = (cells: string[]): boolean => cells.every((cell, i) => cell === headings.cells[i]);
  return {
    headings,
    rows: rows.filter(({ cells }) => !cells.every(isRule) && !isComment(cells) && !isRepeat(cells)),
  };
}
