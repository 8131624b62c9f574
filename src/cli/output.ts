import { getSystemErrorMap } from 'node:util';
import { DocumentError } from '../documents/error.ts';

export const EXIT = { success: 0, notWonOrReproduced: 1, badInput: 2 } as const;

/** A fault in what the user gave the command. Its message is all that they need to see. */
export class BadInput extends Error {}

/** Every control character but the line break, and those that reverse the direction of text. */
const CONTROL = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Users' text could otherwise steer the terminal. The escapes are JSON's, so JSON stays valid. */
function printable(text: string): string {
  return text.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const CLEAR_LINE = '\r\x1b[K';
const PROGRESS_INTERVAL_MS = 150;
let progressShown = false;
let nextProgressAt = Date.now() + PROGRESS_INTERVAL_MS;

/** Shows a line that the next output replaces, on a terminal only. */
export function showProgress(describe: () => string): void {
  if (!process.stderr.isTTY || Date.now() < nextProgressAt) return;
  process.stderr.write(CLEAR_LINE + printable(describe()));
  progressShown = true;
  nextProgressAt = Date.now() + PROGRESS_INTERVAL_MS;
}

export function showFraction(doing: string, fraction: number): void {
  showProgress(() => `${doing}: ${Math.floor(fraction * 100)}%`);
}

function clearProgress(): void {
  if (progressShown) process.stderr.write(CLEAR_LINE);
  progressShown = false;
}

/** Resolves once the text is written, so a slow reader holds the work back and memory stays flat. */
export function print(text: string): Promise<void> {
  clearProgress();
  return new Promise((resolve) => process.stdout.write(printable(text), () => resolve()));
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value)}\n`);
}

export function explain(message: string): void {
  clearProgress();
  process.stderr.write(`orbicade: ${printable(message).replaceAll('\n', ' ')}\n`);
}

/** With several files, the highest code stands. */
export function raiseExitCode(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? EXIT.success), code);
}

/** The system's own words for an error, such as "no such file or directory". */
export function causeOf(error: unknown): string {
  const { errno, message } = Object(error) as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message ?? String(error);
}

const SHOWN_LINK_CHARACTERS = 60;

export function labelOf(source: string): string {
  const isLong = source.includes('#/') && source.length > SHOWN_LINK_CHARACTERS;
  return isLong ? `${source.slice(0, SHOWN_LINK_CHARACTERS)}…` : source;
}

/** Does the work for one file, link or id, and reports bad input under its name. */
export async function withSource(source: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof DocumentError) explain(`${labelOf(source)}: ${error.message}`);
    else if (error instanceof BadInput) explain(error.message);
    else throw error;
    raiseExitCode(EXIT.badInput);
  }
}
