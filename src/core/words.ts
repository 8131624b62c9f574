import { setupI18n } from '@lingui/core';
import { type CompiledMessage, compileMessage } from '@lingui/message-utils/compileMessage';

/*
 * Every word that a user meets goes through here. A message is its own English, in ICU MessageFormat,
 * and `npm run words` collects it for the files in locales/. A page keeps one language for its life,
 * and has it before any other module runs, so a constant may hold a translated message.
 */

export interface Language {
  /** Such as `pt-BR`. */
  tag: string;
  /** For numbers and dates, which differ within a language: `es-MX` has a decimal point. */
  locale: string;
  /** By `messageId`. */
  messages: Record<string, string>;
}

export const ENGLISH: Language = { tag: 'en', locale: 'en', messages: {} };

/** The context of text that files and saves hold in English. */
export const STORED = 'stored';

/** A number here is a whole one. Any other is written first, by `numbers.ts`. */
export type Values<Piece = never> = Record<string, string | number | Piece>;

/** Stands on both sides of a value's name while Lingui works, since it would read escapes in users' text. */
const GAP = '\u0000';

const compiled = new Map<string, CompiledMessage>();
const lingui = setupI18n().setMessagesCompiler((message) => {
  if (!compiled.has(message)) compiled.set(message, compileMessage(message));
  return compiled.get(message) as CompiledMessage;
});

let current: Language;

export function speak(language: Language): void {
  current = language;
  lingui.loadAndActivate({ locale: language.tag, locales: [language.locale], messages: {} });
}

speak(ENGLISH);

export function language(): Language {
  return current;
}

/** For what goes into a file, which is the same in every language. It does not reach a constant's message. */
export function inEnglish<Result>(work: () => Result): Result {
  const before = current;
  speak(ENGLISH);
  try {
    return work();
  } finally {
    speak(before);
  }
}

/** A short key (FNV-1a), so that a translation's download need not repeat the English. */
export function messageId(english: string, context = ''): string {
  const text = `${context}\u0004${english}`;
  let hash = 0x811c_9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x0100_0193);
  return (hash >>> 0).toString(36);
}

function translated(english: string, context?: string): string {
  return current.tag === ENGLISH.tag ? english : (current.messages[messageId(english, context)] ?? english);
}

/** The message's own text at the even places, and the names of its values at the odd ones. */
export function piecesOf(english: string, values: Values<unknown>, context?: string): string[] {
  const gaps: Values = {};
  for (const name in values) {
    const value = values[name];
    gaps[name] = typeof value === 'number' ? value : `${GAP}${name}${GAP}`;
  }
  return lingui._('', gaps, { message: translated(english, context) }).split(GAP);
}

/** `t`, for English that means different things in different places: `tIn('verb', 'Level')`. */
export function tIn(context: string, english: string, values?: Values): string {
  if (!values) return translated(english, context);
  return piecesOf(english, values, context)
    .map((piece, index) => (index % 2 ? values[piece] : piece))
    .join('');
}

/** `t('{name} has {stars, plural, one {# star} other {# stars}}', { name, stars })`. The English is a literal. */
export function t(english: string, values?: Values): string {
  return tIn('', english, values);
}

/** Marks English that stays English in data, for `shownText` to translate. Shipped levels' text needs no mark. */
export function storedText<const English extends string>(english: English): English {
  return english;
}

const NUMBERED = /^(.+)( \d+| \(\d+\))$/;

/** A level's text, or a `storedText`, as it is shown, also before a number: "planet 3". Other text stays as it is. */
export function shownText(text: string): string {
  const whole = translated(text, STORED);
  const numbered = whole === text && NUMBERED.exec(text);
  return numbered ? translated(numbered[1], STORED) + numbered[2] : whole;
}
