import type { GameModel } from '../core/model.ts';
import type { InputChange } from '../core/recording.ts';
import { type GameDocument, type OpenedDocument, openJson, recordingOf, toJson } from './document.ts';
import { checkSize, decodeText, formatJson, parseJson } from './json.ts';
import { LIMITS } from './limits.ts';
import { isLink, readLink } from './links.ts';

/** Opens a level or replay from a file's bytes, from JSON text or from a link. Throws a DocumentError. */
export function readDocument(source: string | Uint8Array, models: readonly GameModel[]): OpenedDocument {
  checkSize(source.length);
  const text = typeof source === 'string' ? source.replace(/^\uFEFF/, '') : decodeText(source);
  if (!isLink(text)) return openJson(parseJson(text), models);
  checkSize(text.length, LIMITS.linkBytes);
  return readLink(text, models, LIMITS.linkBytes);
}

/** Opens a picked or dropped file, and refuses one past the limit without reading it. */
export async function readDocumentFile(file: Blob, models: readonly GameModel[]): Promise<OpenedDocument> {
  checkSize(file.size);
  return readDocument(new Uint8Array(await file.arrayBuffer()), models);
}

function withoutIdleFields({ tick, input }: InputChange): InputChange {
  return { tick, input: Object.fromEntries(Object.entries(input).filter(([, value]) => value !== 0)) };
}

/** A file's text: laid out for people, or on one line if `compact`. */
export function writeDocument(document: GameDocument, { compact = false } = {}): string {
  const json = toJson(document, recordingOf(document)?.inputs.map(withoutIdleFields));
  return `${compact ? JSON.stringify(json) : formatJson(json)}\n`;
}
