/** Every refusal, with its status. The code is the stable part: a page words it in its own language. */
export const ERROR_STATUS = {
  'bad-request': 400,
  /** The token is missing, or no player has it. */
  'unknown-player': 401,
  banned: 403,
  /** The request came from a page on another origin, or under a host name that is not this server's. */
  'other-origin': 403,
  /** A teacher entered a seat code, which is for the student's device. */
  'not-a-student': 403,
  'group-closed': 403,
  'group-full': 403,
  /** The owner removed this player, and has not changed the code since. */
  removed: 403,
  /** The player stores as much of this kind as one player may. */
  'over-quota': 403,
  /** It does not exist, or this player may not see it. */
  'not-found': 404,
  'unknown-code': 404,
  'name-taken': 409,
  /** Another player's run, a shipped solution or the built-in bot's, perhaps slightly altered. */
  'copied-run': 409,
  'too-large': 413,
  'not-json': 415,
  'bad-document': 422,
  'not-reproduced': 422,
  'wrong-level': 422,
  'too-much-work': 422,
  /** A level or mission was published without a run that wins it. */
  'no-proof': 422,
  'filtered-text': 422,
  /** These two and `unavailable` come with Retry-After, and the same request may be sent again. */
  'too-many-requests': 429,
  busy: 503,
  unavailable: 503,
} as const;

/** The limits of `server/limits.ts` that `over-quota` can name. */
export const QUOTAS = [
  'runs',
  'runMegabytes',
  'documentMegabytes',
  'groups',
  'assignments',
  'items',
  'packs',
  'links',
] as const;

export type Quota = (typeof QUOTAS)[number];
export type ErrorCode = keyof typeof ERROR_STATUS;
