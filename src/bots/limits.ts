import { formatCount } from '../core/locale.ts';
import { t } from '../core/words.ts';

/** In the workshop. The command puts none of these on your own files. */
export const BOT_LIMITS = {
  codeCharacters: 100_000,
  /** For one call of the bot. */
  thinkingSeconds: 5,
  memoryBytes: 200 * 1024 * 1024,
  /** These three are for a whole run. Past them the bot plays on, but no more is kept. */
  logLines: 40_000,
  logCharacters: 4_000_000,
  marks: 300_000,
  marksPerTick: 2000,
  lineCharacters: 2000,
  labelCharacters: 80,
  reportCharacters: 8_000_000,
} as const;

export const TOO_LONG = t('A bot can have at most {count} characters.', {
  count: formatCount(BOT_LIMITS.codeCharacters),
});

export const MAX_LEAGUE_SEEDS = 1000;
/** A search that finds nothing starts again on every tick, which would hold up a league for hours. */
export const LEAGUE_RUN_SECONDS = 60;
