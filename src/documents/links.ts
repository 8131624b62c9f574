import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { deflateSync, Inflate } from 'fflate';
import * as v from 'valibot';
import { hashBytes } from '../core/hash.ts';
import { FORMAT } from '../core/level.ts';
import type { GameModel } from '../core/model.ts';
import { t } from '../core/words.ts';
import { type GameDocument, type OpenedDocument, openJson, recordingOf, toJson } from './document.ts';
import { DocumentError, HandInError } from './error.ts';
import { checkSize, decodeText, isObject, parseJson } from './json.ts';
import { LIMITS } from './limits.ts';
import { packInputs, unpackInputs } from './packed-inputs.ts';
import { newerFormatError, validate } from './validate.ts';

/*
 * A payload is `<format>.<document>.<inputs>.<checksum>`. The document is its JSON with the names
 * of the controls in place of the inputs. It and the packed inputs are deflated apart, since text
 * and numbers want different codes. Ending in hex digits keeps chat apps from trimming a link.
 */
const ROUTE = '#/open/';
export const HAND_IN_ROUTE = '#/mark/';
const CHECKSUM_DIGITS = 8;
const PAYLOAD = new RegExp(`^(\\d+\\.([\\w-]+)\\.([\\w-]*))\\.([0-9a-f]{${CHECKSUM_DIGITS}})`);
/** Deflate expands about 1,000 times at most, so a slice this small cannot overshoot the limit by much. */
const INFLATE_SLICE_BYTES = 1024;

export const checksum = (text: string): string => hashBytes(utf8ToBytes(text)).slice(0, CHECKSUM_DIGITS);

const compress = (bytes: Uint8Array): string => base64urlnopad.encode(deflateSync(bytes, { level: 9 }));

function expand(text: string, maxBytes: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    checkSize(size, maxBytes);
    chunks.push(chunk);
  });
  try {
    const bytes = base64urlnopad.decode(text);
    for (let start = 0; start < bytes.length; start += INFLATE_SLICE_BYTES) {
      const end = start + INFLATE_SLICE_BYTES;
      inflater.push(bytes.subarray(start, end), end >= bytes.length);
    }
  } catch (error) {
    throw error instanceof DocumentError ? error : new DocumentError(t('This link is damaged.'));
  }
  return concatBytes(...chunks);
}

/** The document's JSON and, if it has a run, the packed inputs. */
function partsOf(document: GameDocument): Uint8Array[] {
  const recording = recordingOf(document);
  const packed = recording && packInputs(recording.inputs);
  const json = utf8ToBytes(JSON.stringify(toJson(document, packed?.controls)));
  return packed ? [json, packed.bytes] : [json];
}

export function payloadOf([json, inputs]: Uint8Array[]): string {
  const body = `${FORMAT}.${compress(json)}.${inputs ? compress(inputs) : ''}`;
  return `${body}.${checksum(body)}`;
}

/** The part of a link from `#` on, however long. */
export function writeFragment(document: GameDocument): string {
  return ROUTE + payloadOf(partsOf(document));
}

/** A link to the site at `siteUrl` that holds the whole document, or undefined if only a file can. */
export function writeLink(document: GameDocument, siteUrl: string): string | undefined {
  const parts = partsOf(document);
  if (parts.some(({ length }) => length > LIMITS.linkBytes)) return undefined;
  const link = siteUrl.split('#')[0] + ROUTE + payloadOf(parts);
  return link.length <= LIMITS.linkCharacters ? link : undefined;
}

/** An address, or any words around a link. JSON whose text quotes a link is none. */
export function isLink(text: string): boolean {
  return /^\s*[<"']?https?:\/\/|^[^{]*#\/(open|mark)\//i.test(text);
}

/** Mail wraps long lines. */
export function unwrapped(text: string): string {
  return text.replace(/\s|%20|%0[AD]/gi, '');
}

/** What follows the route. Mail often gives one link twice, as its text and its target. */
function payloadIn(text: string): string {
  const [, first, ...others] = unwrapped(text).split(ROUTE);
  if (first === undefined && text.includes(HAND_IN_ROUTE)) throw new HandInError();
  if (first === undefined)
    throw new DocumentError(
      t('This link holds no level or replay: it has no "{route}". Was it cut short?', { route: ROUTE }),
    );
  const whole = new Set([first, ...others].flatMap((payload) => PAYLOAD.exec(payload)?.[0] ?? []));
  if (whole.size > 1)
    throw new DocumentError(
      t('This holds {count} different links. Give one at a time.', { count: whole.size }),
    );
  return [...whole][0] ?? first;
}

/** The JSON in the payload that this text starts with, and its inputs, which are still packed. */
export function openPayload(payload: string, maxBytes: number): { json: unknown; inputsPart: string } {
  const format = Number.parseInt(payload, 10);
  if (format > FORMAT) throw newerFormatError(format);
  const [, body, documentPart, inputsPart, claimed] = PAYLOAD.exec(payload) ?? [];
  if (!body)
    throw new DocumentError(
      t('This link is incomplete. Chat apps cut long links short: copy all of it, or ask for the file.'),
    );
  if (claimed !== checksum(body))
    throw new DocumentError(t('This link is damaged: part of it was changed or lost. Ask for it again.'));
  return { json: parseJson(decodeText(expand(documentPart, maxBytes))), inputsPart };
}

/**
 * Opens a link from any origin, or just its fragment. Throws a DocumentError. By default it reads back all
 * that `writeFragment` writes; a user's link goes through `readDocument`, which allows less.
 */
export function readLink(
  link: string,
  models: readonly GameModel[],
  maxBytes: number = LIMITS.bytes,
): OpenedDocument {
  const { json, inputsPart } = openPayload(payloadIn(link), maxBytes);
  if (inputsPart && isObject(json)) {
    const run = isObject(json.proof) ? json.proof : json;
    const controls = validate(v.array(v.string()), run.inputs, ['inputs']);
    run.inputs = unpackInputs({ controls, bytes: expand(inputsPart, maxBytes) });
  }
  return openJson(json, models);
}
