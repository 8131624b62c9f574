import * as v from 'valibot';
import { text } from '../core/fields.ts';
import { FORMAT } from '../core/level.ts';
import { shapeOf } from '../core/shape.ts';
import { t } from '../core/words.ts';
import { ALL_GAMES } from './document.ts';
import { DocumentError, quote } from './error.ts';
import { checkSize, decodeText, parseJson } from './json.ts';
import { LIMITS } from './limits.ts';
import { respelt } from './spelling.ts';
import { checkHeader, validate } from './validate.ts';

/** An entry's `format` and `value` are its table's to judge: one that fails is set aside, not refused. */
export const backupEntrySchema = v.looseObject({ table: text('Table', 200), key: text('Key', 2000) });
export type BackupEntry = v.InferOutput<typeof backupEntrySchema>;

const backupSchema = v.strictObject({
  format: v.unknown(),
  game: v.literal(ALL_GAMES),
  entries: v.array(backupEntrySchema),
});

/** One entry to a line. */
export function writeBackup(entries: readonly object[]): string {
  const lines = entries.map((entry) => JSON.stringify(entry)).join(',\n');
  return `{"format":${FORMAT},"game":"${ALL_GAMES}","entries":[\n${lines}\n]}\n`;
}

/** The densest real entries are inputs, such as `{"tick":1,"input":{}},`. */
const BYTES_PER_CONTAINER = 11;

/** Throws a DocumentError. */
export async function readBackup(file: Blob): Promise<BackupEntry[]> {
  checkSize(file.size, LIMITS.backupBytes);
  const room = Math.max(1, file.size / BYTES_PER_CONTAINER / LIMITS.containers);
  const json = parseJson(decodeText(new Uint8Array(await file.arrayBuffer())), room);
  const fields = checkHeader(respelt(shapeOf(backupSchema), json));
  if (fields.game !== ALL_GAMES)
    throw new DocumentError(
      t('This is not a backup: its "game" is {given}, not "{wanted}".', {
        given: quote(fields.game),
        wanted: ALL_GAMES,
      }),
    );
  return validate(backupSchema, fields).entries;
}
