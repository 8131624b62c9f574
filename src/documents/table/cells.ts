import { type NumberReading, readNumber } from '../../core/number-text.ts';

/** One mark before three digits may part thousands or decimals. */
const EITHER_WAY = /^[+−–-]?[1-9]\d{0,2}([.,])\d{3}$/;
const LONGEST_NUMBER = 60;

/** The decimal mark that this number can only have, if it tells. */
function decimalMarkIn(cell: string): string | undefined {
  const marks = cell.match(/[.,]/g);
  if (!marks || EITHER_WAY.test(cell)) return undefined;
  const last = marks.at(-1) as string;
  const partsThousands = marks.length > 1 && marks[0] === last;
  return partsThousands ? { '.': ',', ',': '.' }[last] : last;
}

/** Reads the numbers of one table. Where "1,524" could mean two things, the table's other numbers settle it. */
export function numberReader(cells: readonly string[]): (cell: string) => NumberReading {
  const marks = new Set(cells.flatMap((cell) => decimalMarkIn(cell) ?? []));
  const [decimalMark] = marks.size === 1 ? marks : [];
  return (cell) => {
    const doubtful = EITHER_WAY.exec(cell)?.[1];
    const mark = decimalMark && doubtful;
    if (cell.length > LONGEST_NUMBER) return { problem: 'is too long for a number' };
    if (doubtful === '.' && marks.size > 1)
      return {
        problem: `could mean ${cell.replace('.', '')} or ${Number(cell.replace(/[−–]/, '-'))}, since the table has both decimal points and decimal commas: use one kind throughout`,
      };
    return readNumber(mark ? cell.replace(mark, mark === decimalMark ? '.' : '') : cell, '.');
  };
}

export function readFlag(cell: string): boolean | undefined {
  if (/^(true|yes|y|1|x)$/i.test(cell)) return true;
  return /^(false|no|n|0|)$/i.test(cell) ? false : undefined;
}

/** Takes off the apostrophe that keeps a spreadsheet from reading a name as a formula. */
export function readName(cell: string): string {
  return cell.replace(/(?<=^|[;\t\n])'(?=[\s"]*[=+\-@])/g, '');
}
