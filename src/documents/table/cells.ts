import { withDecimalMark } from '../../core/locale.ts';
import { doubtfulMark, type NumberReading, readNumber, writeNumber } from '../../core/number-text.ts';
import { t } from '../../core/words.ts';

const LONGEST_NUMBER = 60;

/** The decimal mark that this number can only have, if it tells. */
function decimalMarkIn(cell: string): string | undefined {
  const marks = cell.match(/[.,]/g);
  if (!marks || doubtfulMark(cell)) return undefined;
  const last = marks.at(-1) as string;
  const partsThousands = marks.length > 1 && marks[0] === last;
  return partsThousands ? { '.': ',', ',': '.' }[last] : last;
}

/**
 * Reads the numbers of one table, alike in every language. Where "1,524" could mean two things, the table's
 * other numbers settle it. Failing that, a point parts decimals only under English headings.
 */
export function numberReader(cells: readonly string[], isForeign: boolean): (cell: string) => NumberReading {
  const marks = new Set(cells.flatMap((cell) => decimalMarkIn(cell) ?? []));
  const [decimalMark] = marks.size === 1 ? marks : [];
  return (cell) => {
    if (cell.length > LONGEST_NUMBER) return { problem: t('is too long for a number') };
    const mark = doubtfulMark(cell);
    if (!mark) return readNumber(cell);
    const whole = cell.replace(mark, '');
    if (decimalMark) return readNumber(mark === decimalMark ? cell : whole, mark);
    if (mark === '.' && marks.size > 1)
      return {
        problem: t(
          'could mean {whole} or {decimal}, since the table has both decimal points and decimal commas: use one kind throughout',
          { whole, decimal: writeNumber(Number(cell.replace(/[−–]/, '-'))) },
        ),
      };
    return isForeign
      ? {
          problem: t('could be thousands or decimals: write {whole} or {decimal}', {
            whole,
            decimal: `${withDecimalMark(cell.replace(mark, '.'))}0`,
          }),
        }
      : readNumber(cell, '.');
  };
}

export function readFlag(cell: string): boolean | undefined {
  if (/^(true|yes|y|1|x|sim|s[ií]?|verdadei?ro)$/i.test(cell)) return true;
  return /^(false|no|n|0|n[aã]o|falso|)$/i.test(cell) ? false : undefined;
}

/** Takes off the apostrophe that keeps a spreadsheet from reading a name as a formula. */
export function readName(cell: string): string {
  return cell.replace(/(?<=^|[;\t\n])'(?=[\s"]*[=+\-@])/g, '');
}
