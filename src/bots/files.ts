import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { text } from '../core/fields.ts';
import { t } from '../core/words.ts';
import { DocumentError } from '../documents/error.ts';
import { decodeText } from '../documents/json.ts';
import { LIMITS } from '../documents/limits.ts';
import { openPayload, payloadOf, unwrapped } from '../documents/links.ts';
import { validate } from '../documents/validate.ts';
import { botKits } from '../games/bot-kits.ts';
import { BOT_LIMITS, TOO_LONG } from './limits.ts';

export const BOT_ROUTE = '#/bots/shared/';
export const MAX_BOT_NAME_LENGTH = 60;
/** Of a character, in any encoding or with JSON's escapes. */
const MOST_BYTES = 6 * BOT_LIMITS.codeCharacters + 1000;

/** A bot as a link holds it. */
export const botSchema = v.object({
  name: text('Name', MAX_BOT_NAME_LENGTH),
  game: v.picklist([...botKits.keys()]),
  /** The slug of the level that it was last run on. */
  level: v.optional(text('Level', 100)),
  code: v.string(),
});
export type BotDocument = v.InferOutput<typeof botSchema>;

/** Undefined if only a file can hold it. */
export function writeBotLink(bot: BotDocument, siteUrl: string): string | undefined {
  if (bot.code.length > BOT_LIMITS.codeCharacters) return undefined;
  const payload = payloadOf([utf8ToBytes(JSON.stringify(v.parse(botSchema, bot)))]);
  const link = siteUrl.split('#')[0] + BOT_ROUTE + payload;
  return link.length <= LIMITS.linkCharacters ? link : undefined;
}

/** Takes what follows the route. Throws a DocumentError. */
export function readBotLink(payload: string): BotDocument {
  const bot = validate(botSchema, openPayload(unwrapped(payload), MOST_BYTES).json);
  if (bot.code.length > BOT_LIMITS.codeCharacters) throw new DocumentError(TOO_LONG);
  return bot;
}

/** The game whose words the code uses most. */
function gameOf(code: string): string {
  const counts = [...botKits].map(([game, { telltale }]) => ({
    game,
    count: code.match(telltale)?.length ?? 0,
  }));
  return counts.reduce((best, other) => (other.count > best.count ? other : best)).game;
}

function codeIn(bytes: Uint8Array): string {
  try {
    return decodeText(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new DocumentError(t('This is not UTF-8 text. If it is a bot, save it again as UTF-8.'));
  }
}

/** Opens a .js or .mjs file. Throws a DocumentError. */
export async function readBotFile(file: File): Promise<BotDocument> {
  if (file.size > MOST_BYTES) throw new DocumentError(TOO_LONG);
  const code = codeIn(new Uint8Array(await file.arrayBuffer()));
  if (code.length > BOT_LIMITS.codeCharacters) throw new DocumentError(TOO_LONG);
  return { name: file.name.replace(/\.m?js$/i, '').slice(0, MAX_BOT_NAME_LENGTH), game: gameOf(code), code };
}
