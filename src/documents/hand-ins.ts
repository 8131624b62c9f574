import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Schema } from '../core/game.ts';
import { shapeOf } from '../core/shape.ts';
import { t } from '../core/words.ts';
import { withoutSchemaLink } from './document.ts';
import { DocumentError } from './error.ts';
import { checkSize, decodeText, formatJson, parseJson } from './json.ts';
import { LIMITS } from './limits.ts';
import { HAND_IN_ROUTE, openPayload, payloadOf, unwrapped } from './links.ts';
import { respelt } from './spelling.ts';
import { checkHeader, validate } from './validate.ts';

// A hand-in's link is `#/mark/<name>/<payload>`. The name is there for people; the one in the payload counts.

/** One of the hand-ins in a file or a pasted text, or why it cannot be read. `label` is the name in its link, if any. */
export type Received<HandIn> = { label: string } & ({ handIn: HandIn } | { problem: string });

export function handInFile(handIn: object): string {
  return `${formatJson(handIn)}\n`;
}

export function handInFragment(handIn: { student: string }): string {
  const name = handIn.student.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? '-';
  return `${HAND_IN_ROUTE}${encodeURIComponent(name)}/${payloadOf([utf8ToBytes(JSON.stringify(handIn))])}`;
}

/** Checks a hand-in that is already parsed from JSON. Throws a DocumentError. */
export function openHandInJson<HandIn>(json: unknown, schema: Schema<HandIn>): HandIn {
  const fields = checkHeader(respelt(shapeOf(schema), withoutSchemaLink(json)));
  if (['bodies', 'level', 'entries'].some((name) => name in fields))
    throw new DocumentError(t('This is a level, a replay or a backup, not a hand-in.'));
  return validate(schema, fields);
}

function received<HandIn>(label: string, open: () => HandIn): Received<HandIn> {
  try {
    return { label, handIn: open() };
  } catch (error) {
    if (error instanceof DocumentError) return { label, problem: error.message };
    throw error;
  }
}

function linksIn<HandIn>(text: string, schema: Schema<HandIn>): Received<HandIn>[] {
  const [, ...links] = unwrapped(text).split(HAND_IN_ROUTE);
  if (links.length === 0)
    throw new DocumentError(
      t('This holds no hand-in. A hand-in’s link has "{route}" in it.', { route: HAND_IN_ROUTE }),
    );
  if (links.length > LIMITS.handIns)
    throw new DocumentError(
      t('This holds more than the limit of {most} hand-ins.', { most: LIMITS.handIns }),
    );
  return links.map((link) => {
    const [head, name = ''] = /^([^/]{0,600})\//.exec(link) ?? [''];
    const label = new URLSearchParams(`name=${name}`).get('name') as string;
    return received(label.replaceAll('-', ' '), () =>
      openHandInJson(openPayload(link.slice(head.length), LIMITS.handInBytes).json, schema),
    );
  });
}

/** Reads a hand-in's file, or any text with links in it, such as a mail or a spreadsheet's column. A bad one spoils no other. */
export function receiveHandIns<HandIn>(
  source: string | Uint8Array,
  schema: Schema<HandIn>,
): Received<HandIn>[] {
  const whole = received('', () => {
    checkSize(source.length, LIMITS.linkBytes);
    const text = typeof source === 'string' ? source.replace(/^\uFEFF/, '') : decodeText(source);
    const isFile = /^\s*(\{\s*"|$)/.test(text) || (text.includes('{') && !text.includes(HAND_IN_ROUTE));
    if (!isFile) return linksIn(text, schema);
    checkSize(text.length, LIMITS.handInBytes);
    return [{ label: '', handIn: openHandInJson(parseJson(text), schema) }];
  });
  return 'handIn' in whole ? whole.handIn : [whole];
}
