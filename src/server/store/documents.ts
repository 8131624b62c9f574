import { promisify } from 'node:util';
import { gunzip, gzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { API_LIMITS } from '../../api/limits.ts';
import type { GameDocument } from '../../documents/document.ts';
import { writeDocument } from '../../documents/files.ts';
import { type Limits, MEGABYTE } from '../limits.ts';
import { overQuota, Refused } from '../refused.ts';
import type { Database } from './store.ts';

const MOST_STORED_CHARACTERS = 2 * API_LIMITS.documentBytes;

/** A reply that is JSON already. */
export class JsonText {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export function packText(text: string): Uint8Array {
  // Filling in defaults can make a document many times the size that it was sent at.
  if (text.length > MOST_STORED_CHARACTERS)
    throw new Refused('too-large', 'That is larger than this server keeps.');
  return gzipSync(text, { level: 3 });
}

export function packDocument(document: GameDocument): Uint8Array {
  return packText(writeDocument(document, { compact: true }));
}

/** The columns that hold a packed document. Quotas count it unpacked, which also bounds a player's download. */
export function documentColumns(packed: Uint8Array): { size: number; document: Buffer } {
  const document = Buffer.from(packed);
  // Gzip ends with the length of what it holds.
  return { size: document.readUInt32LE(document.length - 4), document };
}

export async function unpack({ document }: { document: Uint8Array }): Promise<JsonText> {
  return new JsonText(String(await promisify(gunzip)(document)));
}

/** A document from a request's body, as text for a worker. */
export function textOf(document: object): string {
  try {
    return JSON.stringify(document);
  } catch {
    throw new Refused('bad-document', 'Lists and objects nest too deeply.');
  }
}

/** Gallery items, short links and the assignments of the player's classes share one quota. */
export async function checkDocumentQuota(db: Database, player: string, limits: Limits): Promise<void> {
  const bytes = sql`select coalesce(sum(size), 0)`;
  const { rows } = await sql<{ bytes: number }>`select (${bytes} from items where author = ${player})
    + (${bytes} from links where player = ${player})
    + (${bytes} from assignments where "groupId" in
      (select "groupId" from members where player = ${player} and owner = 1)) as bytes`.execute(db);
  if (rows[0].bytes > limits.documentMegabytes * MEGABYTE) overQuota(limits, 'documentMegabytes');
}
