import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { po } from 'gettext-parser';
import { messageId } from '../../src/core/words.ts';

export const LOCALES = join(import.meta.dirname, '../../locales');

export interface Message {
  english: string;
  context: string;
  /** The files or levels that use it. */
  places: string[];
}

export interface Entry extends Message {
  translation: string;
  /** A translator's own comment. */
  comment?: string;
  /** A translator has marked it as doubtful, so it is not shown. */
  fuzzy?: boolean;
}

export const idOf = ({ english, context }: Message): string => messageId(english, context);
export const fileOf = (tag: string): string => join(LOCALES, `${tag}.po`);

export function translatedTags(): string[] {
  return readdirSync(LOCALES).flatMap((name) => /^(.+)\.po$/.exec(name)?.[1] ?? []);
}

export function parseEntries(file: Buffer): Entry[] {
  return Object.values(po.parse(new TextDecoder('utf-8', { fatal: true }).decode(file)).translations)
    .flatMap((context) => Object.values(context))
    .filter(({ msgid }) => msgid)
    .map(({ msgid, msgctxt, msgstr, comments }) => ({
      english: msgid,
      context: msgctxt ?? '',
      places: comments?.reference?.split('\n') ?? [],
      translation: msgstr[0] ?? '',
      comment: comments?.translator,
      fuzzy: comments?.flag?.includes('fuzzy'),
    }));
}

export const readEntries = (tag: string): Entry[] => parseEntries(readFileSync(fileOf(tag)));

export function writeEntries(tag: string, entries: Entry[]): string {
  const header = {
    msgid: '',
    msgstr: [''],
    comments: { translator: 'docs/languages.md says how to correct this file.' },
  };
  const translations = { '': { '': header } } as Parameters<typeof po.compile>[0]['translations'];
  for (const { english, context, places, translation, comment, fuzzy } of entries) {
    translations[context] ??= {};
    translations[context][english] = {
      msgid: english,
      msgctxt: context || undefined,
      msgstr: [translation],
      comments: { reference: places.join('\n'), translator: comment, flag: fuzzy ? 'fuzzy' : undefined },
    };
  }
  const headers = { Language: tag.replace('-', '_'), 'Content-Type': 'text/plain; charset=utf-8' };
  return po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 }).toString();
}

/** What the page downloads. An entry that is left out shows in English. */
export function messagesOf(entries: Entry[]): Record<string, string> {
  const shown = entries.filter(
    ({ english, translation, fuzzy }) => translation && translation !== english && !fuzzy,
  );
  return Object.fromEntries(shown.map((entry) => [idOf(entry), entry.translation]));
}
