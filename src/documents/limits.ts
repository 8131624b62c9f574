/** What a file or link may hold. Each game's level schema adds its own limits, such as on bodies. */
export const LIMITS = {
  bytes: 32 * 1024 * 1024,
  /** Each part of a link after decompression. A short link can expand 1,000 times, and opens with one click. */
  linkBytes: 4 * 1024 * 1024,
  backupBytes: 256 * 1024 * 1024,
  handInBytes: 1024 * 1024,
  /** Links in one pasted text or file. */
  handIns: 1000,
  /** Lists and objects inside one another. */
  nesting: 32,
  /** Entries in any one list or object, which includes a replay's changes of input. */
  entries: 250_000,
  /** Lists and objects, and values of any kind, in a whole level or replay. Each costs far more memory than its text. */
  containers: 600_000,
  values: 3_000_000,
  /** One text, or one stretch of white space. */
  stretchCharacters: 1_000_000,
  /** A replay's length: over four and a half hours at 60 ticks a second. */
  ticks: 1_000_000,
  /** Longer links are cut or refused by too many apps, so a file is offered instead. */
  linkCharacters: 16_000,
} as const;
