import { createReadStream, existsSync } from 'node:fs';
import { parse } from 'node:path';
import { loadLevel } from '../core/catalog.ts';
import { seedSchema } from '../core/level.ts';
import type { GameModel } from '../core/model.ts';
import type { OpenedDocument } from '../documents/document.ts';
import { DocumentError, quote } from '../documents/error.ts';
import { readDocument } from '../documents/files.ts';
import { checkSize, decodeText } from '../documents/json.ts';
import { LIMITS } from '../documents/limits.ts';
import { isLink } from '../documents/links.ts';
import { didYouMean, validate } from '../documents/validate.ts';
import { catalog, findEntry, games, models } from '../games/models.ts';
import { causeOf, explain } from './output.ts';

/** Stops one byte past the limit, whatever the file's size, and works on pipes too. */
export async function readBounded(file: string): Promise<Uint8Array> {
  try {
    return Buffer.concat(await createReadStream(file, { end: LIMITS.bytes }).toArray());
  } catch (error) {
    throw new DocumentError(`This cannot be read: ${causeOf(error)}.`);
  }
}

function unknownSource(source: string): DocumentError {
  const ids = catalog.map(({ id }) => id);
  const withoutGame = ids.find((id) => id.endsWith(`/${source}`));
  const hint = didYouMean(withoutGame ?? source, ids) || ' "orbicade levels" lists the ids.';
  return new DocumentError(`There is no such file or level.${/\.(json|[ct]sv)$/.test(source) ? '' : hint}`);
}

/** The address of a shipped level, as a browser shows it. */
const PLAY_ADDRESS = /#\/play\/([^?]+)(?:\?(.*))?$/;

function seedIn(query: string | undefined): number | undefined {
  const { seed, ...others } = Object.fromEntries(new URLSearchParams(query));
  const [other] = Object.keys(others);
  // Leaving it out would silently give another level than the browser shows.
  if (other !== undefined)
    throw new DocumentError(
      `Of an address, only "seed" is read, not ${quote(other)}. Share a run of it instead.`,
    );
  return seed ? validate(seedSchema, /^\d+$/.test(seed) ? Number(seed) : seed, ['seed']) : undefined;
}

export interface TableFlags {
  gravity?: number;
  step?: number;
}

type OpenedSource = OpenedDocument & { isTable?: true };

async function openFile(file: string, { gravity, step }: TableFlags): Promise<OpenedSource> {
  const bytes = await readBounded(file);
  checkSize(bytes.length);
  const text = decodeText(bytes);
  if (/^\s*\{/.test(text)) return readDocument(text, models);
  const { gravityOf, isTable, readBodyTable, sceneFromTable } = await import('../documents/table/index.ts');
  if (!isTable(text, file)) return readDocument(text, models);
  const table = readBodyTable(text);
  const lacksGravity = (gravity ?? gravityOf(table)) === undefined;
  if (lacksGravity || step === undefined) {
    const needs = [lacksGravity && 'G with --gravity', step === undefined && 'a time step with --step'];
    throw new DocumentError(`This is a table of bodies: give ${needs.filter(Boolean).join(' and ')}.`);
  }
  if (table.isConverted)
    explain(
      `${file}: The table is turned into m, s and kg, which are then the units of all options and output.`,
    );
  const level = sceneFromTable(games.lab, table, { gravity, step, name: parse(file).name });
  return { kind: 'level', model: games.lab as GameModel, level, isTable: true };
}

/** Opens a level id or address, a file or a link. A shipped level is laid out for `seed`. */
export async function openSource(
  source: string,
  seed?: number,
  flags: TableFlags = {},
): Promise<OpenedSource> {
  const [, playedId, query] = PLAY_ADDRESS.exec(source) ?? [];
  const entry = findEntry(playedId ?? source);
  const asked = seedIn(query);
  if (entry) return { kind: 'level', model: entry.model, level: loadLevel(entry, seed ?? asked) };
  if (playedId) throw unknownSource(playedId);
  if (isLink(source)) return readDocument(source, models);
  if (!existsSync(source)) throw unknownSource(source);
  return openFile(source, flags);
}
