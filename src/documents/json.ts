import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { printParseErrorCode, visit } from 'jsonc-parser';
import { withDecimalMark } from '../core/locale.ts';
import { t } from '../core/words.ts';
import { DocumentError, quote } from './error.ts';
import { LIMITS } from './limits.ts';

/** Call it with a file's size before reading the file. */
export function checkSize(bytes: number, limit: number = LIMITS.bytes): void {
  if (bytes > limit)
    throw new DocumentError(
      t('This is larger than the limit of {limit} MB.', { limit: withDecimalMark(limit / 1024 / 1024) }),
    );
}

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new DocumentError(
      t('This is not UTF-8 text. If it is a level, a replay or a table, save it again as UTF-8.'),
    );
  }
}

const SYNTAX_CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: t('a field name in double quotes is expected (is there a comma too many?)'),
  ValueExpected: t('a value is expected (is there a comma too many?)'),
  ColonExpected: t('a colon is expected'),
  CommaExpected: t('a comma is expected'),
  CloseBraceExpected: t('a closing {bracket} is expected', { bracket: '}' }),
  CloseBracketExpected: t('a closing {bracket} is expected', { bracket: ']' }),
  EndOfFileExpected: t('there is more text after the end of the document'),
  InvalidCommentToken: t('JSON allows no comments'),
  UnexpectedEndOfString: t('a closing quote is expected'),
  InvalidCharacter: t('text holds a tab or another control character'),
  InvalidEscapeCharacter: t('a backslash in text must be doubled'),
  InvalidUnicode: t('a backslash in text must be doubled'),
};

/** Why `token` is no JSON. Word processors and web pages put in characters that look like the right ones. */
function strayCause(token: string, next: string): string {
  const [invisible] = /^[\s\p{Cf}]/u.exec(token) ?? [];
  if (invisible) {
    const code = invisible.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return t('there is an invisible character, U+{code}, such as a no-break space', { code });
  }
  const needsQuotes = next === ':' || /^['‘’“”„]/.test(token);
  return needsQuotes
    ? t('{text} needs straight double quotes', { text: quote(token) })
    : t('{text} is not expected', { text: quote(token) });
}

const TOO_MANY = {
  characters: (limit: number): string =>
    t('This holds more than the limit of {limit} characters in one text or one stretch of white space.', {
      limit,
    }),
  values: (limit: number): string => t('This holds more than the limit of {limit} values.', { limit }),
  containers: (limit: number): string =>
    t('This holds more than the limit of {limit} lists and objects.', { limit }),
  names: (limit: number): string =>
    t('This holds more than the limit of {limit} different field names.', { limit }),
};

function checkCount(count: number, limit: number, what: keyof typeof TOO_MANY): void {
  if (count > limit) throw new DocumentError(TOO_MANY[what](Math.floor(limit)));
}

/** The scanner builds white space and escaped text a character at a time, at some 35 bytes each. */
function checkStretches(text: string): void {
  let [stretch, longest, inText] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const character = text[i];
    stretch = inText || character <= ' ' ? stretch + 1 : 0;
    longest = Math.max(longest, stretch);
    if (character === '"') inText = !inText;
    else if (character === '\n') inText = false;
    else if (character === '\\' && inText) i++;
  }
  checkCount(longest, LIMITS.stretchCharacters, 'characters');
}

/** JSON.parse says where a fault is on some engines only, and lets a repeated field hide the first. */
function checkSyntax(text: string, room: number): void {
  const open: { entries: number; names?: Set<string> }[] = [];
  const allNames = new Set<string>();
  let [values, containers] = [0, 0];
  const countEntry = (): void => {
    checkCount(++values, LIMITS.values * room, 'values');
    const container = open.at(-1);
    if (container && ++container.entries > LIMITS.entries)
      throw new DocumentError(
        t('A list or object holds more than the limit of {limit} entries.', { limit: LIMITS.entries }),
      );
  };
  const begin = (names?: Set<string>): undefined => {
    countEntry();
    checkCount(++containers, LIMITS.containers * room, 'containers');
    if (open.push({ entries: 0, names }) > LIMITS.nesting)
      throw new DocumentError(
        t('Lists and objects nest deeper than the limit of {limit}.', { limit: LIMITS.nesting }),
      );
  };
  visit(
    text,
    {
      onObjectBegin: () => begin(new Set()),
      onArrayBegin: () => begin(),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onLiteralValue: countEntry,
      onObjectProperty(name, _offset, _length, line) {
        const names = open.at(-1)?.names;
        if (names?.has(name))
          throw new DocumentError(
            t('The field {name} is given twice, again on line {line}.', {
              name: quote(name),
              line: line + 1,
            }),
          );
        names?.add(name);
        checkCount(allNames.add(name).size, LIMITS.entries, 'names');
      },
      onError(code, offset, length, line, column) {
        const cause =
          offset >= text.length
            ? t('the text ends too soon')
            : (SYNTAX_CAUSES[printParseErrorCode(code)] ??
              strayCause(text.slice(offset, offset + length), text[offset + length]));
        throw new DocumentError(
          t('This is not valid JSON: at line {line}, column {column}, {cause}.', {
            line: line + 1,
            column: column + 1,
            cause,
          }),
        );
      },
    },
    { disallowComments: true },
  );
}

/** `room` is how many levels or replays of the largest kind the text may amount to. */
export function parseJson(text: string, room = 1): unknown {
  if (!text.trim()) throw new DocumentError(t('This is empty.'));
  checkStretches(text.trimEnd());
  checkSyntax(text.trimEnd(), room);
  return JSON.parse(text);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const isFlat = (value: object): boolean => Object.values(value).every((part) => typeof part !== 'object');
const SHORT_LINE = 100;

/** JSON for people to edit: indented, but with each body or input on a line of its own. */
export function formatJson(value: unknown, indent = '', inList = false): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const parts = Array.isArray(value)
    ? value.map((part) => formatJson(part, inner, true))
    : Object.entries(value)
        .filter(([, part]) => part !== undefined)
        .map(([name, part]) => `${JSON.stringify(name)}: ${formatJson(part, inner)}`);
  const [opening, closing] = Array.isArray(value) ? '[]' : '{}';
  const line = parts.join(', ');
  if ((inList && isFlat(value)) || (line.length <= SHORT_LINE && !line.includes('\n')))
    return `${opening}${line}${closing}`;
  return `${opening}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${closing}`;
}
