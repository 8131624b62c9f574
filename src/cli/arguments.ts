import { InvalidArgumentError } from 'commander';

export function numberWhere(holds: (value: number) => boolean, wanted: string): (text: string) => number {
  return (text) => {
    const value = text.trim() ? Number(text) : Number.NaN;
    if (!Number.isFinite(value) || !holds(value)) throw new InvalidArgumentError(`It must be ${wanted}.`);
    return value;
  };
}

export function wholeNumberUpTo(max: number): (text: string) => number {
  return numberWhere(
    (value) => Number.isInteger(value) && value >= 0 && value <= max,
    `a whole number from 0 to ${max}`,
  );
}
