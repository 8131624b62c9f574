import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { Argument, InvalidArgumentError, program } from 'commander';
import * as v from 'valibot';
import { seedSchema } from '../src/core/level.ts';
import type { Row, Section } from './measure.ts';

const SECTIONS = new URL('sections/', import.meta.url);
const names = readdirSync(SECTIONS).map((file) => file.replace(/\.ts$/, ''));

function parseSeed(text: string): number {
  const seed = v.safeParse(seedSchema, Number(text));
  if (!seed.success) throw new InvalidArgumentError(`It ${seed.issues[0].message}.`);
  return seed.output;
}

function markdownTable(rows: Row[]): string {
  const lines = [
    ['Measure', 'Result', 'Target', 'Met', 'Detail'],
    ...rows.map(({ measure, result, target = '', met, detail = '' }) => [
      measure,
      result,
      target,
      met === undefined ? '' : met ? 'yes' : 'NO',
      detail,
    ]),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  return lines
    .toSpliced(1, 0, rule)
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}

async function run(chosen: string[], { seed }: { seed: number }): Promise<void> {
  const rows: Row[] = [];
  for (const name of chosen.length > 0 ? chosen : names) {
    console.error(`Measuring ${name}…`);
    const { measure }: { measure: Section } = await import(new URL(`${name}.ts`, SECTIONS).href);
    rows.push(...(await measure(seed)));
  }
  console.log(`Seed ${seed}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log(markdownTable(rows));
}

await program
  .name('npm run bench --')
  .description('Measures speed and accuracy, and prints one table.')
  .addArgument(new Argument('[sections...]', 'what to measure; all by default').choices(names))
  .option('--seed <n>', 'draws the scenes', parseSeed, 1)
  .action(run)
  .parseAsync();
