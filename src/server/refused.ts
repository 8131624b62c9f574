import type { ErrorCode } from '../api/index.ts';

/** A request that is turned down. It becomes the reply `{error, message}`. */
export class Refused extends Error {
  readonly code: ErrorCode;
  readonly retryAfterSeconds?: number;

  constructor(code: ErrorCode, message: string, retryAfterSeconds?: number) {
    super(message);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** What does not exist and what may not be seen get the same answer. */
export function notFound(): never {
  throw new Refused('not-found', 'There is no such thing here.');
}

export function checkQuota(held: number, most: number, things: string): void {
  if (held >= most)
    throw new Refused('over-quota', `This server allows at most ${most} ${things}. Delete one first.`);
}

/** Why the server cannot start or an admin command cannot go on, in words for whoever runs it. */
export class SetUpError extends Error {}
